package hitboxlab.geometry;

import static hitboxlab.geometry.Sheet.decimal;
import static hitboxlab.geometry.Side.FIRST;
import static hitboxlab.geometry.Side.SECOND;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes the test of rectangles, or of boxes, in its two forms. Each returns the gap. */
final class RectWorking {
  private final Sheet sheet;
  private final Shape a;
  private final Shape b;
  private final List<Axis> axes;

  private record Edges(Term start, Term end) {}

  /** A point is a rectangle of no size. */
  RectWorking(Sheet sheet, Shape a, Shape b) {
    this.sheet = sheet;
    this.a = a;
    this.b = b;
    this.axes = Axis.of(a);
  }

  Amount centers() {
    axes.forEach(this::centers);
    return gap();
  }

  private void centers(Axis axis) {
    Term center1 = FIRST.term("c" + axis.position, Exact.center(axis.start(a), axis.size(a)));
    Term center2 = SECOND.term("c" + axis.position, Exact.center(axis.start(b), axis.size(b)));
    BigDecimal length = decimal(center1).subtract(decimal(center2)).abs();
    Term distance =
        sheet.write("d" + axis.position, Role.MEASURE, length, "|{0} − {1}|", center1, center2);
    Term half1 = FIRST.term("h" + axis.extent, Exact.half(axis.size(a)));
    Term half2 = SECOND.term("h" + axis.extent, Exact.half(axis.size(b)));
    Term limit = sheet.limit(axis.symbol("limit"), half1, half2);
    int order = Signs.spans(axis.start(a), axis.size(a), axis.start(b), axis.size(b), sheet.k());
    sheet.less(axis.name().toLowerCase(Locale.ROOT), distance, limit, order, sizeless(axis));
  }

  /** Each rectangle must start before the other one ends, on every axis. */
  Amount edges() {
    List<Edges> first = new ArrayList<>();
    List<Edges> second = new ArrayList<>();
    axes.forEach(axis -> first.add(edgesOf(a, FIRST, axis)));
    axes.forEach(axis -> second.add(edgesOf(b, SECOND, axis)));
    for (int i = 0; i < axes.size(); i++) {
      startsBefore(axes.get(i), first.get(i).start(), second.get(i).end());
    }
    for (int i = 0; i < axes.size(); i++) {
      endsAfter(axes.get(i), first.get(i).end(), second.get(i).start());
    }
    return gap();
  }

  private void startsBefore(Axis axis, Term start, Term end) {
    sheet.less(axis.startEdge, start, end, decimal(start).compareTo(decimal(end)), sizeless(axis));
  }

  private void endsAfter(Axis axis, Term end, Term start) {
    sheet.greater(axis.endEdge, end, start, decimal(end).compareTo(decimal(start)), sizeless(axis));
  }

  private Edges edgesOf(Shape rect, Side side, Axis axis) {
    Term position = side.term(axis.position, axis.start(rect));
    if (axes.stream().allMatch(each -> each.size(rect) == 0)) {
      return new Edges(position, position);
    }
    Term size = side.term(axis.extent, axis.size(rect));
    BigDecimal from = Exact.start(axis.start(rect), axis.size(rect), sheet.k());
    BigDecimal to = Exact.end(axis.start(rect), axis.size(rect), sheet.k());
    if (sheet.k() == 1) {
      Term start = side.term(axis.startEdge, from);
      return new Edges(start, side.write(sheet, axis.endEdge, to, "{0} + {1}", start, size));
    }
    Term k = sheet.factor();
    Term start =
        side.write(sheet, axis.startEdge, from, "{0} + {1} × (1 − {2}) ÷ 2", position, size, k);
    return new Edges(start, side.write(sheet, axis.endEdge, to, "{0} + {1} × {2}", start, size, k));
  }

  private boolean sizeless(Axis axis) {
    return axis.size(a) + axis.size(b) == 0;
  }

  /** Apart, it is the shortest way between them. Otherwise the shallowest overlap decides. */
  private Amount gap() {
    BigDecimal widest =
        axes.stream()
            .map(axis -> Exact.gap(axis, a, b, sheet.k()))
            .reduce(BigDecimal::max)
            .orElseThrow();
    return widest.signum() > 0
        ? Amount.root(Exact.squaredDistance(a, b, sheet.k()))
        : Amount.of(widest);
  }
}
