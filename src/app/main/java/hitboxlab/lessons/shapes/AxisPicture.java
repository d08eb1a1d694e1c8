package hitboxlab.lessons.shapes;

import static hitboxlab.lessons.shapes.Outlines.corners;
import static hitboxlab.lessons.shapes.Outlines.dot;
import static hitboxlab.lessons.shapes.Outlines.most;
import static hitboxlab.lessons.shapes.Outlines.spot;

import hitboxlab.geometry.Push;
import hitboxlab.geometry.Shadows;
import hitboxlab.geometry.Verdict;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Outcome;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Path;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spoiler;
import hitboxlab.picture.Spot;
import hitboxlab.text.Digits;
import hitboxlab.text.Text;
import hitboxlab.text.WorkingText;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/** One axis, laid beside two shapes, with the shadow of each on it. */
final class AxisPicture {
  private final Outcome outcome;
  private final Shadows axis;
  private final double unit;
  private final double far;
  private final Spot along;
  private final List<Spot> a;
  private final List<Spot> b;

  /** The way that the light goes, from the shapes to the axis. */
  private final Spot light;

  /** How far in that direction the axis lies. */
  private final double offset;

  AxisPicture(Outcome outcome, Shadows axis, Camera camera) {
    this.outcome = outcome;
    this.axis = axis;
    this.unit = camera.unit();
    this.far = 2 * camera.width();
    this.along = spot(axis.direction());
    this.a = corners(outcome.a(), outcome.test().shrink());
    this.b = corners(outcome.b(), outcome.test().shrink());
    Area room =
        new Area(0, 0, camera.width(), ShapeScene.lampLevel(camera) - 12 * unit).grown(-30 * unit);
    Spot left = along.turned();
    Spot right = left.times(-1);
    this.light = spill(left, room) < spill(right, room) ? left : right;
    this.offset = beyond(light);
  }

  private double beyond(Spot direction) {
    return Math.max(most(a, direction), most(b, direction)) + 26 * unit;
  }

  /**
   * How far the shadows would be out of view with the axis on this side. Below is a little better.
   */
  private double spill(Spot direction, Area room) {
    return DoubleStream.of(axis.minA(), axis.maxA(), axis.minB(), axis.maxB())
            .mapToObj(t -> along.times(t).plus(direction.times(beyond(direction))))
            .mapToDouble(end -> end.distanceTo(room.nearest(end)))
            .sum()
        - 20 * unit * direction.y();
  }

  /** A place on the axis, or some pixels beyond it. */
  private Spot at(double position, double pixels) {
    return along.times(position).plus(light.times(offset + pixels * unit));
  }

  Mark shadows(int number) {
    Sketch sketch = new Sketch();
    double start = Math.min(axis.minA(), axis.minB());
    double end = Math.max(axis.maxA(), axis.maxB());
    // The ends that face each other: across the gap, or across the shorter way out.
    boolean aFirst = axis.minB() - axis.maxA() >= axis.minA() - axis.maxB();
    double endOfA = aFirst ? axis.maxA() : axis.minA();
    double endOfB = aFirst ? axis.minB() : axis.maxB();
    boolean gap = axis.verdict() == Verdict.APART;
    if (gap) {
      Spot middle = at((endOfA + endOfB) / 2, 0);
      sketch.figure(
          Outlines.strip(middle, middle.minus(light.times(far)), axis.gap()), Ink.LIMIT, Look.TINT);
    }
    sketch.line(at(start - far, 0), at(end + far, 0), Ink.MEASURE, Look.THIN);
    shadow(sketch, a, axis.minA(), axis.maxA(), -5, Ink.A);
    shadow(sketch, b, axis.minB(), axis.maxB(), 5, Ink.B);
    sketch.figure(
        Outlines.strip(spot(axis.from()), spot(axis.to()), 5 * unit), Ink.MEASURE, Look.FILLED);

    Ink ink = gap ? Ink.LIMIT : Ink.HIT;
    Text size =
        Text.of(
            "shadows." + WorkingText.word(axis.verdict()),
            Digits.USUAL.marked(Math.abs(axis.gap())));
    sketch.ruler(at(endOfA, 18), at(endOfB, 18), ink);
    sketch.label(at((endOfA + endOfB) / 2, 22), light, size, ink);
    boolean falls = along.y() > 0;
    Spot top = falls ? at(start - 14 * unit, 0) : at(end + 14 * unit, 0);
    sketch.label(
        top,
        along.times(falls ? -1 : 1),
        Text.of("axis.name", number, axis.owner().name()),
        Ink.MEASURE);
    return new Spoiler(sketch.marks());
  }

  private void shadow(
      Sketch sketch, List<Spot> corners, double min, double max, double lane, Ink ink) {
    Comparator<Spot> order = Comparator.comparingDouble(corner -> dot(corner, along));
    sketch.line(Collections.min(corners, order), at(min, lane), ink, Look.GUIDE);
    sketch.line(Collections.max(corners, order), at(max, lane), ink, Look.GUIDE);
    sketch.figure(Outlines.strip(at(min, lane), at(max, lane), 8 * unit), ink, Look.FILLED);
  }

  /** Where A would be after the shortest push, and an arrow from its corner that is deepest in. */
  Mark push(Push push) {
    Sketch sketch = new Sketch();
    Spot normal = spot(push.normal());
    Spot from = Collections.min(a, Comparator.comparingDouble(corner -> dot(corner, normal)));
    Spot to = from.plus(spot(push.offset()));
    Spot back = to.minus(normal.times(Math.min(10 * unit, push.depth())));
    Spot wing = normal.turned().times(5 * unit);
    sketch.figure(Path.of(push.moved(), outcome.test().shrink()), Ink.A, Look.GUIDE);
    sketch.line(from, back, Ink.TEXT, Look.LINE);
    sketch.figure(
        Path.polygon(List.of(to, back.plus(wing), back.minus(wing))), Ink.TEXT, Look.FILLED);
    sketch.label(
        from, normal.times(-1), Text.of("pushed", Digits.USUAL.marked(push.depth())), Ink.TEXT);
    return new Spoiler(sketch.marks());
  }
}
