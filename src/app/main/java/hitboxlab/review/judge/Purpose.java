package hitboxlab.review.judge;

import hitboxlab.review.find.Formulas;
import hitboxlab.review.find.HitRegion;
import hitboxlab.review.find.Regions;
import hitboxlab.review.find.Thing;
import hitboxlab.review.scan.Names;
import hitboxlab.review.scan.Sample;
import hitboxlab.review.term.Cell;
import hitboxlab.review.term.Input;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells hit tests from other comparisons of positions: steering, staying on screen, being near. */
final class Purpose {
  /** A test that reaches so many times as far as the pictures asks whether they are near. */
  private static final double NEARNESS = 3.2;

  private static final double MOST_OF_SCREEN = 0.7;

  private Purpose() {}

  /**
   * @param sized whether the shapes' sizes come from the program, and were not fitted
   */
  static boolean isHitTest(TestFacts test, Reach reach, Sample sample, boolean sized) {
    HitRegion region = reach.region();
    int comparisons = test.candidate.comparisons().size();
    boolean isPlace = test.thing(1) == Thing.FIXED_PLACE;
    boolean bothAxes =
        IntStream.range(0, 2)
            .allMatch(
                axis ->
                    Stream.of(test.thing(0), test.thing(1))
                        .anyMatch(t -> t.along(axis).filter(test.inputs::contains).isPresent()));
    if (region.isEmpty() || region.isEverywhere() || region.openSides() == 4) {
      boolean alone =
          Formulas.orderings(test.candidate.source().term()).size() == comparisons
              && comparisons <= 4;
      return !isPlace
          && bothAxes
          && comparisons <= 4
          && (comparisons == 4 || alone)
          && (test.mentionsSizes() || test.isInHitFunction())
          && !aboutScreen(test);
    }
    if (comparisons == 4
        && bothAxes
        && !isPlace
        && !aboutScreen(test)
        && !test.sizesUsedAsEdges().isEmpty()) {
      return true;
    }
    boolean agrees =
        sized
            && !isPlace
            && !aboutScreen(test)
            && region.isBounded()
            && reach.closedSides().allMatch(reach::isModest);
    boolean passing =
        Stream.of(test.thing(0), test.thing(1))
            .flatMap(thing -> thing.inputs().stream())
            .anyMatch(
                input ->
                    input.cell().kind() == Cell.Kind.RANDOM
                        || Names.role(input.cell()) == Names.Role.EARLIER);
    if ((passing || coversScreen(test, region, sample)) && !(agrees && test.mentionsSizes())) {
      return false;
    }
    if (region.isBounded()) {
      boolean tiny =
          Math.max(region.half(0), region.half(1)) <= 2.1
              && !test.mentionsSizes()
              && !(sized && reach.isOnGrid());
      boolean arrives =
          !Regions.speeds(test.candidate.term(), test.thing(0), test.thing(1), test.cells).isEmpty()
              && comparisons == 1
              && !test.mentionsSizes();
      boolean near =
          sized
              && reach.closedSides().allMatch(side -> reach.ratio(side) > NEARNESS)
              && !test.mentionsSizes()
              && !test.isCalledHit();
      boolean keepsApart =
          test.candidate.negated()
              && !test.mentionsSizes()
              && !test.isCalledHit()
              && sized
              && reach.meanRatio() > Reach.MOST;
      return !tiny
          && !arrives
          && !near
          && !keepsApart
          && (!isPlace
              || sized
              || test.thing(0).isPointer()
              || comparisons >= 4
              || test.isCalledHit());
    }
    boolean fits = sized && reach.closedSides().allMatch(reach::isModest) && test.mentionsSizes();
    if (isPlace) {
      return region.openSides() == 1
          && (test.thing(0).isPointer() ? !aboutScreen(test) || sized : fits);
    }
    if (region.openSides() == 1) {
      return true;
    }
    boolean isStrip = IntStream.range(0, 2).anyMatch(axis -> Double.isFinite(region.half(axis)));
    if (isStrip) {
      return (bothAxes && (sized || test.mentionsSizes() || test.isCalledHit()) && comparisons > 2)
          || ((fits || test.mentionsSizes()) && test.isCalledHit() && !test.thing(0).isPointer());
    }
    return region.openSides() == 2
        && test.mentionsSizes()
        && (fits || test.isInHitFunction())
        && !aboutScreen(test);
  }

  static boolean aboutScreen(TestFacts test) {
    return test.inputs.stream().anyMatch(input -> Names.screenAxis(input.cell()) >= 0);
  }

  private static boolean coversScreen(TestFacts test, HitRegion region, Sample sample) {
    return IntStream.range(0, 2)
        .allMatch(
            axis -> {
              Optional<Input> screen =
                  test.inputs.stream()
                      .filter(input -> Names.screenAxis(input.cell()) == axis)
                      .findFirst()
                      .or(() -> test.cells.screenSize(axis));
              return 2 * region.half(axis) >= MOST_OF_SCREEN * screen.map(sample::of).orElse(500.0)
                  && (region.isBounded() || test.thing(1) == Thing.FIXED_PLACE);
            });
  }
}
