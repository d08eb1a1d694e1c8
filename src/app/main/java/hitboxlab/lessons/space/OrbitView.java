package hitboxlab.lessons.space;

import hitboxlab.geometry.Role;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Handle;
import hitboxlab.lesson.View;
import hitboxlab.param.Group;
import hitboxlab.param.NumberParam;
import hitboxlab.param.Values;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Path;
import hitboxlab.picture.Pen;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The room in perspective. Dragging its background walks round it. */
record OrbitView(Camera camera, Eye eye) {
  private static final Group GROUP = Group.of("orbit", Role.PLAIN);
  static final NumberParam TURN = NumberParam.of("turn", GROUP, -180, 180).startingAt(24);
  static final NumberParam TILT = NumberParam.of("tilt", GROUP, 0, 90).startingAt(24);

  private static final Vec ROOM = new Vec(SpaceScene.FLOOR.w(), SpaceScene.FLOOR.h(), 120);
  private static final double TILE = 20;
  private static final double DEGREES_ACROSS = 160;

  static OrbitView of(Values values) {
    double size = 1.2 * values.number(Camera.VIRTUAL_WIDTH.key());
    Spot middle = new Spot(size / 2, size * 0.54);
    Eye eye = Eye.of(values.number(TURN.key()), values.number(TILT.key()), middle);
    return new OrbitView(Camera.fixed(size, size), eye);
  }

  /** The floor, the shadows on it and the solids, from back to front. */
  List<Mark> room(Shading shading) {
    Sketch sketch = new Sketch();
    Solid a = shading.first();
    Solid b = shading.second();
    if (Math.min(a.low(Axis.Z), b.low(Axis.Z)) < 0) {
      shading.patches(true).forEach(sketch::add);
      Path everything = Path.box(everywhere());
      sketch.add(pen -> veil(pen, everything));
    }
    drawFloor(sketch);
    drawShadow(sketch, a, Ink.A);
    drawShadow(sketch, b, Ink.B);
    boolean postIsNear = eye.isNear(Vec.ZERO);
    drawAxis(sketch, Axis.X);
    drawAxis(sketch, Axis.Y);
    if (!postIsNear) {
      drawAxis(sketch, Axis.Z);
    }
    shading.patches(false).forEach(sketch::add);
    shading.drawEdges(sketch);
    if (postIsNear) {
      drawAxis(sketch, Axis.Z);
    }
    Text caption = Text.of("view.orbit");
    sketch.add(
        pen -> {
          Spot corner = pen.screen().toVirtual(pen.window().corner().plus(1, 1));
          new Mark.Note(corner, Spot.ZERO, caption, Ink.TEXT).draw(pen);
        });
    return sketch.marks();
  }

  void line(Sketch sketch, Vec from, Vec to, Ink ink, Look look) {
    sketch.line(eye.see(from), eye.see(to), ink, look);
  }

  /**
   * A point on an edge of the room that runs along an axis and is clear of the solids: a near edge
   * of the floor, or the upright edge that is leftmost in the picture.
   */
  Vec nearEdge(Axis axis) {
    Vec way = axis == Axis.Z ? eye.right().times(-1) : outward(axis);
    return new Vec(way.x() > 0 ? ROOM.x() : 0, way.y() > 0 ? ROOM.y() : 0, 0);
  }

  /** The direction in which there is space to draw beside that edge. */
  Vec outward(Axis axis) {
    return switch (axis) {
      case X -> new Vec(0, Math.copySign(1, eye.right().x()), 0);
      case Y -> new Vec(Math.copySign(1, -eye.right().y()), 0, 0);
      case Z -> eye.right();
    };
  }

  /** A solid stays under the pointer, and as far from the eye as it was. */
  Handle handle(SolidBody body, Values values, double k) {
    Solid solid = Solid.of(body.shape(values), Math.max(1, k));
    Vec from = body.position(values);
    return new Handle(
        "orbit-" + body.side().key("x"),
        Handle.Kind.BODY,
        body.side().ink(),
        solid.outline(eye).path(),
        Spot.ZERO,
        (v, shift) -> {
          Vec to = from.plus(eye.move(solid.center(), shift));
          return body.moved(body.moved(body.moved(v, Axis.X, to), Axis.Y, to), Axis.Z, to);
        });
  }

  /** The background can be grabbed anywhere. The smaller outline shows when the keys have it. */
  List<Handle> turners(Values values) {
    double turn = values.number(TURN.key());
    double tilt = values.number(TILT.key());
    double rate = Math.max(0.1, DEGREES_ACROSS / camera.width());
    BiFunction<Values, Spot, Values> walk =
        (v, shift) ->
            v.with(TURN.key(), tenths(Math.IEEEremainder(turn - shift.x() * rate, 360)))
                .with(TILT.key(), tenths(tilt + shift.y() * rate));
    return Stream.of(everywhere(), camera.stage().grown(-camera.width() / 12))
        .map(a -> new Handle("orbit", Handle.Kind.BODY, Ink.TEXT, Path.box(a), Spot.ZERO, walk))
        .toList();
  }

  View view(Sketch sketch, List<Handle> handles) {
    Area slot = new Area(FlatView.SHARE_OF_WIDTH, 0, 1 - FlatView.SHARE_OF_WIDTH, 1);
    return new View(slot, camera, sketch.marks(), handles);
  }

  private Area everywhere() {
    return camera.stage().grown(4 * camera.width());
  }

  /** What is under the floor shows faintly through it. */
  private static void veil(Pen pen, Path path) {
    pen.easel().surface().fill(pen.toReal(path), pen.easel().palette().argb(Ink.PAPER, 0.7));
  }

  private void drawFloor(Sketch sketch) {
    List<List<Spot>> lines = new ArrayList<>();
    for (Axis axis : List.of(Axis.X, Axis.Y)) {
      for (int i = 0; i * TILE <= axis.of(ROOM); i++) {
        Vec far = axis.set(Axis.Z.set(ROOM, 0), i * TILE);
        lines.add(eye.see(List.of(axis.set(Vec.ZERO, i * TILE), far)));
      }
    }
    Path floor = Convex.around(lines.stream().flatMap(List::stream).toList()).path();
    sketch.figure(floor, Ink.MUTED, Look.TINT);
    sketch.figure(new Path(lines, false), Ink.MUTED, Look.FAINT);
  }

  /** Straight below the solid, with a plumb line, so that its height can be seen. */
  private void drawShadow(Sketch sketch, Solid solid, Ink ink) {
    List<Vec> girth = solid.section(new Plane(solid.center(), Axis.Z.direction()));
    Path shadow = Convex.around(girth.stream().map(p -> eye.see(Axis.Z.set(p, 0))).toList()).path();
    sketch.figure(shadow, Ink.TEXT, Look.TINT);
    sketch.figure(shadow, ink, Look.TINT);
    if (solid.low(Axis.Z) > 0) {
      List<Vec> tops = solid instanceof Ball ? List.of(solid.center()) : girth;
      tops.stream()
          .distinct()
          .forEach(top -> line(sketch, Axis.Z.set(top, 0), top, ink, Look.GUIDE));
    }
  }

  private void drawAxis(Sketch sketch, Axis axis) {
    Vec end = axis.set(Vec.ZERO, axis.of(ROOM));
    line(sketch, Vec.ZERO, end, Ink.MUTED, Look.THIN);
    Spot outward = eye.see(end).minus(eye.see(Vec.ZERO));
    sketch.label(eye.see(end), outward, Text.verbatim(axis.position), Ink.MUTED);
  }

  private static double tenths(double degrees) {
    return Math.rint(degrees * 10) / 10;
  }
}
