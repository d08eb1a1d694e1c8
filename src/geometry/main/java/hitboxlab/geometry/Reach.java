package hitboxlab.geometry;

import static java.lang.Math.abs;

import java.math.BigDecimal;

/**
 * The comparisons that {@link Inside} rests on. Each gives the sign of "how far the inner shape
 * reaches, minus the room that it has". They are filtered and then exact, as in {@link Signs}.
 *
 * <p>Every shape is taken as a rectangle with a radius around it. A circle's rectangle has no size,
 * a rectangle has no radius, and a point has neither.
 */
final class Reach {
  private static final double DOUBT = 32 * 0x1p-53;

  private Reach() {}

  /** Within a rectangle, along one axis. */
  static int along(Axis axis, Shape inner, Rect outer, double k) {
    double room = (axis.size(outer) / 2 - size(axis, inner) / 2 - radius(inner)) * k;
    double excess = offset(axis, inner, outer) - room;
    if (abs(excess) > DOUBT * (magnitude(axis, inner, outer, k) + radius(inner) * k)) {
      return excess > 0 ? 1 : -1;
    }
    BigDecimal exactRoom = half(axis, outer).subtract(half(axis, inner)).multiply(Exact.of(k));
    return exactOffset(axis, inner, outer).compareTo(exactRoom);
  }

  /** Within a circle or a point: the farthest corner, against what is left of the radius. */
  static int farthest(Shape inner, Shape outer, double k) {
    double dx = offset(Axis.ACROSS, inner, outer) + size(Axis.ACROSS, inner) / 2 * k;
    double dy = offset(Axis.DOWN, inner, outer) + size(Axis.DOWN, inner) / 2 * k;
    if (radius(inner) > radius(outer)) {
      return 1;
    }
    double room = (radius(outer) - radius(inner)) * k;
    double excess = dx * dx + dy * dy - room * room;
    double across = magnitude(Axis.ACROSS, inner, outer, k);
    double down = magnitude(Axis.DOWN, inner, outer, k);
    double radii = (radius(outer) + radius(inner)) * k;
    if (abs(excess) > DOUBT * (across * across + down * down + radii * radii)) {
      return excess > 0 ? 1 : -1;
    }
    BigDecimal exactRoom =
        Exact.of(radius(outer)).subtract(Exact.of(radius(inner))).multiply(Exact.of(k));
    BigDecimal exactDx = toCorner(Axis.ACROSS, inner, outer, k);
    BigDecimal exactDy = toCorner(Axis.DOWN, inner, outer, k);
    return exactDx.pow(2).add(exactDy.pow(2)).compareTo(exactRoom.pow(2));
  }

  /** From the outer shape's center to the inner one's farthest corner, along one axis. */
  static BigDecimal toCorner(Axis axis, Shape inner, Shape outer, double k) {
    return exactOffset(axis, inner, outer).add(Exact.half(size(axis, inner)).multiply(Exact.of(k)));
  }

  static BigDecimal exactOffset(Axis axis, Shape a, Shape b) {
    return center(axis, a).subtract(center(axis, b)).abs();
  }

  static BigDecimal center(Axis axis, Shape shape) {
    return Exact.center(start(axis, shape), size(axis, shape));
  }

  /** Half of a shape's whole width or height. */
  static BigDecimal half(Axis axis, Shape shape) {
    return Exact.half(size(axis, shape)).add(Exact.of(radius(shape)));
  }

  static double radius(Shape shape) {
    return shape instanceof Circle circle ? circle.r() : 0;
  }

  private static double offset(Axis axis, Shape a, Shape b) {
    return abs((start(axis, a) + size(axis, a) / 2) - (start(axis, b) + size(axis, b) / 2));
  }

  /** At least as large as any number that is handled along this axis, radii aside. */
  private static double magnitude(Axis axis, Shape a, Shape b, double k) {
    return abs(start(axis, a)) + abs(start(axis, b)) + (size(axis, a) + size(axis, b)) * (1 + k);
  }

  private static double size(Axis axis, Shape shape) {
    return shape instanceof Rect rect ? axis.size(rect) : 0;
  }

  private static double start(Axis axis, Shape shape) {
    if (shape instanceof Rect rect) {
      return axis.start(rect);
    }
    if (shape instanceof Circle circle) {
      return axis == Axis.ACROSS ? circle.x() : circle.y();
    }
    if (shape instanceof Point point) {
      return axis == Axis.ACROSS ? point.x() : point.y();
    }
    throw new IllegalArgumentException(
        "wholly inside takes points, circles and rectangles, but got " + shape);
  }
}
