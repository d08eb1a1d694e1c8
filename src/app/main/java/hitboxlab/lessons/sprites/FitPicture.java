package hitboxlab.lessons.sprites;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Fairness;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Outcome;
import hitboxlab.lesson.View;
import hitboxlab.lessons.pair.Diagrams;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Ledger;
import hitboxlab.picture.Look;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Path;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the lesson on one's own sprite draws: the hitbox's numbers, the table and the notes. */
final class FitPicture {
  private FitPicture() {}

  /** The hitbox, with its size in the picture's pixels, and what the test measures. */
  static void hitbox(Sketch sketch, Shape inPixels, Outcome outcome, Camera camera) {
    Camera spacing = Panes.spacing(camera);
    double k = outcome.test().shrink();
    Path tested = Path.of(outcome.b(), k);
    Area whole = Path.of(outcome.b(), 1).bounds();
    Spot pointer = PairScene.center(outcome.a());
    if (k != 1) {
      sketch.figure(Path.of(outcome.b(), 1), Ink.B, Look.GUIDE);
    }
    sketch.figure(tested, Ink.B, Look.HITBOX);
    if (inPixels instanceof Rect box) {
      sketch.label(whole.center().plus(0, -whole.h() / 2), Spot.UP, size("w", box.w()), Ink.B);
      sketch.label(whole.center().plus(-whole.w() / 2, 0), Spot.LEFT, size("h", box.h()), Ink.B);
      Area edges = tested.bounds();
      for (double x : List.of(edges.x(), edges.right())) {
        sketch.line(pointer, new Spot(x, pointer.y()), Ink.MEASURE, Look.GUIDE);
      }
      for (double y : List.of(edges.y(), edges.bottom())) {
        sketch.line(pointer, new Spot(pointer.x(), y), Ink.MEASURE, Look.GUIDE);
      }
    } else if (inPixels instanceof Circle circle) {
      Diagrams.distance(sketch, whole.center(), pointer, outcome.working(), spacing);
      sketch.dot(whole.center(), Ink.B);
      sketch.label(whole.center().plus(0, whole.h() / 2), Spot.DOWN, size("r", circle.r()), Ink.B);
    } else {
      ray(sketch, tested, pointer, camera);
    }
  }

  /** A point is inside if the ray from it crosses the outline an odd number of times. */
  private static void ray(Sketch sketch, Path outline, Spot pointer, Camera camera) {
    outline.runs().get(0).forEach(corner -> sketch.add(new Mark.Dot(corner, Ink.B, 3)));
    sketch.line(pointer, pointer.plus(2 * camera.width(), 0), Ink.MEASURE, Look.THIN);
    outline.crossings(pointer.y()).stream()
        .filter(x -> x > pointer.x())
        .forEach(x -> sketch.dot(new Spot(x, pointer.y()), Ink.MEASURE));
  }

  private static Text size(String name, double pixels) {
    return Text.of("size.pixels", name, pixels);
  }

  /**
   * Every fit's fairness, beside the pixel mask's.
   *
   * @param own the fairness of the hitbox in use, if the student has changed it
   */
  static View table(Optional<Fits> fits, String chosen, Optional<Fairness> own) {
    List<Ledger.Row> rows = new ArrayList<>(List.of(Shares.HEADING));
    Map<String, Fits.Fit> byName = fits.map(Fits::byName).orElse(Map.of());
    byName.forEach(
        (name, fit) -> rows.add(Shares.row(Ink.TEXT, Fits.FIT.label(name), fit.fairness())));
    if (!byName.isEmpty()) {
      // The mask is what the others are measured against, so it cannot be wrong.
      rows.add(Shares.row(Ink.MUTED, Text.of("row.mask"), new Fairness(1, 0, 0)));
    }
    own.ifPresent(fairness -> rows.add(Shares.row(Ink.B, Text.of("row.own"), fairness)));
    int marked = own.isPresent() ? rows.size() - 1 : Fits.FIT.options().indexOf(chosen) + 1;
    return Panes.beside(new Ledger(new Area(6, 100, 298, 280), rows, marked));
  }

  static View notes(List<Text> notes) {
    return Panes.below(notes.stream().map(note -> Ledger.Row.of(Ink.TEXT, note)).toList(), -1);
  }
}
