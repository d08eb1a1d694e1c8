package hitboxlab.lessons.first;

import hitboxlab.geometry.Rect;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Path;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.text.Text;
import java.util.List;

/** Draws a device with the game's title screen on it. */
final class DevicePicture {
  private static final Area BANNER = new Area(40, 40, 400, 110);

  private DevicePicture() {}

  static void draw(Sketch sketch, Device device, Rect button, boolean chosen) {
    Area page = device.page();
    Area real = device.screen().real();
    Area canvas = new Area(page.x() + real.x(), page.y() + real.y(), real.w(), real.h());
    sketch.figure(Path.rounded(page.grown(36), 50), chosen ? Ink.TEXT : Ink.GRID, Look.FILLED);
    sketch.figure(Path.box(page), Ink.PAPER, Look.FILLED);
    sketch.figure(Path.box(canvas), Ink.MUTED, Look.TINT);
    Area game = Area.between(device.toDesk(Spot.ZERO), device.toDesk(farCorner(device)));
    sketch.add(new Mark.Clipped(canvas.shared(game), game(device, button)));

    Spot above = new Spot(page.center().x(), page.y() - 30);
    Text caption = Text.of("device", device.width(), device.screen().scale());
    if (chosen) {
      sketch.label(above, Spot.UP, caption, Ink.TEXT);
    } else {
      sketch.note(above, Spot.UP, caption, Ink.MUTED);
    }
    if (device.screen().scale() >= 1 && canvas.contains(device.toDesk(BANNER.center()))) {
      sketch.note(
          device.toDesk(BANNER.center()), Spot.ZERO, Text.verbatim(BANNER.w()), Ink.MEASURE);
    }
  }

  private static Spot farCorner(Device device) {
    return new Spot(device.screen().width(), device.screen().height());
  }

  private static List<Mark> game(Device device, Rect button) {
    Sketch game = new Sketch();
    Painter paint = (path, ink, look) -> game.figure(path.mapped(device::toDesk), ink, look);
    Path sky = Path.box(new Area(0, 0, 800, 500));
    paint.figure(sky, Ink.PAPER, Look.FILLED);
    paint.figure(sky, Ink.A, Look.TINT);
    paint.figure(Path.circle(new Spot(690, 100), 52), Ink.PAPER, Look.FILLED);
    paint.figure(Path.circle(new Spot(130, 560), 260), Ink.LIMIT, Look.TINT);
    paint.figure(Path.circle(new Spot(400, 640), 290), Ink.LIMIT, Look.TINT);
    paint.figure(Path.box(new Area(0, 420, 800, 80)), Ink.LIMIT, Look.WASH);
    for (int life = 0; life < 3; life++) {
      paint.figure(heart(new Spot(50 + 55 * life, 472)), Ink.HIT, Look.FILLED);
    }
    paint.figure(Path.box(BANNER), Ink.PAPER, Look.FILLED);
    paint.figure(Path.box(BANNER), Ink.MEASURE, Look.WASH);
    Area face = Path.of(button, 1).bounds();
    double size = Math.min(face.w(), face.h()) / 4;
    Spot middle = face.center();
    List<Spot> play =
        List.of(
            middle.plus(size, 0), middle.plus(-size * 0.7, size), middle.plus(-size * 0.7, -size));
    paint.figure(Path.box(face), Ink.PAPER, Look.FILLED);
    paint.figure(Path.box(face), Ink.B, Look.SOLID);
    paint.figure(Path.polygon(play), Ink.B, Look.FILLED);
    return game.marks();
  }

  private interface Painter {
    void figure(Path path, Ink ink, Look look);
  }

  private static Path heart(Spot center) {
    return Path.circle(Spot.ZERO, 20)
        .mapped(s -> center.plus(s.x(), s.y() * 0.75 - 0.6 * Math.abs(s.x()) + 6));
  }
}
