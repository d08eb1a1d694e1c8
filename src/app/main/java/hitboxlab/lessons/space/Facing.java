package hitboxlab.lessons.space;

import hitboxlab.geometry.Box;
import hitboxlab.geometry.Circle;
import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Shape;
import hitboxlab.geometry.Sphere;
import java.util.Locale;

/** A way to look straight along one axis, which leaves the other two. */
enum Facing {
  FRONT(Axis.X, Axis.Z, Axis.Y, Axis.X),
  TOP(Axis.X, Axis.Y, Axis.Z, Axis.Y),
  /** From the left, so that y grows to the right. */
  SIDE(Axis.Y, Axis.Z, Axis.X, Axis.Z);

  final Axis across;
  final Axis upright;
  final Axis depth;

  /** Each axis is in two views. This is the one that this view puts numbers on. */
  final Axis measured;

  Facing(Axis across, Axis upright, Axis depth, Axis measured) {
    this.across = across;
    this.upright = upright;
    this.depth = depth;
    this.measured = measured;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether two solids hit once the axis that is looked along is left out. */
  boolean seesHit(Shape a, Shape b, HitTest test) {
    return test.hits(flattened(a), flattened(b));
  }

  private Shape flattened(Shape shape) {
    if (shape instanceof Sphere sphere) {
      Vec at = new Vec(sphere.x(), sphere.y(), sphere.z());
      return new Circle(across.of(at), upright.of(at), sphere.r());
    }
    Box box = (Box) shape;
    Vec at = new Vec(box.x(), box.y(), box.z());
    Vec size = new Vec(box.w(), box.h(), box.d());
    return new Rect(across.of(at), upright.of(at), across.of(size), upright.of(size));
  }
}
