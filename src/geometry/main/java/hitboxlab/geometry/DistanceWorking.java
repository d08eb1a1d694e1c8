package hitboxlab.geometry;

import static hitboxlab.geometry.Sheet.decimal;
import static hitboxlab.geometry.Side.FIRST;
import static hitboxlab.geometry.Side.SECOND;

import java.math.BigDecimal;

/** Writes the tests that measure one distance with Pythagoras. Each returns the gap. */
final class DistanceWorking {
  private final Sheet sheet;
  private final Form form;

  DistanceWorking(Sheet sheet, Form form) {
    this.sheet = sheet;
    this.form = form;
  }

  Amount circles(Circle a, Circle b) {
    Term dx = difference("dx", SECOND.term("x", b.x()), FIRST.term("x", a.x()));
    Term dy = difference("dy", SECOND.term("y", b.y()), FIRST.term("y", a.y()));
    Term distance = distance(dx, dy);
    Term r1 = FIRST.term("r", a.r());
    Term r2 = SECOND.term("r", b.r());
    Term limit =
        a.r() > 0 && b.r() > 0 ? sheet.limit("limit", r1, r2) : radius(a.r() > 0 ? r1 : r2);
    compare(distance, limit, Signs.circles(a.x(), a.y(), a.r(), b.x(), b.y(), b.r(), sheet.k()));
    return gap(dx, dy, limit);
  }

  /**
   * Clamping the center into the rectangle gives the rectangle's nearest point.
   *
   * <pre>
   *   o center
   *    \ d
   *     *--------+
   *     |        |     * is (clamp(x, left, right), clamp(y, top, bottom))
   *     +--------+
   * </pre>
   */
  Amount nearestPoint(Circle circle, Side side, Rect rect) {
    Term x = side.term("x", circle.x());
    Term y = side.term("y", circle.y());
    Term nearX = clamp("nearX", x, side.other(), Axis.ACROSS, rect);
    Term nearY = clamp("nearY", y, side.other(), Axis.DOWN, rect);
    Term dx = difference("dx", nearX, x);
    Term dy = difference("dy", nearY, y);
    Term distance = distance(dx, dy);
    Term limit = radius(side.term("r", circle.r()));
    compare(distance, limit, Signs.nearestPoint(circle, rect, sheet.k()));
    return gap(dx, dy, limit);
  }

  private Term clamp(String symbol, Term value, Side side, Axis axis, Rect rect) {
    double start = axis.start(rect);
    double size = axis.size(rect);
    Term low = side.term(axis.startEdge, Exact.start(start, size, sheet.k()));
    Term high = side.term(axis.endEdge, Exact.end(start, size, sheet.k()));
    BigDecimal nearest = decimal(value).max(decimal(low)).min(decimal(high));
    return sheet.write(symbol, low.role(), nearest, "clamp({0}, {1}, {2})", value, low, high);
  }

  private Term difference(String symbol, Term to, Term from) {
    BigDecimal value = decimal(to).subtract(decimal(from));
    return sheet.write(symbol, Role.MEASURE, value, "{0} − {1}", to, from);
  }

  private Term distance(Term dx, Term dy) {
    BigDecimal square = Exact.sumOfSquares(decimal(dx), decimal(dy));
    return form == Form.SQUARED
        ? sheet.write("dSquared", Role.MEASURE, square, "{0}² + {1}²", dx, dy)
        : sheet.write("d", Role.MEASURE, Amount.root(square), "√({0}² + {1}²)", dx, dy);
  }

  private Term radius(Term r) {
    if (sheet.k() == 1) {
      return r;
    }
    BigDecimal shrunk = decimal(r).multiply(Exact.of(sheet.k()));
    return sheet.write("limit", Role.LIMIT, shrunk, "{0} × {1}", r, sheet.factor());
  }

  private void compare(Term distance, Term limit, int order) {
    Term bound =
        form == Form.SQUARED
            ? sheet.write("limitSquared", Role.LIMIT, decimal(limit).pow(2), "{0}²", limit)
            : limit;
    sheet.less("near", distance, bound, order, decimal(limit).signum() == 0);
  }

  private static Amount gap(Term dx, Term dy, Term limit) {
    return Amount.root(Exact.sumOfSquares(decimal(dx), decimal(dy))).minus(decimal(limit));
  }
}
