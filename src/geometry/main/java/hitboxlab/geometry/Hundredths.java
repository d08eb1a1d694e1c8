package hitboxlab.geometry;

import static java.lang.Math.abs;
import static java.lang.Math.max;

/**
 * A short cut for shapes that touch. People type one or two decimals, and a hundred times such a
 * number is whole. Doubles add and multiply whole numbers without error up to 2^53.
 *
 * <p>Each method gives a number with the exact sign of "distance minus limit", or NaN if the short
 * cut does not apply.
 */
final class Hundredths {
  /** A few products of two numbers below this still add up without error. */
  private static final double LARGEST_FACTOR = 0x1p25;

  private Hundredths() {}

  private static double of(double value) {
    double whole = Math.rint(value * 100);
    return whole / 100 == value ? whole : Double.NaN;
  }

  /** The gap between two shrunk spans, in 20,000ths. */
  static double gap(double start1, double size1, double start2, double size2, double k) {
    double first = of(size1);
    double second = of(size2);
    return abs(2 * (of(start1) - of(start2)) + first - second) * 100 - (first + second) * of(k);
  }

  static double circles(double x1, double y1, double r1, double x2, double y2, double r2) {
    double dx = of(x1) - of(x2);
    double dy = of(y1) - of(y2);
    double limit = of(r1) + of(r2);
    return abs(dx) + abs(dy) + limit < LARGEST_FACTOR
        ? dx * dx + dy * dy - limit * limit
        : Double.NaN;
  }

  /** As {@link Signs#distance}. These squares need the room of a long. */
  static double distance(Shape a, Shape b, double k) {
    double x = leg(Axis.ACROSS, a, b, k);
    double y = leg(Axis.DOWN, a, b, k);
    double z = leg(Axis.UP, a, b, k);
    double limit = (of(Shapes.radius(a)) + of(Shapes.radius(b))) * of(k) * 2;
    return x + y + z + limit < Integer.MAX_VALUE
        ? (double) (square(x) + square(y) + square(z) - square(limit))
        : Double.NaN;
  }

  private static double leg(Axis axis, Shape a, Shape b, double k) {
    return max(0, gap(axis.start(a), axis.size(a), axis.start(b), axis.size(b), k));
  }

  private static long square(double whole) {
    return ((long) whole) * ((long) whole);
  }

  /** As {@link Contacts#segments}, for segments that have a length. */
  static double segments(Segment a, Segment b) {
    double startX = of(a.x1());
    double startY = of(a.y1());
    double dx = of(a.x2()) - startX;
    double dy = of(a.y2()) - startY;
    double x = of(b.x1()) - startX;
    double y = of(b.y1()) - startY;
    double ex = of(b.x2()) - startX - x;
    double ey = of(b.y2()) - startY - y;
    double first = abs(dx) + abs(dy);
    double second = abs(ex) + abs(ey);
    if (!(first * second > 0 && first + second + abs(x) + abs(y) < LARGEST_FACTOR)) {
      return Double.NaN;
    }
    double turn = dx * ey - dy * ex;
    double sideOfB = dx * y - dy * x;
    double sideOfA = ey * x - ex * y;
    if (turn != 0 || sideOfB != 0) {
      return max(sideOfB * (sideOfB + turn), sideOfA * (sideOfA - turn));
    }
    double from = dx * x + dy * y;
    double to = from + dx * ex + dy * ey;
    return max(Math.min(from, to) - (dx * dx + dy * dy), -max(from, to));
  }
}
