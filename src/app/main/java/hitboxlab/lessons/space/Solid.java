package hitboxlab.lessons.space;

import hitboxlab.geometry.Box;
import hitboxlab.geometry.Shape;
import hitboxlab.geometry.Sphere;
import java.util.ArrayList;
import java.util.List;

/** A sphere or a box as something to draw. Verdicts never come from here, but from geometry. */
sealed interface Solid permits Ball, Block {
  /** What is thinner than this is not drawn. */
  double HAIR = 1e-6;

  /** A sphere or a box, scaled by k about its center. */
  static Solid of(Shape shape, double k) {
    if (shape instanceof Sphere s) {
      return new Ball(new Vec(s.x(), s.y(), s.z()), s.r() * k);
    }
    Box box = (Box) shape;
    Vec half = new Vec(box.w(), box.h(), box.d()).times(0.5);
    return new Block(new Vec(box.x(), box.y(), box.z()).plus(half), half.times(k));
  }

  Vec center();

  /** How far it reaches from its center along each axis. */
  Vec half();

  /** Its point that is nearest to a position. */
  Vec nearest(Vec position);

  /** Whether it stands between a position and the eye. */
  boolean hides(Vec position, Eye eye);

  /** Points of it that include the corners of its outline. */
  List<Vec> rim(Eye eye);

  /** Points round the edge of the cut that a plane makes in it. */
  List<Vec> section(Plane plane);

  /** The lines that are drawn on it, in short pieces. */
  List<List<Vec>> lines(Eye eye);

  default double low(Axis axis) {
    return axis.of(center()) - axis.of(half());
  }

  default double high(Axis axis) {
    return axis.of(center()) + axis.of(half());
  }

  default Convex outline(Eye eye) {
    return Convex.around(eye.see(rim(eye)));
  }

  /** The outline of its part that is in front of a plane. */
  default Convex outline(Eye eye, Plane plane) {
    List<Vec> points = new ArrayList<>(section(plane));
    rim(eye).stream().filter(point -> plane.height(point) > HAIR).forEach(points::add);
    return Convex.around(eye.see(points));
  }
}
