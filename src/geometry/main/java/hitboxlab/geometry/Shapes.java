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
}
