package hitboxlab.geometry;

import static hitboxlab.geometry.Shapes.isBlock;
import static hitboxlab.geometry.Shapes.radius;

/**
 * The verdict for each pair of shapes. Three tests cover all that is round or upright, as a point
 * has no size and a solid only has one axis more. Whatever may be slanted is tested by its edges.
 */
final class Verdicts {
  private Verdicts() {}

  static Verdict of(Shape a, Shape b, double k) {
    if (a instanceof Circle first && b instanceof Circle second) {
      int sign =
          Signs.circles(first.x(), first.y(), first.r(), second.x(), second.y(), second.r(), k);
      return contact(sign, first.r() + second.r());
    }
    if (a instanceof Rect first && b instanceof Rect second) {
      int sign = Signs.rects(first, second, k);
      return sign != 0 ? Verdict.ofGap(sign) : closeRects(first, second, k);
    }
    if (a instanceof Segment first && b instanceof Segment second && k == 1) {
      int sign = Quick.segments(first, second);
      return sign != 0 ? Verdict.ofGap(sign) : closeSegments(first, second);
    }
    return anyPair(a, b, k);
  }

  /** 1 if two circles or two rectangles are plainly apart, -1 if they overlap, or else 0. */
  static int commonSign(Shape a, Shape b, double k) {
    if (a instanceof Circle first && b instanceof Circle second) {
      return Signs.circles(first.x(), first.y(), first.r(), second.x(), second.y(), second.r(), k);
    }
    return a instanceof Rect first && b instanceof Rect second ? Signs.rects(first, second, k) : 0;
  }

  private static Verdict closeRects(Rect a, Rect b, double k) {
    Verdict across = contact(Signs.spans(a.x(), a.w(), b.x(), b.w(), k), a.w() + b.w());
    return across.and(contact(Signs.spans(a.y(), a.h(), b.y(), b.h(), k), a.h() + b.h()));
  }

  private static Verdict closeSegments(Segment a, Segment b) {
    double whole = Hundredths.segments(a, b);
    return Double.isNaN(whole) ? slanted(a, b, 1) : Verdict.ofGap(Signs.of(whole));
  }

  private static Verdict slanted(Shape a, Shape b, double k) {
    int sign;
    if (Shapes.keepsOutline(a) && Shapes.keepsOutline(b)) {
      sign = Quick.outlines(PlacedOutline.of(a, k), PlacedOutline.of(b, k));
    } else if (Shapes.keepsOutline(a)) {
      sign = Quick.outline(PlacedOutline.of(a, k), b, k);
    } else if (Shapes.keepsOutline(b)) {
      sign = Quick.outline(PlacedOutline.of(b, k), a, k);
    } else {
      sign =
          a instanceof Segment first
              ? Quick.segment(first, b, k)
              : Quick.segment((Segment) b, a, k);
    }
    return sign != 0
        ? Verdict.ofGap(sign)
        : Contacts.verdict(PlacedOutline.of(a, k), PlacedOutline.of(b, k));
  }

  private static Verdict anyPair(Shape a, Shape b, double k) {
    Shapes.requireSameSpace(a, b);
    if (Shapes.isSlanted(a) || Shapes.isSlanted(b)) {
      return slanted(a, b, k);
    }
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
  static Verdict contact(int sign, double sizes) {
    return sign == 0 && sizes == 0 ? Verdict.OVERLAPPING : Verdict.ofGap(sign);
  }
}
