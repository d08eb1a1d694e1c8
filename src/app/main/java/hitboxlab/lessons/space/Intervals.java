package hitboxlab.lessons.space;

import hitboxlab.geometry.Step.Comparison;
import hitboxlab.geometry.Working;
import hitboxlab.lesson.Outcome;
import hitboxlab.lessons.pair.Side;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Path;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.text.Digits;
import hitboxlab.text.Text;
import hitboxlab.text.WorkingText;
import java.util.List;
import java.util.function.BiFunction;

/** Draws the stretch of each axis that each box covers, and a lamp for each axis. */
final class Intervals implements SpaceScene.Measures {
  /** The working's comparison for an axis. They come in the order x, y, z. */
  static Comparison along(Axis axis, Outcome outcome) {
    return outcome.working().comparisons().get(List.of(Axis.values()).indexOf(axis));
  }

  /** The intervals lie in lanes at the edge. The distance and its limit start at A's center. */
  @Override
  public void draw(Sketch sketch, Outcome outcome, FlatView view) {
    Axis axis = view.facing().measured;
    boolean level = axis == view.facing().across;
    Comparison comparison = along(axis, outcome);
    double unit = view.camera().height() / SpaceScene.FLOOR.h();
    double margin = view.facing() == Facing.SIDE ? SpaceScene.FLOOR.h() : 32 * unit;
    double first = level ? view.floor() + 3 * unit : margin;
    BiFunction<Double, Double, Spot> place =
        (value, lane) -> {
          Spot seen = view.see(axis.set(Vec.ZERO, value));
          double aside = first + lane * unit;
          return level ? new Spot(seen.x(), aside) : new Spot(aside, seen.y());
        };
    Solid a = Solid.of(outcome.a(), outcome.test().shrink());
    Solid b = Solid.of(outcome.b(), outcome.test().shrink());
    for (Side side : Side.values()) {
      Solid solid = side == Side.A ? a : b;
      double lane = side == Side.A ? 0 : 6;
      Spot low = place.apply(solid.low(axis), lane);
      Spot high = place.apply(solid.high(axis), lane + 2);
      Area box = view.outline(solid).bounds();
      sketch.line(box.nearest(low), low, side.ink(), Look.GUIDE);
      sketch.line(box.nearest(high), high, side.ink(), Look.GUIDE);
      sketch.figure(Path.box(Area.between(low, high)), side.ink(), Look.SOLID);
    }
    Spot from = view.see(a.center());
    Spot to = view.see(axis.set(a.center(), axis.of(b.center())));
    sketch.line(to, view.see(b.center()), Ink.MEASURE, Look.GUIDE);
    sketch.line(from, to, Ink.MEASURE, Look.LINE);
    Spot beside = (level ? Spot.DOWN : Spot.RIGHT).times(9 * unit);
    Spot along = from.equals(to) && !level ? Spot.UP : to.minus(from).unit();
    Spot reach = from.plus(along.times(comparison.right().value().toDouble()));
    sketch.ruler(from.plus(beside), reach.plus(beside), Ink.LIMIT);
    sketch.dot(from, Ink.A);
    sketch.dot(view.see(b.center()), Ink.B);
    view.drawLamp(sketch, question(comparison, outcome.working()), comparison.holds());
  }

  /** The same intervals lie along the room's three axes, with a lamp between their middles. */
  @Override
  public void draw(Sketch sketch, Outcome outcome, OrbitView view) {
    Solid a = Solid.of(outcome.a(), outcome.test().shrink());
    Solid b = Solid.of(outcome.b(), outcome.test().shrink());
    Eye eye = view.eye();
    for (Axis axis : Axis.values()) {
      Vec edge = view.nearEdge(axis);
      Vec outward = view.outward(axis);
      for (Side side : Side.values()) {
        Solid solid = side == Side.A ? a : b;
        Vec inner = edge.plus(outward.times(side == Side.A ? 3 : 9));
        Vec outer = inner.plus(outward.times(3));
        List<Vec> bar =
            List.of(
                axis.set(inner, solid.low(axis)),
                axis.set(inner, solid.high(axis)),
                axis.set(outer, solid.high(axis)),
                axis.set(outer, solid.low(axis)));
        sketch.figure(Path.polygon(eye.see(bar)), side.ink(), Look.SOLID);
      }
      Vec between = axis.set(edge, axis.of(a.center().towards(b.center(), 0.5)));
      Spot at = eye.see(between.plus(outward.times(13)));
      boolean lit = along(axis, outcome).holds();
      sketch.add(new Mark.Lamp(at, at.minus(eye.see(between)), Text.verbatim(axis.position), lit));
    }
  }

  private static Text question(Comparison comparison, Working working) {
    return Text.of(
        "equation",
        WorkingText.equation(working, comparison.left().symbol()),
        comparison.relation().sign(),
        Digits.faithfulTo(working).marked(comparison.right().value()));
  }
}
