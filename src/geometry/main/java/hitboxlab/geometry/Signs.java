package hitboxlab.geometry;

import static java.lang.Math.abs;
import static java.lang.Math.max;

import java.math.BigDecimal;

/**
 * The comparisons that every verdict and every working rest on. Each gives the sign of "distance
 * minus limit": 1 for a gap, 0 for contact, -1 for overlap.
 *
 * <p>Each is first worked in doubles. A rounding is off by at most 2^-53 of the numbers that went
 * into it, and no formula here gathers more than 20 such errors. So a result further from zero than
 * 32 of them has the right sign. Only a nearer one is worked again, in {@link Exact}.
 */
final class Signs {
  private static final double DOUBT = 32 * 0x1p-53;

  private Signs() {}

  /** Two spans on one axis: the distance of their centers against half their sizes. */
  static int spans(double start1, double size1, double start2, double size2, double k) {
    double gap = gap(start1, size1, start2, size2, k);
    if (abs(gap) > DOUBT * magnitude(start1, size1, start2, size2, k)) {
      return gap > 0 ? 1 : -1;
    }
    return Exact.gap(start1, size1, start2, size2, k).signum();
  }

  /** Two circles: d² against (r1 + r2)², which needs no square root. */
  static int circles(double x1, double y1, double r1, double x2, double y2, double r2, double k) {
    double limit = (r1 + r2) * k;
    double gap = squares(x2 - x1, y2 - y1) - limit * limit;
    if (abs(gap) > DOUBT * (squares(abs(x1) + abs(x2), abs(y1) + abs(y2)) + limit * limit)) {
      return gap > 0 ? 1 : -1;
    }
    BigDecimal dx = Exact.of(x2).subtract(Exact.of(x1));
    BigDecimal dy = Exact.of(y2).subtract(Exact.of(y1));
    BigDecimal exactLimit = Exact.of(r1).add(Exact.of(r2)).multiply(Exact.of(k));
    return Exact.sumOfSquares(dx, dy).compareTo(exactLimit.pow(2));
  }

  /** A circle and a rectangle: the distance to the rectangle's nearest point against the radius. */
  static int nearestPoint(Circle c, Rect r, double k) {
    double dx = max(0, gap(c.x(), 0, r.x(), r.w(), k));
    double dy = max(0, gap(c.y(), 0, r.y(), r.h(), k));
    double limit = c.r() * k;
    double gap = squares(dx, dy) - limit * limit;
    double across = magnitude(c.x(), 0, r.x(), r.w(), k);
    double down = magnitude(c.y(), 0, r.y(), r.h(), k);
    if (abs(gap) > DOUBT * (squares(across, down) + limit * limit)) {
      return gap > 0 ? 1 : -1;
    }
    BigDecimal exactDx = Exact.gap(c.x(), 0, r.x(), r.w(), k).max(BigDecimal.ZERO);
    BigDecimal exactDy = Exact.gap(c.y(), 0, r.y(), r.h(), k).max(BigDecimal.ZERO);
    BigDecimal exactLimit = Exact.of(c.r()).multiply(Exact.of(k));
    return Exact.sumOfSquares(exactDx, exactDy).compareTo(exactLimit.pow(2));
  }

  private static double gap(double start1, double size1, double start2, double size2, double k) {
    return abs((start1 + size1 / 2) - (start2 + size2 / 2)) - (size1 + size2) / 2 * k;
  }

  /** At least as large as any number that {@link #gap} handles on its way. */
  private static double magnitude(
      double start1, double size1, double start2, double size2, double k) {
    return abs(start1) + abs(start2) + (size1 + size2) * (1 + k);
  }

  private static double squares(double a, double b) {
    return a * a + b * b;
  }
}
