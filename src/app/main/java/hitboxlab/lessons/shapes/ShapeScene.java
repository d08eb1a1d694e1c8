package hitboxlab.lessons.shapes;

import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Working;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the lessons on any shape share, here and in the next chapter: their test, their two hitboxes
 * and their code.
 */
public final class ShapeScene {
  public static final SwitchParam TOUCHING = SwitchParam.off("touching-counts", Group.TEST);

  private ShapeScene() {}

  /** The parameters that come after those for the shapes. */
  static List<Param<?>> params() {
    return List.of(
        PairScene.SHRINK,
        TOUCHING,
        Camera.VIRTUAL_WIDTH,
        SwitchParam.off(HitMap.SWITCH, Group.SHOW));
  }

  public static HitTest test(Values values) {
    return HitTest.shrunkBy(values.get(PairScene.SHRINK)).countingTouch(values.get(TOUCHING));
  }

  static Spot position(Values values, Side side) {
    return new Spot(values.number(side.key("x")), values.number(side.key("y")));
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

  public static boolean has(Working working, String step) {
    return working.steps().stream().anyMatch(each -> each.id().equals(step));
  }

  /** Near the bottom of the view, but above the line in which the window names the keys. */
  static double lampLevel(Camera camera) {
    return camera.height() - 42 * camera.unit();
  }

  /** The place of one lamp in a row along the bottom of the view. */
  static Spot lamp(Camera camera, int index, int count) {
    return new Spot(camera.width() * (index + 0.5) / count, lampLevel(camera));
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

  static Code code(
      String listing, Values values, Outcome outcome, Map<String, List<Spot>> outlines) {
    Map<String, Double> inputs = new HashMap<>(Map.of("k", outcome.test().shrink()));
    for (String key : List.of("x1", "y1", "r1", "angle1", "x2", "y2", "r2", "w2", "h2", "angle2")) {
      if (values.has(key)) {
        inputs.put(key, values.number(key));
      }
    }
    return new Code(listing, Code.flags(outcome), inputs, outlines);
  }
}
