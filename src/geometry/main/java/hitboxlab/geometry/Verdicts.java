package hitboxlab.geometry;

/** The verdict for each pair of shapes. Three tests cover them all, as a point has no size. */
final class Verdicts {
  private Verdicts() {}

  static Verdict of(Shape a, Shape b, double k) {
    if (a instanceof Rect rect) {
      return against(rect, b, k);
    }
    if (b instanceof Rect rect) {
      return against(rect, a, k);
    }
    return circles(x(a), y(a), radius(a), x(b), y(b), radius(b), k);
  }

  private static Verdict against(Rect a, Shape other, double k) {
    if (other instanceof Rect b) {
      return spans(a.x(), a.w(), b.x(), b.w(), k).and(spans(a.y(), a.h(), b.y(), b.h(), k));
    }
    if (other instanceof Circle circle && circle.r() > 0) {
      return Verdict.ofGap(Signs.nearestPoint(circle, a, k));
    }
    return spans(a.x(), a.w(), x(other), 0, k).and(spans(a.y(), a.h(), y(other), 0, k));
  }

  /**
   * One axis of the rectangle test. Rectangles meet only if their shadows meet on both axes.
   *
   * <pre>
   *   |-----o-----|          size1
   *            |---o---|     size2
   *         |------|         overlap if this is less than size1/2 + size2/2
   * </pre>
   */
  private static Verdict spans(double start1, double size1, double start2, double size2, double k) {
    return contact(Signs.spans(start1, size1, start2, size2, k), size1 + size2);
  }

  private static Verdict circles(
      double x1, double y1, double r1, double x2, double y2, double r2, double k) {
    return contact(Signs.circles(x1, y1, r1, x2, y2, r2, k), r1 + r2);
  }

  /** Two things with no size have no outline to touch with: where they meet, they overlap. */
  private static Verdict contact(int sign, double sizes) {
    return sign == 0 && sizes == 0 ? Verdict.OVERLAPPING : Verdict.ofGap(sign);
  }

  private static double x(Shape round) {
    return round instanceof Circle circle ? circle.x() : ((Point) round).x();
  }

  private static double y(Shape round) {
    return round instanceof Circle circle ? circle.y() : ((Point) round).y();
  }

  private static double radius(Shape round) {
    return round instanceof Circle circle ? circle.r() : 0;
  }
}
