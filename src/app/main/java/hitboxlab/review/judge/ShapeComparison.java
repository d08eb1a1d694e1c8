package hitboxlab.review.judge;

import hitboxlab.review.find.HitRegion;
import hitboxlab.review.find.Regions;
import hitboxlab.review.judge.Outline.Form;
import hitboxlab.review.scan.Names;
import hitboxlab.review.scan.Sample;
import hitboxlab.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares where a test hits with where two shapes of known size meet. */
final class ShapeComparison {
  /**
   * A thing this much shorter than the other, such as a ball or a bullet, may be tested as a point.
   */
  private static final double SMALL = 0.5;

  private final TestFacts test;
  private final Reach reach;
  private final HitRegion region;
  private final Sample sample;
  private final List<Outline> outlines;

  ShapeComparison(TestFacts test, Regions.Measured measured, Outline a, Outline b) {
    this.test = test;
    this.region = measured.region();
    this.sample = measured.sample();
    this.outlines = List.of(a, b);
    this.reach = new Reach(region, a.in(sample), b.in(sample));
  }

  Reach reach() {
    return reach;
  }

  Assessment assess() {
    Optional<Assessment> broken = RegionForms.broken(test, region, sample, reach.a(), reach.b());
    if (broken.isPresent()) {
      return broken.get();
    }
    if (region.isBounded() && !region.isSolid()) {
      return notSolid();
    }
    if (reach.isOnGrid()) {
      return Assessment.correct(0.5, "", Text.of("review.correct.grid"));
    }
    Assessment result = reach.closedSides().allMatch(reach::isExact) ? exact() : inexact();
    return result.isCorrect() ? RegionForms.withOpenSides(result, test, region) : result;
  }

  private Assessment notSolid() {
    boolean fits = reach.closedSides().allMatch(reach::isModest);
    if (region.hasClosedRim() && fits) {
      return Assessment.correct(0.5, "", Text.of("review.correct.rim"));
    }
    double diagonal = region.diagonal();
    if (Math.abs(diagonal - 0.5) < 0.02 && test.candidate.comparisons().size() == 1) {
      return Assessment.wrong("steps");
    }
    boolean round = reach.a().form() == Form.ROUND || reach.b().form() == Form.ROUND;
    // Numbers that are no size of either shape mark out zones, as for choosing how to bounce.
    boolean zones =
        round
            && (test.hasOffsets()
                || !usesOnlyTheirSizes()
                || outlines.stream().anyMatch(o -> o.drawing().isEmpty())
                    && !test.candidate.source().madeUp());
    return fits && !zones
        ? Assessment.wrong(round ? "rect-corners" : "corners")
        : Assessment.unsure(Text.of("review.ask.odd"));
  }

  /** The sides are right. The corners tell whether a box stands in for a circle, or the reverse. */
  private Assessment exact() {
    boolean off = reach.closedSides().anyMatch(side -> Math.abs(reach.excess(side)) > 0.05);
    Assessment right =
        Assessment.correct(
            off ? 0.001 + reach.distance() / 10 : 0,
            "",
            Text.of(off ? "review.correct.pixel" : "review.correct.exact"));
    return standIn().orElse(right);
  }

  private Optional<Assessment> standIn() {
    if (!region.isBounded()) {
      return Optional.empty();
    }
    double difference = region.diagonal() - reach.rightDiagonal();
    if (Math.abs(difference) < 0.012) {
      return Optional.empty();
    }
    if (difference < 0) {
      return Optional.of(Assessment.correct(0.1, "", Text.of("review.correct.circle-for-box")));
    }
    boolean allRound =
        Stream.of(reach.a(), reach.b())
            .allMatch(f -> f.form() == Form.ROUND || f.form() == Form.POINT);
    return Optional.of(
        Assessment.correct(
            0.1, allRound ? "square" : "box", Text.of("review.correct.box-for-circle")));
  }

  private Assessment inexact() {
    Optional<String> misplaced = SizeMistakes.ofPlace(reach);
    boolean modest = reach.closedSides().allMatch(reach::isModest);
    boolean even = reach.isCentered() && (reach.isEvenFactor() || reach.isEvenMargin());
    boolean bothNamed = outlines.stream().allMatch(test::mentionsSizeOf);
    if (bothNamed
        && even
        && isDisc()
        && !test.hasOffsets()
        && Math.abs(reach.tested(0) - Math.hypot(reach.a().halfWidth(), reach.b().halfWidth()))
            < 0.01) {
      return Assessment.wrong("squares-added");
    }
    if (modest && even) {
      Text how =
          reach.isEvenFactor()
              ? Text.of("review.correct.factor", Footprint.round(reach.meanRatio()))
              : Text.of(
                  reach.meanRatio() < 1 ? "review.correct.inset" : "review.correct.outset",
                  Footprint.round(Math.abs(reach.excess(reach.worstSide()))));
      return Assessment.correct(
          0.2 + reach.distance(), standIn().map(Assessment::mistake).orElse(""), how);
    }
    Optional<Assessment> point = asPoint();
    if (point.isPresent()) {
      return point.get();
    }
    boolean byCorner =
        IntStream.range(0, 2)
            .anyMatch(which -> !footprint(which).centered() && suitsPoint(which, true));
    if (misplaced.isPresent()
        && !test.statesHitbox()
        && !(byCorner && !isDisc() && outlines.stream().allMatch(o -> o.form() != Form.POINT))) {
      return Assessment.wrong(misplaced.get());
    }
    if (!test.sizesUsedAsEdges().isEmpty()
        && (outlines.stream().anyMatch(test::mentionsSizeOf))
        && !modest
        && region.isBounded()) {
      return RegionForms.sizeAsEdge(test);
    }
    boolean namesSizes = outlines.stream().anyMatch(test::mentionsSizeOf);
    if (namesSizes
        && usesOnlyTheirSizes()
        && !test.hasOffsets()
        && !isDisc()
        && SizeMistakes.swapsSizes(reach, modest)
        && !isPointLike()) {
      return Assessment.wrong("wrong-side");
    }
    if (missesButton()) {
      return Assessment.wrong("size", worstSide());
    }
    if (isShifted()) {
      return Assessment.wrong("offset", worstSide());
    }
    if (modest || isPointLike()) {
      return Assessment.correct(0.4 + reach.distance(), "", uneven());
    }
    return oneSide().or(this::outOfReach).or(this::statedHitbox).orElseGet(this::farOff);
  }

  private boolean usesOnlyTheirSizes() {
    return test.inputs.stream()
        .filter(input -> Names.isSize(input.cell()))
        .allMatch(
            size -> outlines.stream().anyMatch(outline -> outline.sizeInputs().contains(size)));
  }

  /**
   * The mouse is held to two or three edges of a drawn box exactly, and is well off at the rest.
   */
  private boolean missesButton() {
    int worst = reach.worstSide();
    return test.thing(0).isPointer()
        && reach.a().form() == Form.POINT
        && reach.b().form() == Form.BOX
        && outlines.get(1).drawing().isPresent()
        && region.isBounded()
        && !isDisc()
        && !test.statesHitbox()
        && reach.closedSides().filter(reach::isExact).count() >= 2
        && Math.abs(reach.excess(worst)) > Math.max(10, 0.2 * reach.right(worst / 2));
  }

  /** A hitbox of just the right size in another place is no margin. */
  private boolean isShifted() {
    boolean plain =
        outlines.stream()
            .allMatch(
                o ->
                    o.form() != Form.SPRITE && (o.form() == Form.POINT || o.drawing().isPresent()));
    return plain
        && !test.statesHitbox()
        && reach
            .closedSides()
            .anyMatch(
                side ->
                    Math.abs(region.half(side / 2) - reach.right(side / 2)) < 0.05
                        && reach.excess(side) > 6
                        && reach.ratio(side) >= 1.25
                        && reach.ratio(side) < 3);
  }

  private Text worstSide() {
    int worst = reach.worstSide();
    return Text.of(
        reach.excess(worst) > 0 ? "review.side.beyond" : "review.side.short",
        name(0),
        RegionForms.where(worst),
        name(1),
        Footprint.round(Math.abs(reach.excess(worst))));
  }

  private boolean isDisc() {
    return region.isBounded() && region.diagonal() < 0.8;
  }

  private Text uneven() {
    double[] ratios = reach.closedSides().mapToDouble(reach::ratio).sorted().toArray();
    return Text.of(
        "review.correct.uneven",
        Footprint.round(ratios[0]),
        Footprint.round(ratios[ratios.length - 1]));
  }

  private Optional<Integer> smallThing() {
    double a = reach.a().longerHalf();
    double b = reach.b().longerHalf();
    return a <= SMALL * b ? Optional.of(0) : b <= SMALL * a ? Optional.of(1) : Optional.empty();
  }

  private Footprint footprint(int which) {
    return which == 0 ? reach.a() : reach.b();
  }

  /** A small thing is tested by its center, or by the corner that it is drawn from. */
  private Optional<Assessment> asPoint() {
    return smallThing()
        .filter(
            which ->
                isPointLike()
                    && Stream.of(false, true).anyMatch(byCorner -> suitsPoint(which, byCorner)))
        .map(
            which ->
                Assessment.correct(
                    0.3,
                    footprint(which).form() == Form.ROUND ? "center-only" : "one-corner",
                    Text.of("review.correct.point", name(which))));
  }

  private boolean suitsPoint(int which, boolean byCorner) {
    Footprint f = footprint(which);
    int back = byCorner && !f.centered() ? 1 : 0;
    Footprint point =
        new Footprint(
            Form.POINT, f.x() - back * f.halfWidth(), f.y() - back * f.halfHeight(), 0, 0, true);
    return which == 0 ? reach.suits(point, reach.b()) : reach.suits(reach.a(), point);
  }

  private boolean isPointLike() {
    return smallThing().isPresent() && IntStream.range(0, 2).allMatch(this::isFairAlong);
  }

  /**
   * Along an axis the reach is modest, or a small thing is tested by its center. In the direction
   * in which that flies, or across a paddle, any point of it will do.
   */
  private boolean isFairAlong(int axis) {
    int[] sides =
        IntStream.of(2 * axis, 2 * axis + 1).filter(side -> !region.isOpen(side)).toArray();
    if (IntStream.of(sides).allMatch(reach::isModest)) {
      return true;
    }
    int small = smallThing().orElse(footprint(0).half(axis) <= footprint(1).half(axis) ? 0 : 1);
    double half = footprint(small).half(axis);
    boolean anyPoint =
        isPaddle(1 - small, axis)
            || footprint(1 - small).half(axis) <= SMALL * footprint(1 - small).half(1 - axis)
            || (test.staysPut(small, 1 - axis) && !test.staysPut(small, axis));
    double most =
        (anyPoint || half <= 3 || movesByCells(axis, 2 * half) ? 2 : 1) * half + Reach.PIXEL;
    return IntStream.of(sides)
        .allMatch(
            side ->
                reach.isModest(side)
                    || (reach.excess(side) <= 0
                        && reach.excess(side) >= -most
                        && reach.tested(side) > -half - Reach.PIXEL));
  }

  /** Whether all moves along an axis are whole cells of a grid, so that nothing is half in one. */
  private boolean movesByCells(int axis, double cell) {
    double[] steps =
        Stream.of(test.thing(0), test.thing(1))
            .flatMap(thing -> thing.along(axis).stream())
            .flatMap(position -> test.cells.steps(position.cell()).stream())
            .mapToDouble(sample::of)
            .toArray();
    return steps.length > 0
        && DoubleStream.of(steps).allMatch(step -> Math.abs(Math.IEEEremainder(step, cell)) < 1e-6);
  }

  /** Landing on a platform, or meeting a paddle's face, needs only one side of the other shape. */
  private Optional<Assessment> oneSide() {
    for (int side = 0; side < 4; side++) {
      int axis = side / 2;
      boolean wide = isFairAlong(1 - axis);
      boolean near =
          reach.isModest(side)
              || Math.abs(reach.excess(side)) <= 10
              || (reach.excess(side) < 0
                  && -reach.excess(side)
                      <= 2 * Math.min(reach.a().half(axis), reach.b().half(axis)) + Reach.PIXEL
                  && reach.tested(side) > 0);
      if (!wide || !near || region.isOpen(side) || reach.excess(side ^ 1) > 0 || isDisc()) {
        continue;
      }
      boolean aIsAbove = side == 2;
      boolean lands =
          axis == 1
              && test.staysPut(aIsAbove ? 1 : 0, 1)
              && !test.followsMouse(aIsAbove ? 0 : 1, 1);
      boolean paddle = IntStream.range(0, 2).anyMatch(which -> isPaddle(which, axis));
      boolean thin = region.half(axis) <= Math.max(8, reach.right(axis) / 4) && test.hasOffsets();
      if (lands || paddle || thin || test.candidate.oneWay()) {
        return Optional.of(
            Assessment.correct(
                0.5,
                "",
                Text.of("review.correct.one-side", name(0), RegionForms.where(side), name(1))));
      }
    }
    return Optional.empty();
  }

  /** The one side that is off is the underside of something on the ground, or a paddle's back. */
  private Optional<Assessment> outOfReach() {
    int side = reach.worstSide();
    int axis = side / 2;
    boolean below = axis == 1 && test.staysPut(side == 3 ? 1 : 0, 1);
    boolean paddle = IntStream.range(0, 2).anyMatch(which -> isPaddle(which, axis));
    return (below || paddle)
            && reach.closedSides().allMatch(other -> other == side || reach.isModest(other))
            && OpenSides.isHarmless(test, sample, side, reach.a(), reach.b())
        ? Optional.of(
            Assessment.correct(
                0.6,
                "",
                Text.of("review.correct.in-reach"),
                Text.of("review.remark.open", name(0), RegionForms.where(side), name(1))))
        : Optional.empty();
  }

  private boolean isPaddle(int which, int axis) {
    return test.staysPut(which, axis)
        && footprint(which).longerHalf() > 0
        && footprint(which).half(axis) <= SMALL * footprint(which).half(1 - axis);
  }

  /** A hitbox that the program states apart from its picture. */
  private Optional<Assessment> statedHitbox() {
    boolean sprite = reach.a().form() == Form.SPRITE || reach.b().form() == Form.SPRITE;
    boolean within =
        reach
            .closedSides()
            .allMatch(side -> reach.ratio(side) <= Reach.MOST && reach.ratio(side) > -0.5);
    boolean byFactor = reach.isCentered() && reach.isEvenFactor();
    boolean inset =
        test.hasOffsets()
            && !isDisc()
            && (sprite
                || (test.mentionsSizes()
                    && reach
                        .closedSides()
                        .allMatch(side -> reach.excess(side) < 0 && reach.ratio(side) > 0)));
    return within
            && (test.statesHitbox()
                || (inset && (!byFactor || test.mentionsSizes()))
                || (sprite && test.candidate.isLibraryCall()))
        ? Optional.of(
            Assessment.correct(
                0.6 + reach.distance(), "", Text.of("review.correct.stated"), uneven()))
        : Optional.empty();
  }

  private Assessment farOff() {
    double ratio = reach.meanRatio();
    Text amount = Text.of("review.wrong.factor", Footprint.round(ratio));
    boolean even = reach.isCentered() && (reach.isEvenFactor() || isDisc());
    boolean named = outlines.stream().anyMatch(test::mentionsSizeOf);
    if (isDisc() && reach.isCentered() && named) {
      Optional<String> formula = distanceMistake();
      if (formula.isPresent()) {
        return Assessment.wrong(formula.get(), amount);
      }
    }
    if (even && (Math.abs(ratio - 2) < 0.1 || Math.abs(ratio - 0.5) < 0.025)) {
      return Assessment.wrong(
          isDisc() ? "diameter" : SizeMistakes.name(reach.a(), reach.b(), ratio), amount);
    }
    Optional<String> scaled = SizeMistakes.ofScale(reach).filter(mistake -> named || !even);
    if (scaled.isPresent()) {
      return even ? Assessment.wrong(scaled.get(), amount) : Assessment.wrong(scaled.get());
    }
    if (!isDisc()
        && IntStream.range(0, 2)
            .anyMatch(
                which ->
                    footprint(which).longerHalf() < 0.8 * footprint(1 - which).longerHalf()
                        && SizeMistakes.leavesOut(reach, footprint(which)))
        && IntStream.range(0, 2).allMatch(this::isFairAlong)) {
      return Assessment.unsure(
          Text.of("review.ask.factor", Footprint.round(reach.ratio(reach.worstSide()))));
    }
    if (!isDisc() && (named || !reach.isCentered())) {
      for (int which = 0; which < 2; which++) {
        Footprint shape = footprint(which);
        if (shape.longerHalf() > 0 && SizeMistakes.leavesOut(reach, shape)) {
          boolean inside =
              IntStream.of(0, 2)
                  .anyMatch(
                      side ->
                          reach.excess(side) < -1.5 * shape.half(side / 2)
                              && reach.excess(side + 1) < -1.5 * shape.half(side / 2));
          return Assessment.wrong(
              inside ? "inside" : shape.form() == Form.ROUND ? "center-only" : "one-corner");
        }
      }
    }
    int worst = reach.worstSide();
    if (reach.isCentered()) {
      return Assessment.unsure(
          Text.of("review.ask.factor", Footprint.round(even ? ratio : reach.ratio(worst))));
    }
    boolean sprite = reach.a().form() == Form.SPRITE || reach.b().form() == Form.SPRITE;
    boolean slight =
        reach
            .closedSides()
            .allMatch(
                side ->
                    Math.abs(reach.excess(side)) <= 6
                        || (reach.ratio(side) < 1.5 && reach.ratio(side) > (sprite ? 0.15 : 0.5)));
    boolean unrelated = reach.closedSides().anyMatch(side -> reach.ratio(side) < -2);
    Text off = worstSide();
    boolean assumed =
        IntStream.range(0, 2)
            .anyMatch(
                which -> outlines.get(which).drawing().isEmpty() && !test.thing(which).isPointer());
    if (slight || unrelated || (assumed && test.hasOffsets())) {
      return Assessment.unsure(Text.of("review.ask.side", off));
    }
    boolean sameSize =
        IntStream.range(0, 2)
            .allMatch(axis -> Math.abs(region.half(axis) / reach.right(axis) - 1) < 0.25);
    return Assessment.wrong(sameSize ? "offset" : "size", off);
  }

  private Optional<String> distanceMistake() {
    double tested = reach.tested(0);
    double right = reach.right(0);
    Map<String, DoubleStream> limits = new LinkedHashMap<>();
    boolean oneNamed = !outlines.stream().allMatch(test::mentionsSizeOf);
    limits.put("unsquared", DoubleStream.of(Math.sqrt(right), right * right));
    limits.put(
        "one-radius",
        oneNamed
            ? DoubleStream.of(reach.a().halfWidth(), reach.b().halfWidth())
            : DoubleStream.empty());
    return limits.entrySet().stream()
        .filter(e -> e.getValue().anyMatch(limit -> Math.abs(limit - tested) < 0.05))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private Object name(int which) {
    return RegionForms.name(test, which);
  }
}
