package hitboxlab.geometry;

import static hitboxlab.geometry.Sheet.decimal;
import static hitboxlab.geometry.Side.FIRST;
import static hitboxlab.geometry.Side.SECOND;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Writes the tests that measure one distance with Pythagoras. Each returns the gap. */
final class DistanceWorking {
  private final Sheet sheet;
  private final Form form;

  DistanceWorking(Sheet sheet, Form form) {
    this.sheet = sheet;
    this.form = form;
  }

  /** Two circles or two spheres. A point is a circle of no radius. */
  Amount centers(Shape a, Shape b) {
    List<Term> legs = new ArrayList<>();
    for (Axis axis : Axis.of(a)) {
      legs.add(leg(axis, position(axis, SECOND, b), position(axis, FIRST, a)));
    }
    Term distance = distance(legs);
    Term r1 = FIRST.term("r", Shapes.radius(a));
    Term r2 = SECOND.term("r", Shapes.radius(b));
    Term limit =
        Shapes.radius(a) > 0 && Shapes.radius(b) > 0
            ? sheet.limit("limit", r1, r2)
            : radius(Shapes.radius(a) > 0 ? r1 : r2);
    compare(distance, limit, Signs.distance(a, b, sheet.k()));
    return gap(legs, limit);
  }

  /**
   * Clamping the center into the rectangle gives the rectangle's nearest point. So it does a box's.
   *
   * <pre>
   *   o center
   *    \ d
   *     *--------+
   *     |        |     * is (clamp(x, left, right), clamp(y, top, bottom))
   *     +--------+
   * </pre>
   */
  Amount nearestPoint(Shape round, Side side, Shape block) {
    List<Axis> axes = Axis.of(round);
    List<Term> nearest = new ArrayList<>();
    for (Axis axis : axes) {
      nearest.add(clamp(position(axis, side, round), side.other(), axis, block));
    }
    List<Term> legs = new ArrayList<>();
    for (int i = 0; i < axes.size(); i++) {
      legs.add(leg(axes.get(i), nearest.get(i), position(axes.get(i), side, round)));
    }
    Term distance = distance(legs);
    Term limit = radius(side.term("r", Shapes.radius(round)));
    compare(distance, limit, Signs.distance(round, block, sheet.k()));
    return gap(legs, limit);
  }

  private static Term position(Axis axis, Side side, Shape round) {
    return side.term(axis.position, axis.start(round));
  }

  private Term clamp(Term value, Side side, Axis axis, Shape block) {
    String symbol = axis.symbol("near");
    double start = axis.start(block);
    double size = axis.size(block);
    Term low = side.term(axis.startEdge, Exact.start(start, size, sheet.k()));
    Term high = side.term(axis.endEdge, Exact.end(start, size, sheet.k()));
    BigDecimal nearest = decimal(value).max(decimal(low)).min(decimal(high));
    return sheet.write(symbol, low.role(), nearest, "clamp({0}, {1}, {2})", value, low, high);
  }

  private Term leg(Axis axis, Term to, Term from) {
    BigDecimal value = decimal(to).subtract(decimal(from));
    return sheet.write("d" + axis.position, Role.MEASURE, value, "{0} − {1}", to, from);
  }

  private Term distance(List<Term> legs) {
    String sum = legs.size() == 2 ? "{0}² + {1}²" : "{0}² + {1}² + {2}²";
    Term[] inputs = legs.toArray(Term[]::new);
    return form == Form.SQUARED
        ? sheet.write("dSquared", Role.MEASURE, square(legs), sum, inputs)
        : sheet.write("d", Role.MEASURE, Amount.root(square(legs)), "√(" + sum + ")", inputs);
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

  private static Amount gap(List<Term> legs, Term limit) {
    return Amount.root(square(legs)).minus(decimal(limit));
  }

  private static BigDecimal square(List<Term> legs) {
    return legs.stream().map(leg -> decimal(leg).pow(2)).reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
