package hitboxlab.lessons.sprites;

import hitboxlab.geometry.Fairness;
import hitboxlab.lesson.View;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Ledger;
import hitboxlab.picture.Plot;
import hitboxlab.picture.Scale;
import hitboxlab.picture.Spot;
import hitboxlab.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The plot to the right of the shrink lesson's scene, and the table below it. */
final class ShrinkCharts {
  private static final Scale FACTOR =
      Scale.linear(Text.of("plot.factor"), PairScene.SHRINK.min(), PairScene.SHRINK.max());

  private ShrinkCharts() {}

  static View plot(Optional<Couple.Curve> curve, double k, boolean withBest) {
    List<Plot.Curve> curves =
        List.of(
            curve(curve, "share.wrong", Ink.TEXT, Fairness::wrongShare),
            curve(curve, "share.false", Ink.FALSE_HIT, Fairness::falseShare),
            curve(curve, "share.missed", Ink.MISSED_HIT, Fairness::missedShare));
    double highest = curves.get(0).points().stream().mapToDouble(Spot::y).max().orElse(100);
    Scale share = Scale.linear(Text.of("plot.share"), 0, 20 * Math.max(1, Math.ceil(highest / 20)));
    List<Plot.Marker> markers = new ArrayList<>();
    markers.add(Plot.Marker.current(k, Text.of("plot.now", k)));
    curve
        .filter(known -> withBest)
        .map(Couple.Curve::mostAccurate)
        .map(best -> new Plot.Marker(best, Text.of("plot.best", best), Ink.LIMIT, false))
        .ifPresent(markers::add);
    return Panes.beside(new Plot(FACTOR, share, curves, markers).in(new Area(6, 88, 298, 326)));
  }

  static View table(Optional<Couple.Errors> errors, boolean round) {
    List<Ledger.Row> rows = new ArrayList<>(List.of(Shares.HEADING));
    errors.ifPresent(
        known -> {
          rows.add(Shares.row(Ink.TEXT, Text.of("hitbox.boxes"), known.boxes()));
          rows.add(Shares.row(Ink.TEXT, Text.of("hitbox.circles"), known.circles()));
        });
    return Panes.below(rows, round ? 2 : 1);
  }

  private static Plot.Curve curve(
      Optional<Couple.Curve> curve, String name, Ink ink, ToDoubleFunction<Fairness> share) {
    return new Plot.Curve(
        Text.of(name), ink, curve.map(known -> known.percentages(share)).orElse(List.of()));
  }
}
