package hitboxlab.geometry;

import static hitboxlab.geometry.Axis.ACROSS;
import static hitboxlab.geometry.Axis.DOWN;
import static hitboxlab.geometry.Sheet.decimal;
import static hitboxlab.geometry.Side.FIRST;
import static hitboxlab.geometry.Side.SECOND;

import java.math.BigDecimal;

/** Writes the rectangle test in its two forms. Each returns the gap. */
final class RectWorking {
  private final Sheet sheet;
  private final Rect a;
  private final Rect b;

  private record Edges(Term start, Term end) {}

  RectWorking(Sheet sheet, Rect a, Rect b) {
    this.sheet = sheet;
    this.a = a;
    this.b = b;
  }

  Amount centers() {
    centers(ACROSS, "limitX", "across");
    centers(DOWN, "limitY", "down");
    return gap();
  }

  private void centers(Axis axis, String limitSymbol, String question) {
    Term center1 = FIRST.term("c" + axis.position, Exact.center(axis.start(a), axis.size(a)));
    Term center2 = SECOND.term("c" + axis.position, Exact.center(axis.start(b), axis.size(b)));
    BigDecimal length = decimal(center1).subtract(decimal(center2)).abs();
    Term distance =
        sheet.write("d" + axis.position, Role.MEASURE, length, "|{0} − {1}|", center1, center2);
    Term half1 = FIRST.term("h" + axis.extent, Exact.half(axis.size(a)));
    Term half2 = SECOND.term("h" + axis.extent, Exact.half(axis.size(b)));
    Term limit = sheet.limit(limitSymbol, half1, half2);
    int order = Signs.spans(axis.start(a), axis.size(a), axis.start(b), axis.size(b), sheet.k());
    sheet.less(question, distance, limit, order, sizeless(axis));
  }

  /** Each rectangle must start before the other one ends, on both axes. */
  Amount edges() {
    Edges across1 = edgesOf(a, FIRST, ACROSS);
    Edges down1 = edgesOf(a, FIRST, DOWN);
    Edges across2 = edgesOf(b, SECOND, ACROSS);
    Edges down2 = edgesOf(b, SECOND, DOWN);
    startsBefore(ACROSS, across1.start(), across2.end());
    startsBefore(DOWN, down1.start(), down2.end());
    endsAfter(ACROSS, across1.end(), across2.start());
    endsAfter(DOWN, down1.end(), down2.start());
    return gap();
  }

  private void startsBefore(Axis axis, Term start, Term end) {
    sheet.less(axis.startEdge, start, end, decimal(start).compareTo(decimal(end)), sizeless(axis));
  }

  private void endsAfter(Axis axis, Term end, Term start) {
    sheet.greater(axis.endEdge, end, start, decimal(end).compareTo(decimal(start)), sizeless(axis));
  }

  private Edges edgesOf(Rect rect, Side side, Axis axis) {
    Term position = side.term(axis.position, axis.start(rect));
    if (rect.w() == 0 && rect.h() == 0) {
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

  private Amount gap() {
    BigDecimal across = Exact.gap(a.x(), a.w(), b.x(), b.w(), sheet.k());
    BigDecimal down = Exact.gap(a.y(), a.h(), b.y(), b.h(), sheet.k());
    return across.signum() > 0 && down.signum() > 0
        ? Amount.root(Exact.sumOfSquares(across, down))
        : Amount.of(across.max(down));
  }
}
