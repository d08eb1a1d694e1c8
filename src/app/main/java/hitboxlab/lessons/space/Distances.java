package hitboxlab.lessons.space;

import hitboxlab.geometry.Term;
import hitboxlab.geometry.Working;
import hitboxlab.lesson.Outcome;
import hitboxlab.lessons.pair.Diagrams;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Path;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.text.Text;
import hitboxlab.text.WorkingText;
import java.util.List;

/** Draws d, from A's center to B's center or nearest point, and the three legs that make it. */
final class Distances implements SpaceScene.Measures {
  @Override
  public void draw(Sketch sketch, Outcome outcome, FlatView view) {
    Facing facing = view.facing();
    Vec from = start(outcome);
    Vec to = end(outcome);
    Spot start = view.see(from);
    Spot end = view.see(to);
    Spot corner = new Spot(end.x(), start.y());
    sketch.figure(Path.line(start, corner, end), Ink.MEASURE, Look.THIN);
    sketch.line(start, end, Ink.MEASURE, Look.GUIDE);
    sketch.dot(start, Ink.A);
    sketch.dot(end, Ink.B);
    boolean meet = facing.seesHit(outcome.a(), outcome.b(), outcome.test());
    view.drawLamp(sketch, Text.of("view.meet"), meet);
    Text leg = WorkingText.equation(outcome.working(), facing.measured.distance());
    if (facing.measured == facing.across) {
      Spot outside = end.y() > start.y() ? Spot.UP : Spot.DOWN;
      sketch.note(start.towards(corner, 0.5), outside, leg, Ink.MEASURE);
    } else {
      Spot outside = end.x() < start.x() ? Spot.LEFT : Spot.RIGHT;
      sketch.note(corner.towards(end, 0.3), outside, leg, Ink.MEASURE);
    }
  }

  /** Two right triangles: dx and dy make a level diagonal, and that and dz make d. */
  @Override
  public void draw(Sketch sketch, Outcome outcome, OrbitView view) {
    Working working = outcome.working();
    Vec from = start(outcome);
    Vec to = end(outcome);
    Spot start = view.eye().see(from);
    Spot end = view.eye().see(to);
    Spot below = view.eye().see(Axis.Z.set(to, from.z()));
    Spot normal = end.minus(start).unit().turned();
    Spot towardLegs = below.minus(start);
    boolean legsThere = normal.x() * towardLegs.x() + normal.y() * towardLegs.y() > 1e-6;
    Spot outside = legsThere ? normal.times(-1) : normal;
    sketch.figure(Path.polygon(List.of(start, below, end)), Ink.MEASURE, Look.TINT);
    sketch.line(start, below, Ink.MEASURE, Look.GUIDE);
    sketch.line(start, end, Ink.MEASURE, Look.LINE);
    Term limit = working.comparisons().get(0).right();
    Vec reach = from.plus(to.minus(from).unit().times(limit.value().toDouble()));
    Spot lane = outside.times(view.camera().width() / 40);
    Spot limitEnd = view.eye().see(reach).plus(lane);
    sketch.ruler(start.plus(lane), limitEnd, Ink.LIMIT);
    Text limitText = WorkingText.equation(working, limit.symbol());
    sketch.label(start.plus(lane).towards(limitEnd, 0.2), outside, limitText, Ink.LIMIT);
    Text distance = WorkingText.equation(working, "d");
    sketch.label(start.towards(end, 0.85).plus(lane), outside, distance, Ink.MEASURE);
    Vec at = from;
    for (Axis axis : Axis.values()) {
      Vec next = axis.set(at, axis.of(to));
      if (!next.equals(at)) {
        view.line(sketch, at, next, Ink.MEASURE, Look.THIN);
        Spot middle = view.eye().see(at.towards(next, 0.5));
        sketch.note(middle, Spot.ZERO, Text.verbatim(axis.distance()), Ink.MEASURE);
      }
      at = next;
    }
    sketch.dot(start, Ink.A);
    sketch.dot(end, Ink.B);
  }

  private static Vec start(Outcome outcome) {
    return Solid.of(outcome.a(), 1).center();
  }

  private static Vec end(Outcome outcome) {
    Vec legs = Vec.ZERO;
    for (Axis axis : Axis.values()) {
      legs = axis.set(legs, Diagrams.value(outcome.working(), axis.distance()));
    }
    return start(outcome).plus(legs);
  }
}
