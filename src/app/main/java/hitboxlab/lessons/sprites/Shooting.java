package hitboxlab.lessons.sprites;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Code;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.lessons.pair.Side;
import hitboxlab.param.Values;
import hitboxlab.picture.Spot;
import hitboxlab.picture.Sprite;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** What the two lessons in which a click fires a bullet have in common. */
final class Shooting {
  /** A bullet whose x is less than this has left the stage. */
  static final double GONE = -10;

  static final Sprite SPARK = Sprite.load("spark");

  private Shooting() {}

  /** Adds as decimals, so that a hundred steps of 0.1 come to exactly 10. */
  static double sum(double... terms) {
    BigDecimal total = BigDecimal.ZERO;
    for (double term : terms) {
      total = total.add(BigDecimal.valueOf(term));
    }
    return total.doubleValue();
  }

  static HitTest test(Values values) {
    return HitTest.shrunkBy(values.number(PairScene.SHRINK.key()));
  }

  /** A listing, called with two shapes. */
  static Code code(String listing, Shape a, Shape b, HitTest test) {
    Map<String, Double> inputs = new HashMap<>(Map.of("k", test.shrink()));
    numbers(a).forEach((letter, value) -> inputs.put(Side.A.key(letter), value));
    numbers(b).forEach((letter, value) -> inputs.put(Side.B.key(letter), value));
    return new Code(listing, test.shrink() == 1 ? Set.of() : Set.of(Code.SHRINK), inputs);
  }

  /** Turns a spot about a pivot, clockwise on screen. */
  static Spot turned(Spot spot, Spot pivot, double degrees) {
    Spot arm = spot.minus(pivot);
    double angle = Math.toRadians(degrees);
    return pivot.plus(arm.times(Math.cos(angle))).minus(arm.turned().times(Math.sin(angle)));
  }

  private static Map<String, Double> numbers(Shape shape) {
    if (shape instanceof Circle circle) {
      return Map.of("x", circle.x(), "y", circle.y(), "r", circle.r());
    }
    Rect rect = (Rect) shape;
    return Map.of("x", rect.x(), "y", rect.y(), "w", rect.w(), "h", rect.h());
  }
}
