package hitboxlab.text;

import hitboxlab.geometry.Box;
import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Point;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Shape;
import hitboxlab.geometry.Sphere;

/** A shape's numbers in words, for those who work from them or cannot see the picture. */
public final class ShapeText {
  private ShapeText() {}

  public static Text of(Shape shape) {
    if (shape instanceof Point p) {
      return Text.of("shape.point", p.x(), p.y());
    }
    if (shape instanceof Circle c) {
      return Text.of("shape.circle", c.x(), c.y(), c.r());
    }
    if (shape instanceof Rect r) {
      return Text.of("shape.rect", r.x(), r.y(), r.w(), r.h());
    }
    if (shape instanceof Sphere s) {
      return Text.of("shape.sphere", s.x(), s.y(), s.z(), s.r());
    }
    Box b = (Box) shape;
    return Text.of("shape.box", b.x(), b.y(), b.z(), b.w(), b.h(), b.d());
  }
}
