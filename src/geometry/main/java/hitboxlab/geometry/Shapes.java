package hitboxlab.geometry;

import hitboxlab.geometry.GeometryException.Reason;

/** What the tests ask of a shape, so that one test serves a flat shape and its solid twin. */
final class Shapes {
  private Shapes() {}

  static boolean isSolid(Shape shape) {
    return shape instanceof Sphere || shape instanceof Box;
  }

  /** Whether it is a rectangle or a box. */
  static boolean isBlock(Shape shape) {
    return shape instanceof Rect || shape instanceof Box;
  }

  /** The radius of a circle or a sphere, and 0 for any other shape. */
  static double radius(Shape shape) {
    if (shape instanceof Circle circle) {
      return circle.r();
    }
    return shape instanceof Sphere sphere ? sphere.r() : 0;
  }

  static void requireSameSpace(Shape a, Shape b) {
    if (isSolid(a) != isSolid(b)) {
      throw new GeometryException(Reason.FLAT_AND_SOLID, "dimensions", isSolid(b) ? 3 : 2);
    }
  }

  /** Whether its edges may be slanted, so that it is tested by its {@link PlacedOutline}. */
  static boolean isSlanted(Shape shape) {
    return shape instanceof Segment || keepsOutline(shape);
  }

  static boolean keepsOutline(Shape shape) {
    return shape instanceof Polygon || shape instanceof Rotated;
  }

  static Shape moved(Shape shape, double dx, double dy) {
    if (shape instanceof Rotated rotated) {
      return new Rotated(moved(rotated.shape(), dx, dy), rotated.degrees());
    }
    if (shape instanceof Polygon polygon) {
      return new Polygon(polygon.vertices().stream().map(p -> (Point) moved(p, dx, dy)).toList());
    }
    if (shape instanceof Segment s) {
      return new Segment(
          Exact.sum(s.x1(), dx),
          Exact.sum(s.y1(), dy),
          Exact.sum(s.x2(), dx),
          Exact.sum(s.y2(), dy));
    }
    double x = Exact.sum(Axis.ACROSS.start(shape), dx);
    double y = Exact.sum(Axis.DOWN.start(shape), dy);
    if (shape instanceof Rect rect) {
      return new Rect(x, y, rect.w(), rect.h());
    }
    if (shape instanceof Box box) {
      return new Box(x, y, box.z(), box.w(), box.h(), box.d());
    }
    if (shape instanceof Sphere sphere) {
      return new Sphere(x, y, sphere.z(), sphere.r());
    }
    return shape instanceof Circle circle ? new Circle(x, y, circle.r()) : new Point(x, y);
  }
}
