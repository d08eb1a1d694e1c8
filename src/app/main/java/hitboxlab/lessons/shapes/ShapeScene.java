package hitboxlab.lessons.shapes;

import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Shape;
import hitboxlab.geometry.Vector2;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Code;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Outcome;
import hitboxlab.lessons.pair.HitMap;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.lessons.pair.Side;
import hitboxlab.param.Group;
import hitboxlab.param.Param;
import hitboxlab.param.SwitchParam;
import hitboxlab.param.Values;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Path;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.text.BadInput;
import hitboxlab.text.ShapeWriter;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the lessons on slanted shapes share: their test, their two hitboxes and their code. */
final class ShapeScene {
  /** A polygon's coordinates stay within this, so that it can always be moved and drawn. */
  static final double REACH = 10_000;

  private static final int MOST_PLACES = 6;
  private static final SwitchParam TOUCHING = SwitchParam.off("touching-counts", Group.TEST);

  private ShapeScene() {}

  /** The parameters that come after those for the shapes. */
  static List<Param<?>> params() {
    return List.of(
        PairScene.SHRINK,
        TOUCHING,
        Camera.VIRTUAL_WIDTH,
        SwitchParam.off(HitMap.SWITCH, Group.SHOW));
  }

  static HitTest test(Values values) {
    return HitTest.shrunkBy(values.get(PairScene.SHRINK)).countingTouch(values.get(TOUCHING));
  }

  static Spot spot(Vector2 position) {
    return new Spot(position.x(), position.y());
  }

  static Spot position(Values values, Side side) {
    return new Spot(values.number(side.key("x")), values.number(side.key("y")));
  }

  /** The corners of a shape that is scaled by k, in plain doubles. */
  static List<Spot> corners(Shape shape, double k) {
    return Path.of(shape, k).runs().get(0);
  }

  /** The cross product as the listings have it. Its sign is the side of a line that p is on. */
  static double side(Spot from, Spot to, Spot p) {
    return (to.x() - from.x()) * (p.y() - from.y()) - (to.y() - from.y()) * (p.x() - from.x());
  }

  /** A number of the working, or 0 if this working has no use for it. */
  static double number(Frame frame, String symbol) {
    return frame.outcome().stream()
        .flatMap(outcome -> outcome.working().terms().stream())
        .filter(term -> term.symbol().equals(symbol))
        .mapToDouble(term -> term.value().toDouble())
        .findFirst()
        .orElse(0);
  }

  static void requireWithinReach(Shape shape) {
    if (Arrays.stream(ShapeWriter.numbers(shape)).anyMatch(number -> Math.abs(number) > REACH)) {
      throw new BadInput("error.shape.reach", REACH);
    }
  }

  /** An outline that is added to a position must not be so fine that the sum rounds it away. */
  static void requireMovable(Shape shape) {
    requireWithinReach(shape);
    if (Arrays.stream(ShapeWriter.numbers(shape))
        .anyMatch(
            number -> BigDecimal.valueOf(number).stripTrailingZeros().scale() > MOST_PLACES)) {
      throw new BadInput("error.shape.places", MOST_PLACES);
    }
  }

  static void drawHitboxes(Sketch sketch, Outcome outcome) {
    double k = outcome.test().shrink();
    if (k != 1) {
      sketch.figure(Path.of(outcome.a(), 1), Ink.A, Look.DASHED);
      sketch.figure(Path.of(outcome.b(), 1), Ink.B, Look.DASHED);
    }
    List<Path> outlines = List.of(Path.of(outcome.a(), k), Path.of(outcome.b(), k));
    sketch.figure(outlines.get(1), Ink.B, Look.SOLID);
    sketch.figure(outlines.get(0), Ink.A, Look.SOLID);
    if (outlines.stream().allMatch(outline -> outline.runs().get(0).size() > 2)) {
      sketch.add(new Mark.Hatch(outlines, Ink.HIT, -1, Look.THIN));
    }
  }

  /** Marks that are part of the answer whatever their ink, and so are hidden with it. */
  static Mark telltale(List<Mark> marks) {
    return pen -> {
      if (pen.shows(Ink.HIT, Look.LINE)) {
        marks.forEach(mark -> mark.draw(pen));
      }
    };
  }

  /** A line with a width, as an outline. */
  static Path strip(Spot from, Spot to, double width) {
    Spot half = to.minus(from).unit().turned().times(width / 2);
    return Path.polygon(List.of(from.plus(half), to.plus(half), to.minus(half), from.minus(half)));
  }

  static Code code(
      String listing, Values values, Outcome outcome, Map<String, List<Spot>> outlines) {
    Map<String, Double> inputs = new HashMap<>(Map.of("k", outcome.test().shrink()));
    for (String key : List.of("x1", "y1", "r1", "angle1", "x2", "y2", "r2", "w2", "h2", "angle2")) {
      if (values.has(key)) {
        inputs.put(key, values.number(key));
      }
    }
    Set<String> flags = new HashSet<>();
    if (outcome.test().shrink() != 1) {
      flags.add(Code.SHRINK);
    }
    if (outcome.test().touchingCounts() && outcome.mistaken().isEmpty()) {
      flags.add(Code.TOUCHING);
    }
    return new Code(listing, flags, inputs, outlines);
  }
}
