package hitboxlab.geometry;

import static hitboxlab.geometry.Shapes.isBlock;
import static hitboxlab.geometry.Shapes.radius;

/**
 * The verdict for each pair of shapes. Three tests cover them all, as a point has no size and a
 * solid only has one axis more.
 */
final class Verdicts {
  private Verdicts() {}

  static Verdict of(Shape a, Shape b, double k) {
    Shapes.requireSameSpace(a, b);
    if (isBlock(a)) {
      return against(a, b, k);
    }
    if (isBlock(b)) {
      return against(b, a, k);
    }
    return contact(Signs.distance(a, b, k), radius(a) + radius(b));
  }

  private static Verdict against(Shape block, Shape other, double k) {
    if (radius(other) > 0) {
      return Verdict.ofGap(Signs.distance(other, block, k));
    }
    Verdict flat = spans(Axis.ACROSS, block, other, k).and(spans(Axis.DOWN, block, other, k));
    return block instanceof Box ? flat.and(spans(Axis.UP, block, other, k)) : flat;
  }

  /**
   * One axis of the rectangle test. Rectangles or boxes meet only if their shadows meet on every
   * axis.
   *
   * <pre>
   *   |-----o-----|          size1
   *            |---o---|     size2
   *         |------|         overlap if this is less than size1/2 + size2/2
   * </pre>
   */
  private static Verdict spans(Axis axis, Shape a, Shape b, double k) {
    int sign = Signs.spans(axis.start(a), axis.size(a), axis.start(b), axis.size(b), k);
    return contact(sign, axis.size(a) + axis.size(b));
  }

  /** Two things with no size have no outline to touch with: where they meet, they overlap. */
  private static Verdict contact(int sign, double sizes) {
    return sign == 0 && sizes == 0 ? Verdict.OVERLAPPING : Verdict.ofGap(sign);
  }
}
