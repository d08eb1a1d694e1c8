package hitboxlab.geometry;

import static java.lang.Math.abs;

import org.jspecify.annotations.Nullable;

/**
 * A corner of an outline, and the signs that all tests of outlines rest on. Each sign is worked in
 * doubles, and again exactly if it is no further from zero than the doubles may be off.
 */
final class Corner {
  final double x;
  final double y;
  final double slack;

  private final Placement placement;
  private final int index;
  private @Nullable ExactVector exact;

  Corner(double x, double y, Placement placement, int index) {
    this.x = x;
    this.y = y;
    this.slack = placement.slack;
    this.placement = placement;
    this.index = index;
  }

  ExactVector exact() {
    ExactVector known = exact;
    if (known == null) {
      known = placement.exact(index);
      exact = known;
    }
    return known;
  }

  ExactVector to(Corner other) {
    return other.exact().minus(exact());
  }

  /** The side of the line from a to b on which p lies: 1 is the right, on a screen, and 0 on it. */
  static int side(Corner a, Corner b, Corner p) {
    return cross(a, b, a, p);
  }

  /** The sign of (b − a) × (d − c), which is 0 for parallel directions. */
  static int cross(Corner a, Corner b, Corner c, Corner d) {
    double value = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
    if (abs(value) > doubt(a, b, c, d)) {
      return value > 0 ? 1 : -1;
    }
    return a.to(b).cross(c.to(d)).signum();
  }

  /** The sign of (b − a) · (d − c), which is 1 for directions less than a right angle apart. */
  static int dot(Corner a, Corner b, Corner c, Corner d) {
    double value = (b.x - a.x) * (d.x - c.x) + (b.y - a.y) * (d.y - c.y);
    if (abs(value) > doubt(a, b, c, d)) {
      return value > 0 ? 1 : -1;
    }
    return a.to(b).dot(c.to(d)).signum();
  }

  /** The error of one factor is multiplied by the other factor. */
  private static double doubt(Corner a, Corner b, Corner c, Corner d) {
    double slack = a.slack + b.slack + c.slack + d.slack;
    return slack * (abs(b.x - a.x) + abs(b.y - a.y) + abs(d.x - c.x) + abs(d.y - c.y) + slack);
  }

  /** The sign of this corner's x or y minus the other's. */
  int compare(Axis axis, Corner other) {
    double difference = axis == Axis.ACROSS ? x - other.x : y - other.y;
    if (abs(difference) > slack + other.slack) {
      return difference > 0 ? 1 : -1;
    }
    return exact().along(axis).compareTo(other.exact().along(axis));
  }

  boolean isAt(Corner other) {
    return compare(Axis.ACROSS, other) == 0 && compare(Axis.DOWN, other) == 0;
  }

  /** For a corner on the line through a and b: -1 between them, 0 at either, 1 beyond. */
  int beyond(Corner a, Corner b) {
    return dot(this, a, this, b);
  }
}
