package hitboxlab.geometry;

import java.util.List;
import java.util.Locale;

/**
 * One direction, with the names that a working uses along it. Solids stand on the screen as on a
 * floor: y, which ran down, runs from back to front, and z is up.
 */
enum Axis {
  ACROSS("x", "w", "left", "right"),
  DOWN("y", "h", "top", "bottom"),
  FORWARD("y", "h", "back", "front"),
  UP("z", "d", "bottom", "top");

  private static final List<Axis> FLAT = List.of(ACROSS, DOWN);
  private static final List<Axis> SOLID = List.of(ACROSS, FORWARD, UP);

  final String position;
  final String extent;
  final String startEdge;
  final String endEdge;

  Axis(String position, String extent, String startEdge, String endEdge) {
    this.position = position;
    this.extent = extent;
    this.startEdge = startEdge;
    this.endEdge = endEdge;
  }

  static List<Axis> of(Shape shape) {
    return Shapes.isSolid(shape) ? SOLID : FLAT;
  }

  /** A name for something along it, such as nearX. */
  String symbol(String stem) {
    return stem + position.toUpperCase(Locale.ROOT);
  }

  /** Where a rectangle or a box begins, or any other shape's center. A flat shape lies at z = 0. */
  double start(Shape shape) {
    if (shape instanceof Rect rect) {
      return pick(rect.x(), rect.y(), 0);
    }
    if (shape instanceof Circle circle) {
      return pick(circle.x(), circle.y(), 0);
    }
    if (shape instanceof Point point) {
      return pick(point.x(), point.y(), 0);
    }
    if (shape instanceof Sphere sphere) {
      return pick(sphere.x(), sphere.y(), sphere.z());
    }
    Box box = (Box) shape;
    return pick(box.x(), box.y(), box.z());
  }

  /** The length of a rectangle or a box. Any other shape stands for its center, and has none. */
  double size(Shape shape) {
    if (shape instanceof Rect rect) {
      return pick(rect.w(), rect.h(), 0);
    }
    return shape instanceof Box box ? pick(box.w(), box.h(), box.d()) : 0;
  }

  private double pick(double x, double y, double z) {
    return this == ACROSS ? x : this == UP ? z : y;
  }
}
