package hitboxlab.lessons.further.touching;

import hitboxlab.geometry.Amount;
import hitboxlab.geometry.Verdict;
import hitboxlab.lesson.Outcome;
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
import java.util.Locale;

/** The seam between two boxes three times over: as each form sees it in doubles, and as it is. */
final class Magnifier {
  private static final double RADIUS = 74;
  private static final double MIDDLE = 258;
  private static final double COLUMN = 262;

  /** How far apart two neighboring doubles are drawn. */
  private static final double TICK = 20;

  private final Sketch sketch = new Sketch();
  private final Outcome outcome;
  private final double spacing;
  private final boolean aFirst;

  private Magnifier(Outcome outcome) {
    Seam edges = Seam.byEdges(outcome);
    this.outcome = outcome;
    this.spacing = Math.ulp(Math.max(edges.measure(), edges.limit()));
    this.aFirst = edges.limitName().equals("right1");
  }

  /** All of it gives the answer away, so it is drawn only where measures are. */
  static Mark over(Outcome outcome, Spot seam) {
    List<Mark> marks = new Magnifier(outcome).marks(seam);
    return pen -> {
      if (pen.shows(Ink.MEASURE, Look.LINE)) {
        marks.forEach(mark -> mark.draw(pen));
      }
    };
  }

  private List<Mark> marks(Spot seam) {
    sketch.figure(Path.circle(seam, 14), Ink.TEXT, Look.LINE);
    sketch.line(seam.plus(10, 10), seam.plus(22, 22), Ink.TEXT, Look.LINE);
    rounded(400 - COLUMN, Text.of("lens.edges"), Seam.byEdges(outcome));
    rounded(400, Text.of("lens.centers"), Seam.byCenters(outcome));

    double x = 400 + COLUMN;
    Amount gap = outcome.working().gap();
    lens(x, Text.of("lens.exact"), gap.toDouble(), outcome.working().verdict());
    write(x, 352, 15, Text.of("lens.gap"), Ink.MEASURE);
    write(x, 372, 16, Text.verbatim(Digits.USUAL.marked(gap)), Ink.MEASURE);
    String tick = String.format(Locale.ROOT, "%.1e", spacing);
    write(400, 484, 15, Text.of("lens.tick", tick), Ink.MUTED);
    return sketch.marks();
  }

  private void rounded(double x, Text title, Seam seam) {
    lens(x, title, seam.gap(), seam.verdict());
    write(x, 352, 15, WorkingText.name(seam.measureName()), Ink.MEASURE);
    write(x, 372, 16, Text.verbatim(Digits.typed(seam.measure())), Ink.MEASURE);
    write(x, 396, 15, WorkingText.name(seam.limitName()), Ink.LIMIT);
    write(x, 416, 16, Text.verbatim(Digits.typed(seam.limit())), Ink.LIMIT);
  }

  private void lens(double x, Text title, double gap, Verdict seen) {
    Spot center = new Spot(x, MIDDLE);
    double half = Math.max(-RADIUS, Math.min(RADIUS, gap / spacing * TICK / 2));
    Path first = slice(center, -RADIUS, -half);
    Path second = slice(center, half, RADIUS);
    sketch.figure(first, aFirst ? Ink.A : Ink.B, Look.SOLID);
    sketch.figure(second, aFirst ? Ink.B : Ink.A, Look.SOLID);
    sketch.add(new Mark.Hatch(List.of(first, second), Ink.HIT, -1, Look.THIN));
    for (int tick = -3; tick <= 3; tick++) {
      Spot at = center.plus(tick * TICK + half % TICK, 0);
      if (at.distanceTo(center) < RADIUS - 2) {
        sketch.line(at.plus(0, -5), at.plus(0, 5), Ink.TEXT, Look.THIN);
      }
    }
    sketch.line(center.plus(-RADIUS, 0), center.plus(RADIUS, 0), Ink.TEXT, Look.THIN);
    sketch.figure(Path.circle(center, RADIUS), Ink.TEXT, Look.LINE);
    write(x, MIDDLE - RADIUS - 18, 18, title, Ink.TEXT);

    boolean hit =
        seen == Verdict.OVERLAPPING
            || (seen == Verdict.TOUCHING && outcome.test().touchingCounts());
    Text answer =
        Text.of(
            "lens.answer",
            Text.of("lens.sees." + WorkingText.word(seen)),
            Text.of(hit ? "verdict.hit" : "verdict.miss"));
    boolean right = hit == outcome.working().hit();
    write(x, 448, 16, right ? answer : Text.of("lens.wrong", answer), right ? Ink.TEXT : Ink.HIT);
  }

  /** The part of a lens between two upright lines. */
  private static Path slice(Spot center, double from, double to) {
    return Path.circle(Spot.ZERO, RADIUS)
        .mapped(
            spot -> {
              double x = Math.max(from, Math.min(to, spot.x()));
              double reach = Math.sqrt(RADIUS * RADIUS - x * x);
              return center.plus(x, Math.max(-reach, Math.min(reach, spot.y())));
            });
  }

  private void write(double x, double y, double size, Text text, Ink ink) {
    sketch.add(new Mark.Banner(new Spot(x, y), size, text, ink));
  }
}
