package hitboxlab.lessons.games;

import hitboxlab.lesson.Input;
import hitboxlab.lesson.Mistake;
import hitboxlab.lesson.Outcome;
import hitboxlab.param.Group;
import hitboxlab.param.SwitchParam;
import hitboxlab.param.Values;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Path;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.picture.Sprite;
import hitboxlab.text.Text;
import java.util.List;
import java.util.Optional;

/** What the playable games share: how a game starts and ends, and how its test is shown. */
final class Arcade {
  static final SwitchParam HITBOXES = SwitchParam.on("hitboxes", Group.SHOW);

  /** The steps for which a finished game ignores clicks, so that a late one does not restart it. */
  static final int REST = 45;

  /** Where a game stands. */
  enum Phase {
    READY,
    PLAYING,
    OVER
  }

  private Arcade() {}

  static boolean asksToStart(Input input) {
    return !input.clicks().isEmpty() || input.tapped().contains(Input.Key.SPACE);
  }

  /** The pointer, if it has just moved or pressed. One that rests leaves the game to the keys. */
  static Optional<Spot> activePointer(Input input, Optional<Spot> before) {
    return input
        .pointer()
        .filter(at -> !input.clicks().isEmpty() || !before.equals(Optional.of(at)));
  }

  /** Rounds to hundredths, which keeps the numbers in the working short. */
  static double tidy(double value) {
    return Math.rint(value * 100) / 100;
  }

  static Spot tidy(Spot spot) {
    return new Spot(tidy(spot.x()), tidy(spot.y()));
  }

  static double clamp(double value, double low, double high) {
    return Math.max(low, Math.min(high, value));
  }

  /** One step of at most this length towards a target. */
  static double approach(double from, double target, double speed) {
    return tidy(clamp(target, from - speed, from + speed));
  }

  /** The listing of the mistake that is on, or else the right one. */
  static String listing(Values values) {
    return values.is(Mistake.KEY, Mistake.NONE) ? "right" : values.choice(Mistake.KEY);
  }

  /** Paper for text to stand on, so that it can be read over any art in any theme. */
  static void plate(Sketch sketch, Area area) {
    Path outline = Path.rounded(area, 14);
    sketch.figure(outline, Ink.PAPER, Look.FILLED);
    sketch.figure(outline, Ink.TEXT, Look.THIN);
  }

  /** A headline with lines of small print, on a plate that begins at this height. */
  static void notice(Sketch sketch, double top, Text headline, Text... lines) {
    Area area = new Area(130, top, 540, 66 + 26 * lines.length);
    plate(sketch, area);
    Spot middle = new Spot(area.center().x(), top + 32);
    sketch.add(new Mark.Banner(middle, 28, headline, Ink.TEXT));
    for (int i = 0; i < lines.length; i++) {
      sketch.add(new Mark.Banner(middle.plus(0, 36 + 26 * i), 18, lines[i], Ink.MUTED));
    }
  }

  /** A pale figure, which no label may cover. */
  static void ghost(Sketch sketch, Sprite sprite, Area area) {
    sketch.add(sprite.in(area, 0.5));
    keepClear(sketch, area);
  }

  /** Keeps labels off a piece of art. */
  static void keepClear(Sketch sketch, Area area) {
    sketch.add(pen -> pen.keepClear(pen.screen().toReal(area)));
  }

  /** Hatches what the hitboxes of a hit have in common. */
  static void overlap(Sketch sketch, Outcome outcome) {
    if (outcome.working().hit()) {
      double k = outcome.test().shrink();
      List<Path> outlines = List.of(Path.of(outcome.a(), k), Path.of(outcome.b(), k));
      sketch.add(new Mark.Hatch(outlines, Ink.HIT, -1, Look.LINE));
      sketch.figure(outlines.get(0), Ink.HIT, Look.HITBOX);
    }
  }
}
