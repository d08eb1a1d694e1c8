package hitboxlab.geometry;

import static hitboxlab.geometry.Axis.ACROSS;
import static hitboxlab.geometry.Axis.DOWN;
import static hitboxlab.geometry.Side.FIRST;
import static hitboxlab.geometry.Side.SECOND;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Writes the tests that involve a segment, a polygon or a rotated shape. However many edges there
 * are, it writes out only the one that decides, or a count.
 */
final class OutlineWorking {
  private final Sheet sheet;
  private final PlacedOutline a;
  private final PlacedOutline b;

  OutlineWorking(Sheet sheet, PlacedOutline a, PlacedOutline b) {
    this.sheet = sheet;
    this.a = a;
    this.b = b;
  }

  /** Writes the steps, and returns the gap. */
  Amount write(Form form, Verdict verdict) {
    if (a.size == 1 || b.size == 1) {
      boolean first = a.size == 1 && (b.size > 1 || !b.isRound());
      return first ? point(a, FIRST, b) : point(b, SECOND, a);
    }
    if (a.size == 2 && b.size == 2) {
      segments();
    } else if (a.convex && b.convex && a.isPolygon() && b.isPolygon() && form != Form.EDGES) {
      List<Projection> all = Projection.all(a, b);
      Projection best = Projection.best(all);
      new AxisWorking(sheet, all, best).shadows("bestAxis");
      return verdict == Verdict.OVERLAPPING ? best.gap() : gap(a, b, verdict);
    } else {
      counts();
    }
    return gap(a, b, verdict);
  }

  /** The gap of two outlines. A circle may only be paired with a convex one. */
  static Amount gap(PlacedOutline a, PlacedOutline b, Verdict verdict) {
    return switch (verdict) {
      case APART -> Nearest.between(a, b).distance().minus(a.radius().add(b.radius()));
      case TOUCHING -> Amount.ZERO;
      case OVERLAPPING ->
          a.convex && b.convex
              ? Projection.best(Projection.all(a, b)).gap()
              : boxGap(ACROSS, a, b).max(boxGap(DOWN, a, b));
    };
  }

  private static Amount boxGap(Axis axis, PlacedOutline a, PlacedOutline b) {
    BigDecimal after = end(axis, b, -1).subtract(end(axis, a, 1));
    return Amount.of(after.max(end(axis, a, -1).subtract(end(axis, b, 1))));
  }

  private static BigDecimal end(Axis axis, PlacedOutline outline, int sign) {
    Corner end = outline.at(0);
    for (int i = 1; i < outline.size; i++) {
      end = Integer.signum(outline.at(i).compare(axis, end)) == sign ? outline.at(i) : end;
    }
    return end.exact().along(axis);
  }

  /** A point or a circle, by the ray from its center or by the nearest point of the other shape. */
  private Amount point(PlacedOutline own, Side side, PlacedOutline other) {
    Nearest nearest = Nearest.of(own, other);
    BigDecimal radii = own.radius().add(other.radius());
    int crossings = other.isPolygon() ? Ray.crossings(own.at(0), other) : Ray.ON_OUTLINE;
    boolean inside = crossings % 2 == 1;
    if (inside || (crossings >= 0 && !own.isRound())) {
      Term count = count("crossings", crossings);
      Term odd = sheet.write("odd", Role.MEASURE, Amount.of(crossings % 2), "{0} mod 2", count);
      sheet.exceedsZero("inside", odd);
    } else {
      nearestPoint(nearest, side, radii);
    }
    return (inside ? nearest.distance().negated() : nearest.distance()).minus(radii);
  }

  private void nearestPoint(Nearest nearest, Side side, BigDecimal radii) {
    PlacedOutline other = nearest.outline();
    Role role = side.other().role();
    if (other.isPolygon()) {
      Term edges = new Term("edges", Role.PLAIN, Amount.of(other.edges));
      sheet.found("edge", role, Amount.of(nearest.edge() + 1), edges);
    }
    Nearest.Foot foot = nearest.foot();
    Term along = plain("along", foot.point().minus(foot.start()).dot(foot.way()));
    Term whole = plain("lengthSquared", foot.whole());
    Term t = sheet.write("t", Role.PLAIN, foot.fraction(), "clamp({0} ÷ {1}, 0, 1)", along, whole);
    List<Term> near = new ArrayList<>();
    for (Axis axis : List.of(ACROSS, DOWN)) {
      Term start = side.other().term(axis.symbol("start"), foot.start().along(axis));
      Term way = side.other().term(axis.symbol("way"), foot.way().along(axis));
      String symbol = axis.symbol("near");
      near.add(sheet.write(symbol, role, foot.position(axis), "{0} + {1} × {2}", start, t, way));
    }
    Term dx = leg(ACROSS, near.get(0), side.term("x", foot.point().x()));
    Term dy = leg(DOWN, near.get(1), side.term("y", foot.point().y()));
    Term d = sheet.write("d", Role.MEASURE, foot.distance(), "√({0}² + {1}²)", dx, dy);
    boolean sizeless = radii.signum() == 0 && !other.isPolygon();
    Term radius =
        sheet.k() == 1 && !other.isRound()
            ? side.term("r", radii)
            : new Term("limit", Role.LIMIT, Amount.of(radii));
    sheet.less("near", d, radii.signum() == 0 ? Sheet.ZERO : radius, sizeless);
    if (sizeless && other.size == 2 && d.value().signum() == 0) {
      sheet.greater("starts", t, Sheet.ZERO, false);
      sheet.less("ends", t, Sheet.ONE, false);
    }
  }

  private Term leg(Axis axis, Term to, Term from) {
    Amount length = to.value().minus(Sheet.decimal(from));
    return sheet.write("d" + axis.position, Role.MEASURE, length, "{0} − {1}", to, from);
  }

  /** The ends of each segment must lie on opposite sides of the other: a negative product. */
  private void segments() {
    if (Corner.side(a.at(0), a.at(1), b.at(0)) == 0
        && Corner.side(a.at(0), a.at(1), b.at(1)) == 0) {
      onOneLine();
      return;
    }
    Term start1 = side("start1", FIRST, a.at(0), b);
    Term end1 = side("end1", FIRST, a.at(1), b);
    Term start2 = side("start2", SECOND, b.at(0), a);
    Term end2 = side("end2", SECOND, b.at(1), a);
    sheet.less("across1", product("sides1", start1, end1), Sheet.ZERO, false);
    sheet.less("across2", product("sides2", start2, end2), Sheet.ZERO, false);
  }

  private Term side(String symbol, Side side, Corner end, PlacedOutline line) {
    ExactVector way = line.at(0).to(line.at(1));
    ExactVector toEnd = line.at(0).to(end);
    return sheet.write(
        symbol,
        side.role(),
        way.cross(toEnd),
        "{0} × {1} − {2} × {3}",
        side.other().term("wayX", way.x()),
        new Term(symbol + "Y", side.role(), Amount.of(toEnd.y())),
        side.other().term("wayY", way.y()),
        new Term(symbol + "X", side.role(), Amount.of(toEnd.x())));
  }

  /** Only the signs matter, and the numbers themselves would make a product of many digits. */
  private Term product(String symbol, Term start, Term end) {
    BigDecimal product = BigDecimal.valueOf((long) start.value().signum() * end.value().signum());
    return sheet.write(symbol, Role.MEASURE, product, "sign({0} × {1})", start, end);
  }

  private void onOneLine() {
    Axis axis = a.at(0).compare(ACROSS, a.at(1)) == 0 ? DOWN : ACROSS;
    sheet.found("sides", Role.MEASURE, Amount.ZERO);
    Term min1 = extreme("min", FIRST, axis, a);
    Term max1 = extreme("max", FIRST, axis, a);
    Term min2 = extreme("min", SECOND, axis, b);
    Term max2 = extreme("max", SECOND, axis, b);
    sheet.less("starts", min1, max2, false);
    sheet.greater("ends", max1, min2, false);
  }

  private Term extreme(String function, Side side, Axis axis, PlacedOutline segment) {
    Term start = side.term(axis.symbol("start"), segment.at(0).exact().along(axis));
    Term end = side.term(axis.symbol("end"), segment.at(1).exact().along(axis));
    BigDecimal value = end(axis, segment, function.equals("min") ? -1 : 1);
    return side.write(sheet, function, value, function + "({0}, {1})", start, end);
  }

  /** Any one sign of overlap is enough, so their sum must be above zero. */
  private void counts() {
    Contacts.Tally tally = b.isPolygon() ? Contacts.tally(a, b) : Contacts.tally(b, a);
    List<Term> signs = new ArrayList<>(List.of(count("crossed", tally.crossings)));
    if (b.isPolygon()) {
      signs.add(sheet.found("inside1", Role.A, Amount.of(tally.cornersInside)));
    }
    if (a.isPolygon()) {
      Contacts.Tally back = b.isPolygon() ? Contacts.tally(b, a) : tally;
      signs.add(sheet.found("inside2", Role.B, Amount.of(back.cornersInside)));
    }
    if (tally.contacts > 0) {
      Term contacts = count("contacts", tally.contacts);
      signs.add(sheet.touchingCounts() ? contacts : count("wedges", tally.wedges));
    }
    BigDecimal sum = signs.stream().map(Sheet::decimal).reduce(BigDecimal.ZERO, BigDecimal::add);
    String formula =
        String.join(" + ", IntStream.range(0, signs.size()).mapToObj(i -> "{" + i + "}").toList());
    Term total = sheet.write("total", Role.MEASURE, sum, formula, signs.toArray(Term[]::new));
    sheet.exceedsZero("meets", total);
  }

  private Term count(String symbol, int count) {
    return sheet.found(symbol, Role.MEASURE, Amount.of(count));
  }

  private static Term plain(String symbol, BigDecimal value) {
    return new Term(symbol, Role.PLAIN, Amount.of(value));
  }
}
