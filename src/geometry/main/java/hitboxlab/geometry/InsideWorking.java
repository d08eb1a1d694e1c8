package hitboxlab.geometry;

import static hitboxlab.geometry.Sheet.decimal;
import static hitboxlab.geometry.Side.FIRST;
import static hitboxlab.geometry.Side.SECOND;

import java.math.BigDecimal;

/** Writes the test of whether the first shape is wholly inside the second. */
final class InsideWorking {
  private final Sheet sheet;
  private final Shape inner;
  private final Shape outer;

  InsideWorking(Sheet sheet, Shape inner, Shape outer) {
    this.sheet = sheet;
    this.inner = inner;
    this.outer = outer;
  }

  void write() {
    if (outer instanceof Rect rect) {
      inRect(rect, Axis.ACROSS, "limitX", "across");
      inRect(rect, Axis.DOWN, "limitY", "down");
    } else {
      inCircle();
    }
  }

  /** The hit test by centers, with the half sizes subtracted where that adds them. */
  private void inRect(Rect rect, Axis axis, String limitSymbol, String question) {
    Term distance = offset(axis);
    Term room = SECOND.term("h" + axis.extent, Reach.half(axis, rect));
    String own = inner instanceof Circle ? "r" : "h" + axis.extent;
    Term limit = spare(limitSymbol, room, FIRST.term(own, Reach.half(axis, inner)));
    int order = Reach.along(axis, inner, rect, sheet.k());
    sheet.less(question, distance, limit, order, axis.size(rect) == 0);
  }

  /**
   * A hit asks about the nearest point. Being inside asks about the farthest.
   *
   * <pre>
   *     o center
   *   +--\-----+
   *   |    \ d |
   *   +-------\*     * is the corner that is farther on both axes
   * </pre>
   */
  private void inCircle() {
    Term dx = inner instanceof Rect ? toCorner(Axis.ACROSS) : offset(Axis.ACROSS);
    Term dy = inner instanceof Rect ? toCorner(Axis.DOWN) : offset(Axis.DOWN);
    Amount length = Amount.root(decimal(dx).pow(2).add(decimal(dy).pow(2)));
    Term distance = sheet.write("d", Role.MEASURE, length, "√({0}² + {1}²)", dx, dy);
    Term radius = SECOND.term("r", Reach.radius(outer));
    Term limit =
        inner instanceof Circle circle
            ? spare("limit", radius, FIRST.term("r", circle.r()))
            : shrunk(radius);
    int order = Reach.farthest(inner, outer, sheet.k());
    sheet.less("far", distance, limit, order, Reach.radius(outer) == 0);
  }

  private Term offset(Axis axis) {
    return sheet.write(
        "d" + axis.position,
        Role.MEASURE,
        Reach.exactOffset(axis, inner, outer),
        "|{0} − {1}|",
        center(FIRST, axis, inner),
        center(SECOND, axis, outer));
  }

  private Term toCorner(Axis axis) {
    String symbol = "d" + axis.position;
    BigDecimal length = Reach.toCorner(axis, inner, outer, sheet.k());
    Term own = center(FIRST, axis, inner);
    Term other = center(SECOND, axis, outer);
    Term half = FIRST.term("h" + axis.extent, Reach.half(axis, inner));
    Term k = sheet.factor();
    return sheet.k() == 1
        ? sheet.write(symbol, Role.MEASURE, length, "|{0} − {1}| + {2}", own, other, half)
        : sheet.write(symbol, Role.MEASURE, length, "|{0} − {1}| + {2} × {3}", own, other, half, k);
  }

  /** The room that is left, which is negative where the inner shape is the larger. */
  private Term spare(String symbol, Term room, Term taken) {
    BigDecimal limit = decimal(room).subtract(decimal(taken)).multiply(Exact.of(sheet.k()));
    return sheet.k() == 1
        ? sheet.write(symbol, Role.LIMIT, limit, "{0} − {1}", room, taken)
        : sheet.write(symbol, Role.LIMIT, limit, "({0} − {1}) × {2}", room, taken, sheet.factor());
  }

  private Term shrunk(Term radius) {
    BigDecimal limit = decimal(radius).multiply(Exact.of(sheet.k()));
    return sheet.k() == 1
        ? radius
        : sheet.write("limit", Role.LIMIT, limit, "{0} × {1}", radius, sheet.factor());
  }

  private static Term center(Side side, Axis axis, Shape shape) {
    return side.term((shape instanceof Rect ? "c" : "") + axis.position, Reach.center(axis, shape));
  }
}
