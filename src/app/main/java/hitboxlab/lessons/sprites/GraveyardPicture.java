package hitboxlab.lessons.sprites;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Shape;
import hitboxlab.geometry.Working;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Mistake;
import hitboxlab.lesson.Outcome;
import hitboxlab.lessons.pair.Diagrams;
import hitboxlab.lessons.pair.HitMap;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.lessons.pair.Shrunk;
import hitboxlab.lessons.sprites.Volley.Bullet;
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
import hitboxlab.text.WorkingText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws the zombie's lesson: the game, and over it what the test sees. */
final class GraveyardPicture {
  private static final Mark BACKDROP = Sprite.load("graveyard").in(Camera.SMALL_STAGE);
  private static final Sprite PELLET = Sprite.load("pellet");
  private static final Spot CAPTION = new Spot(165, 22);

  private final Sketch sketch = new Sketch();
  private final List<Frame.Key> legend = new ArrayList<>();
  private final Graveyard yard;
  private final Values values;
  private final double k;

  GraveyardPicture(Graveyard yard, Values values, Optional<Outcome> outcome, Camera camera) {
    this.yard = yard;
    this.values = values;
    this.k = Shrunk.test(values).shrink();
    sketch.add(BACKDROP);
    maps();
    yard.zombie().draw(sketch);
    sketch.label(
        CAPTION,
        Spot.ZERO,
        yard.hits() == 0 ? Text.of("yard.fire") : Text.of("yard.hits", yard.hits()),
        yard.hits() == 0 ? Ink.TEXT : Ink.HIT);
    scars();
    sight();
    if (values.isOn("hitboxes")) {
      standIn();
      outcome.ifPresent(pair -> measures(pair, camera));
    }
    bullets();
  }

  List<Mark> marks() {
    return sketch.marks();
  }

  List<Frame.Key> legend() {
    return List.copyOf(legend);
  }

  /** The maps move with him in every step, so they are drawn from outlines and not traced. */
  private void maps() {
    Text moving = Text.of("legend.bullet");
    Path right = reach(yard.zombie());
    Zombie tested = Graveyard.tested(yard.zombie(), values);
    if (values.isOn(HitMap.SWITCH)) {
      sketch.figure(right, Ink.REGION, Look.WASH);
      legend.add(new Frame.Key(Ink.REGION, 0, Text.of("legend.hit", moving)));
    }
    if (values.is(Mistake.KEY, Graveyard.LEFT_BEHIND)) {
      Path wrong = reach(tested);
      hatch(wrong, right, new Frame.Key(Ink.FALSE_HIT, 1, Text.of("legend.false", moving)));
      hatch(right, wrong, new Frame.Key(Ink.MISSED_HIT, -1, Text.of("legend.missed", moving)));
    }
  }

  /** Where a bullet's center hits: the stand-in, grown all round by the bullet's radius. */
  private Path reach(Zombie zombie) {
    Shape standIn = zombie.standIn(values);
    double r = values.number("r2") * k;
    Area grown = Path.of(standIn, k).bounds().grown(r);
    return Path.rounded(grown, standIn instanceof Rect ? r : grown.w());
  }

  private void hatch(Path inside, Path outside, Frame.Key key) {
    List<Spot> all = Path.box(Camera.SMALL_STAGE.grown(200)).runs().get(0);
    Path rest = new Path(List.of(all, outside.runs().get(0)), true);
    sketch.add(new Mark.Hatch(List.of(inside, rest), key.ink(), key.slope(), Look.THIN));
    sketch.figure(inside, key.ink(), Look.THIN);
    legend.add(key);
  }

  private void scars() {
    Spot shift = Graveyard.tested(yard.zombie(), values).shift();
    yard.scars().forEach(scar -> sketch.add(new Mark.Dot(scar.plus(shift), Ink.HIT, 3.2)));
    if (!yard.scars().isEmpty()) {
      legend.add(new Frame.Key(Ink.HIT, 0, Text.of("legend.scars")));
    }
  }

  private void sight() {
    Spot at = yard.sight().at();
    for (Spot way : List.of(Spot.UP, Spot.DOWN, Spot.LEFT, Spot.RIGHT)) {
      sketch.line(at.plus(way.times(4)), at.plus(way.times(9)), Ink.B, Look.LINE);
    }
    sketch.add(pen -> pen.keepClear(pen.screen().toReal(Area.around(at, 18, 18))));
    sketch.note(at.plus(9, 0), Spot.RIGHT, Text.of("yard.sight", at.x(), at.y()), Ink.B);
  }

  private void standIn() {
    Zombie zombie = yard.zombie();
    Area box = zombie.box();
    Path outline = Path.of(zombie.standIn(values), k);
    sketch.figure(Path.box(box), Ink.MUTED, Look.GUIDE);
    sketch.figure(outline, Ink.A, Look.HITBOX);
    sketch.note(
        new Spot(box.x(), box.bottom()),
        Spot.LEFT,
        Text.of("yard.picture", zombie.picture() + 1, Zombie.PICTURES),
        Ink.MUTED);
    if (values.is(Mistake.KEY, Graveyard.LEFT_BEHIND)) {
      Path left = Path.of(Zombie.AT_HOME.standIn(values), k);
      sketch.figure(left, Ink.FALSE_HIT, Look.HITBOX);
      Spot top = new Spot(left.bounds().center().x(), left.bounds().y());
      sketch.label(top, Spot.UP, Text.of("yard.left-behind"), Ink.FALSE_HIT);
    }
  }

  private void measures(Outcome outcome, Camera camera) {
    Working working = outcome.working();
    Spot bullet = PairScene.center(outcome.b());
    List<Path> outlines = List.of(Path.of(outcome.a(), k), Path.of(outcome.b(), k));
    sketch.figure(outlines.get(1), Ink.B, Look.HITBOX);
    sketch.add(new Mark.Hatch(outlines, Ink.HIT, -1, Look.THIN));
    if (outcome.a() instanceof Circle) {
      Spot center = PairScene.center(outcome.a());
      Diagrams.distance(sketch, center, bullet, working, camera);
      sketch.dot(center, Ink.A);
    } else {
      Spot near = new Spot(Diagrams.value(working, "nearX"), Diagrams.value(working, "nearY"));
      sketch.line(near, bullet, Ink.MEASURE, Look.LINE);
      sketch.label(
          near.towards(bullet, 0.5), Spot.UP, WorkingText.equation(working, "d"), Ink.MEASURE);
      sketch.dot(near, Ink.A);
    }
  }

  private void bullets() {
    double size = 2 * values.number("r2");
    for (Bullet ghost : yard.ghosts().flying()) {
      sketch.figure(Path.circle(ghost.at(), size / 2), Ink.MUTED, Look.THIN);
    }
    for (Bullet bullet : yard.bullets().flying()) {
      sketch.add(PELLET.in(Area.around(bullet.at(), size, size)));
      if (bullet.skipped()) {
        sketch.note(bullet.at().plus(size, 0), Spot.RIGHT, Text.of("yard.skipped"), Ink.MISSED_HIT);
      }
    }
    for (Bullet bullet : yard.bullets().landed()) {
      sketch.add(PELLET.in(Area.around(bullet.at(), size, size)));
    }
    if (values.is(Mistake.KEY, Graveyard.FORWARD_LOOP)) {
      legend.add(new Frame.Key(Ink.MUTED, 0, Text.of("legend.ghosts")));
      legend.add(new Frame.Key(Ink.MISSED_HIT, 0, Text.of("legend.skips", yard.bullets().skips())));
    }
  }
}
