package hitboxlab.geometry;

import static java.lang.Math.abs;

import java.math.BigDecimal;
import java.util.List;

/** Where the corners of a flat shape land once it is shrunk and turned: roughly, and exactly. */
final class Placement {
  private static final BigDecimal HALF = new BigDecimal("0.5");
  private static final double PLACES = 1e15;

  final double k;
  final double radius;

  /** At least twice as much as the doubles of any corner are off. */
  final double slack;

  // A corner is a vertex plus a reach. Only a rectangle has reaches, so that x + w is not rounded.
  private final List<Point> vertices;
  private final List<Vector2> reaches;
  private final Vector2 low;
  private final Vector2 high;
  private final Vector2 size;
  private final Vector2 turn;

  private Placement(List<Point> vertices, Vector2 size, double radius, double k, double degrees) {
    this.vertices = vertices;
    this.size = size;
    this.radius = radius;
    this.k = k;
    this.reaches = reaches(size);
    this.turn = turn(degrees);
    double left = Double.POSITIVE_INFINITY;
    double top = left;
    double right = -left;
    double bottom = -left;
    for (Point vertex : vertices) {
      left = Math.min(left, vertex.x());
      top = Math.min(top, vertex.y());
      right = Math.max(right, vertex.x());
      bottom = Math.max(bottom, vertex.y());
    }
    low = new Vector2(left, top);
    high = new Vector2(right, bottom);
    double most = abs(left) + abs(top) + abs(right) + abs(bottom) + size.x() + size.y() + radius;
    slack = Signs.DOUBT * most * (1 + k);
  }

  static Placement of(List<Point> vertices, double k, double degrees) {
    return new Placement(vertices, Vector2.ZERO, 0, k, degrees);
  }

  /**
   * A circle has one corner, its center. A shape of zero size has those of what it collapses to.
   */
  static Placement of(Shape shape, double k, double degrees) {
    if (shape instanceof Polygon polygon) {
      return of(polygon.vertices(), k, degrees);
    }
    if (shape instanceof Segment segment) {
      Point start = new Point(segment.x1(), segment.y1());
      Point end = new Point(segment.x2(), segment.y2());
      return of(start.equals(end) ? List.of(start) : List.of(start, end), k, degrees);
    }
    Point start = new Point(Axis.ACROSS.start(shape), Axis.DOWN.start(shape));
    Vector2 size = new Vector2(Axis.ACROSS.size(shape), Axis.DOWN.size(shape));
    return new Placement(List.of(start), size, Shapes.radius(shape), k, degrees);
  }

  private static List<Vector2> reaches(Vector2 size) {
    if (size.x() > 0 && size.y() > 0) {
      return List.of(Vector2.ZERO, new Vector2(size.x(), 0), size, new Vector2(0, size.y()));
    }
    return size.x() + size.y() > 0 ? List.of(Vector2.ZERO, size) : List.of(Vector2.ZERO);
  }

  /** The cosine and the sine. Whole quarters are taken out first, and turned without error. */
  private static Vector2 turn(double degrees) {
    if (degrees == 0) {
      return new Vector2(1, 0);
    }
    double quarters = Math.floor(degrees / 90);
    double rest = Math.toRadians(Exact.sum(degrees, -90 * quarters));
    double cos = Math.rint(StrictMath.cos(rest) * PLACES) / PLACES;
    double sin = Math.rint(StrictMath.sin(rest) * PLACES) / PLACES;
    return switch (Math.floorMod((long) quarters, 4)) {
      case 0 -> new Vector2(cos, sin);
      case 1 -> new Vector2(-sin, cos);
      case 2 -> new Vector2(-cos, -sin);
      default -> new Vector2(sin, -cos);
    };
  }

  int count() {
    return vertices.size() * reaches.size();
  }

  Corner corner(int i) {
    double x = vertex(i).x() + reach(i).x();
    double y = vertex(i).y() + reach(i).y();
    if (staysPut()) {
      return new Corner(x, y, this, i);
    }
    double centerX = (low.x() + high.x() + size.x()) / 2;
    double centerY = (low.y() + high.y() + size.y()) / 2;
    double dx = (x - centerX) * k;
    double dy = (y - centerY) * k;
    return new Corner(
        centerX + (dx * turn.x() - dy * turn.y()),
        centerY + (dx * turn.y() + dy * turn.x()),
        this,
        i);
  }

  ExactVector exact(int i) {
    ExactVector corner =
        ExactVector.of(vertex(i).x(), vertex(i).y()).plus(ExactVector.of(reach(i)));
    if (staysPut()) {
      return corner;
    }
    ExactVector center =
        ExactVector.of(low).plus(ExactVector.of(high)).plus(ExactVector.of(size)).times(HALF);
    ExactVector arm = corner.minus(center).times(Exact.of(k));
    return center.plus(arm.times(Exact.of(turn.x()))).plus(arm.turned().times(Exact.of(turn.y())));
  }

  private boolean staysPut() {
    return k == 1 && turn.x() == 1 && turn.y() == 0;
  }

  private Point vertex(int i) {
    return vertices.get(i % vertices.size());
  }

  private Vector2 reach(int i) {
    return reaches.get(i % reaches.size());
  }
}
