package hitboxlab.lessons.further.touching;

import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Relation;
import hitboxlab.geometry.Shape;
import hitboxlab.geometry.Verdict;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Handle;
import hitboxlab.lesson.Outcome;
import hitboxlab.lesson.View;
import hitboxlab.lessons.pair.Body;
import hitboxlab.lessons.pair.Side;
import hitboxlab.param.Group;
import hitboxlab.param.NumberParam;
import hitboxlab.param.Values;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Ledger;
import hitboxlab.picture.Look;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Path;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.picture.Sprite;
import hitboxlab.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tiles that share their edges, with a gap one tile wide. B is the tile to the left of the gap. */
final class TileFloor {
  static final Body.RectBody A = new Body.RectBody(Side.A);
  static final Body.RectBody B = new Body.RectBody(Side.B);

  private static final Sprite TILE = Sprite.load("tile-wall");
  private static final Sprite WALKER = Sprite.load("walker");
  private static final int FIRST_COLUMN = -2;
  private static final int LAST_COLUMN = 4;

  private TileFloor() {}

  static List<NumberParam> params(Predicate<Values> shown) {
    List<NumberParam> params = new ArrayList<>(A.sizes(Side.A.group("rect").onlyWhen(shown)));
    params.addAll(B.sizes(Side.B.group("rect").onlyWhen(shown)));
    Group positions = Group.POSITIONS.onlyWhen(shown);
    for (Side side : Side.values()) {
      side.position()
          .forEach(p -> params.add(NumberParam.of(p.key(), positions, p.min(), p.max())));
    }
    return params;
  }

  /** How many of the tiles A hits. */
  static long hits(Outcome outcome, HitTest test) {
    return tiles((Rect) outcome.b()).stream().filter(tile -> test.hits(outcome.a(), tile)).count();
  }

  static View view(Outcome outcome, Values values) {
    Camera camera = Camera.over(Camera.USUAL_STAGE, values);
    Path a = Path.of(outcome.a(), 1);
    Path b = Path.of(outcome.b(), 1);
    double k = outcome.test().shrink();
    List<Shape> tiles = tiles((Rect) outcome.b());
    Sketch sketch = new Sketch();
    for (Shape tile : tiles) {
      sketch.add(TILE.in(Path.of(tile, 1).bounds()));
    }
    sketch.figure(Path.of(outcome.a(), k), Ink.A, Look.SOLID);
    Area box = a.bounds();
    double scale = Math.min(box.w() / WALKER.width(), box.h() / WALKER.height());
    sketch.add(
        WALKER.in(Area.around(box.center(), WALKER.width() * scale, WALKER.height() * scale)));
    sketch.figure(Path.of(outcome.b(), k), Ink.B, Look.SOLID);
    tiles.forEach(tile -> contact(sketch, outcome, tile, camera.unit()));
    sketch.label(box.corner(), Spot.LEFT, Text.verbatim("A"), Ink.A);
    sketch.label(
        b.bounds().center().plus(0, b.bounds().h() / 4), Spot.ZERO, Text.verbatim("B"), Ink.B);
    sketch.add(table(outcome, camera.unit()));

    List<Handle> handles = new ArrayList<>();
    handles.add(Handle.body("x1", "y1", Ink.A, a, values));
    handles.add(Handle.body("x2", "y2", Ink.B, b, values));
    handles.addAll(A.grips(A.shape(values)));
    return View.whole(camera, sketch.marks(), handles);
  }

  /** Tiles are laid by exact sums, so that there is never a crack between two. */
  private static List<Shape> tiles(Rect b) {
    List<Shape> tiles = new ArrayList<>();
    for (int column = FIRST_COLUMN; column <= LAST_COLUMN; column++) {
      Shape tile = b;
      for (int i = 0; i < Math.abs(column); i++) {
        tile = tile.movedBy(Integer.signum(column) * b.w(), 0);
      }
      if (column != 1) {
        tiles.add(tile);
      }
      tiles.add(tile.movedBy(0, b.h()));
    }
    return tiles;
  }

  /** What A shares with a tile: an area, a stretch of edge or one corner. */
  private static void contact(Sketch sketch, Outcome outcome, Shape tile, double unit) {
    Verdict verdict = outcome.test().verdict(outcome.a(), tile);
    if (verdict == Verdict.APART) {
      return;
    }
    Path a = Path.of(outcome.a(), outcome.test().shrink());
    Path other = Path.of(tile, outcome.test().shrink());
    Area shared = a.bounds().shared(other.bounds());
    if (verdict == Verdict.OVERLAPPING) {
      sketch.add(new Mark.Hatch(List.of(a, other), Ink.HIT, -1, Look.THIN));
    } else if (shared.w() + shared.h() < unit) {
      sketch.add(new Mark.Dot(shared.center(), Ink.MEASURE, 6));
    } else {
      sketch.figure(Path.box(shared.grown(2.5 * unit)), Ink.MEASURE, Look.FILLED);
    }
    boolean hit = outcome.test().hits(outcome.a(), tile);
    Text answer = Text.of(hit ? "verdict.hit" : "verdict.miss");
    sketch.add(new Mark.Lamp(other.bounds().center(), Spot.ZERO, answer, hit));
  }

  private static Ledger table(Outcome outcome, double unit) {
    List<Ledger.Row> rows = new ArrayList<>();
    rows.add(
        Ledger.Row.of(
            Ink.TEXT, Text.of("floor.sign"), Text.of("floor.pair"), Text.of("floor.all")));
    for (Relation sign : List.of(Relation.LESS, Relation.AT_MOST)) {
      HitTest test = outcome.test().countingTouch(sign == Relation.AT_MOST);
      rows.add(
          Ledger.Row.of(
              Ink.LIMIT,
              Text.verbatim(sign.sign()),
              Text.of(test.hits(outcome.a(), outcome.b()) ? "verdict.hit" : "verdict.miss"),
              Text.verbatim(hits(outcome, test))));
    }
    Area room = new Area(50 * unit, 36 * unit, 400 * unit, 110 * unit);
    return new Ledger(room, rows, outcome.test().touchingCounts() ? 2 : 1);
  }
}
