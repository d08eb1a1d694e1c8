package hitboxlab.lessons.sprites;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Code;
import hitboxlab.lesson.Outcome;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.lessons.pair.Side;
import hitboxlab.param.Values;
import hitboxlab.picture.Spot;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The test under the shrink slider, for a lesson whose shapes are not just its parameters. */
public final class Shrunk {
  private Shrunk() {}

  public static HitTest test(Values values) {
    return HitTest.shrunkBy(values.get(PairScene.SHRINK));
  }

  /** The usual working, with no mistake beside it. */
  public static Outcome outcome(Shape a, Shape b, HitTest test) {
    return new Outcome(a, b, test, test.explain(a, b), Optional.empty());
  }

  /** A listing, called with two shapes. */
  public static Code code(String listing, Shape a, Shape b, HitTest test) {
    Map<String, Double> inputs = new HashMap<>();
    numbers(a).forEach((letter, value) -> inputs.put(Side.A.key(letter), value));
    numbers(b).forEach((letter, value) -> inputs.put(Side.B.key(letter), value));
    return code(listing, inputs, test);
  }

  /** A listing, called with these numbers and the factor. It leaves out a factor of 1. */
  public static Code code(String listing, Map<String, Double> numbers, HitTest test) {
    Map<String, Double> inputs = new HashMap<>(numbers);
    inputs.put("k", test.shrink());
    return new Code(listing, test.shrink() == 1 ? Set.of() : Set.of(Code.SHRINK), inputs);
  }

  /** Of any shape but a rectangle or a circle, these are its center's. */
  static Map<String, Double> numbers(Shape shape) {
    if (shape instanceof Rect r) {
      return Map.of("x", r.x(), "y", r.y(), "w", r.w(), "h", r.h());
    }
    if (shape instanceof Circle c) {
      return Map.of("x", c.x(), "y", c.y(), "r", c.r());
    }
    Spot center = PairScene.center(shape);
    return Map.of("x", center.x(), "y", center.y());
  }
}
