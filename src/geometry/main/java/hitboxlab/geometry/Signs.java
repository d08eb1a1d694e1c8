package hitboxlab.geometry;

import static hitboxlab.geometry.Axis.ACROSS;
import static hitboxlab.geometry.Axis.DOWN;
import static hitboxlab.geometry.Axis.UP;
import static hitboxlab.geometry.Shapes.radius;
import static java.lang.Math.abs;
import static java.lang.Math.max;

import java.math.BigDecimal;

/**
 * The comparisons that every verdict and every working rest on. Each gives the sign of "distance
 * minus limit": 1 for a gap, 0 for contact, -1 for overlap.
 *
 * <p>Each is first worked in doubles. A rounding is off by at most 2^-53 of the numbers that went
 * into it, and no formula here gathers more than 20 such errors. So a result further from zero than
 * 32 of them has the right sign. Only a nearer one is worked again, in {@link Hundredths} or else
 * in {@link Exact}.
 */
final class Signs {
  static final double DOUBT = 32 * 0x1p-53;

  private Signs() {}

  /** Two spans on one axis: the distance of their centers against half their sizes. */
  static int spans(double start1, double size1, double start2, double size2, double k) {
    double gap = gap(start1, size1, start2, size2, k);
    if (abs(gap) > DOUBT * magnitude(start1, size1, start2, size2, k)) {
      return ofNonZero(gap);
    }
    double whole = Hundredths.gap(start1, size1, start2, size2, k);
    return Double.isNaN(whole) ? Exact.gap(start1, size1, start2, size2, k).signum() : of(whole);
  }

  /**
   * The commonest pair of all, spelled out for speed, with twice the gap. It gives 0 for any doubt.
   * Where there is doubt b lies beside a, so a's position and the sizes bound b's position too.
   */
  static int rects(Rect a, Rect b, double k) {
    double widths = a.w() + b.w();
    double heights = a.h() + b.h();
    double across = abs(2 * (a.x() - b.x()) + (a.w() - b.w())) - widths * k;
    double down = abs(2 * (a.y() - b.y()) + (a.h() - b.h())) - heights * k;
    double doubt = 2 * DOUBT * (abs(a.x()) + abs(a.y()) + (widths + heights) * (1 + k));
    // The bitwise AND of two signs, each 1 or -1, is -1 only if both are.
    return abs(across) > doubt && abs(down) > doubt ? ofNonZero(across) & ofNonZero(down) : 0;
  }

  /** {@link #distance} for two circles, spelled out for speed. */
  static int circles(double x1, double y1, double r1, double x2, double y2, double r2, double k) {
    double dx = x1 - x2;
    double dy = y1 - y2;
    double limit = (r1 + r2) * k;
    double gap = dx * dx + dy * dy - limit * limit;
    double most = abs(x1) + abs(x2) + abs(y1) + abs(y2) + limit;
    if (abs(gap) > DOUBT * most * most) {
      return ofNonZero(gap);
    }
    double whole = k == 1 ? Hundredths.circles(x1, y1, r1, x2, y2, r2) : Double.NaN;
    return Double.isNaN(whole)
        ? distance(new Circle(x1, y1, r1), new Circle(x2, y2, r2), k)
        : of(whole);
  }

  /** Read from the sign bit. A branch on a verdict is one that the processor cannot foresee. */
  static int ofNonZero(double value) {
    return (int) (Double.doubleToRawLongBits(value) >> (Long.SIZE - 1)) | 1;
  }

  static int of(double value) {
    return value > 0 ? 1 : value < 0 ? -1 : 0;
  }

  /**
   * A circle or a sphere and any other shape: d² against (r1 + r2)², which needs no square root. d
   * runs from its center to the other's center, or to the nearest point of a rectangle or a box,
   * which has no radius. Between flat shapes the z term is 0.
   */
  static int distance(Shape a, Shape b, double k) {
    double limit = (radius(a) + radius(b)) * k;
    double square = squares(leg(ACROSS, a, b, k), leg(DOWN, a, b, k), leg(UP, a, b, k));
    double most = squares(most(ACROSS, a, b, k), most(DOWN, a, b, k), most(UP, a, b, k));
    double gap = square - limit * limit;
    if (abs(gap) > DOUBT * (most + limit * limit)) {
      return ofNonZero(gap);
    }
    double whole = Hundredths.distance(a, b, k);
    if (!Double.isNaN(whole)) {
      return of(whole);
    }
    BigDecimal exactLimit = Exact.of(radius(a)).add(Exact.of(radius(b))).multiply(Exact.of(k));
    return Exact.squaredDistance(a, b, k).compareTo(exactLimit.pow(2));
  }

  /** The part of d that lies along one axis. It is 0 for a center between a block's two edges. */
  private static double leg(Axis axis, Shape a, Shape b, double k) {
    return max(0, gap(axis.start(a), axis.size(a), axis.start(b), axis.size(b), k));
  }

  private static double most(Axis axis, Shape a, Shape b, double k) {
    return magnitude(axis.start(a), axis.size(a), axis.start(b), axis.size(b), k);
  }

  private static double gap(double start1, double size1, double start2, double size2, double k) {
    return abs((start1 + size1 / 2) - (start2 + size2 / 2)) - (size1 + size2) / 2 * k;
  }

  /** At least as large as any number that {@link #gap} handles on its way. */
  private static double magnitude(
      double start1, double size1, double start2, double size2, double k) {
    return abs(start1) + abs(start2) + (size1 + size2) * (1 + k);
  }

  private static double squares(double a, double b, double c) {
    return a * a + b * b + c * c;
  }
}
