package hitboxlab.geometry;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a swept test. Positions are the first shape's center, as seen from the second's. */
final class SweepWorking {
  private final Sheet sheet;
  private final Flight flight;

  SweepWorking(Sheet sheet, Flight flight) {
    this.sheet = sheet;
    this.flight = flight;
  }

  void write() {
    if (flight.radius().signum() == 0) {
      rectangles();
      return;
    }
    if (flight.half().squared().signum() == 0 && flight.move().squared().signum() > 0) {
      circles();
    } else {
      flight.time().ifPresent(time -> sheet.found("time", Role.MEASURE, time));
    }
    sheet.less("near", sheet.found("closest", Role.MEASURE, flight.closest()), limit(), false);
  }

  /** The distance equals the limit where a t² + 2 b t + c = 0. */
  private void circles() {
    Term dx = start(Axis.ACROSS);
    Term dy = start(Axis.DOWN);
    Term vx = move(Axis.ACROSS);
    Term vy = move(Axis.DOWN);
    BigDecimal toward = flight.start().dot(flight.move());
    BigDecimal clear = flight.start().squared().subtract(flight.radius().pow(2));
    Term a = sheet.write("a", Role.PLAIN, flight.move().squared(), "{0}² + {1}²", vx, vy);
    Term b = sheet.write("b", Role.PLAIN, toward, "{0} × {1} + {2} × {3}", dx, vx, dy, vy);
    Term c = sheet.write("c", Role.PLAIN, clear, "{0}² + {1}² − {2}²", dx, dy, limit());
    String formula = clear.signum() <= 0 ? "" : "−({1} + √({1}² − {0} × {2})) ÷ {0}";
    flight.time().ifPresent(time -> sheet.write("time", Role.MEASURE, time, formula, a, b, c));
  }

  /** They overlap while they do so on both axes: from the last entry to the first exit. */
  private void rectangles() {
    List<Term> enters = new ArrayList<>();
    List<Term> exits = new ArrayList<>();
    boolean thin = false;
    for (Axis axis : Flight.AXES) {
      Term limit = term(axis.symbol("limit"), Role.LIMIT, flight.half().along(axis));
      boolean sizeless = limit.value().signum() == 0;
      if (flight.moves(axis)) {
        enters.add(reaches("enter", axis, -1, flight.enter(axis)));
        exits.add(reaches("exit", axis, 1, flight.exit(axis)));
        thin |= sizeless;
      } else {
        Term offset = term("d" + axis.position, Role.MEASURE, flight.start().along(axis).abs());
        sheet.less(axis.position, offset, limit, sizeless);
      }
    }
    Term enter = extreme("time", "max(0", flight.enter(), enters);
    Term exit = extreme("exit", "min(1", flight.exit(), exits);
    sheet.less("meets", enter, exit, thin);
    // What has no thickness is passed in an instant, which must fall within the other axis's time.
    for (int i = 0; thin && i < enters.size(); i++) {
      if (!enters.get(i).value().equals(exits.get(i).value())) {
        sheet.less("starts", enters.get(i), exit, false);
        sheet.greater("ends", exits.get(i), enter, false);
      }
    }
  }

  private Term reaches(String stem, Axis axis, int which, Amount time) {
    Term side = term(axis.symbol(stem + "Side"), Role.LIMIT, flight.side(axis, which));
    return sheet.write(
        axis.symbol(stem), Role.PLAIN, time, "({0} − {1}) ÷ {2}", side, start(axis), move(axis));
  }

  private Term extreme(String symbol, String opening, Amount value, List<Term> times) {
    String formula =
        IntStream.range(0, times.size())
            .mapToObj(i -> ", {" + i + "}")
            .collect(Collectors.joining("", opening, ")"));
    return sheet.write(symbol, Role.MEASURE, value, formula, times.toArray(Term[]::new));
  }

  private Term start(Axis axis) {
    return term("d" + axis.position, Role.MEASURE, flight.start().along(axis));
  }

  private Term move(Axis axis) {
    return term("v" + axis.position, Role.A, flight.move().along(axis));
  }

  private Term limit() {
    return term("limit", Role.LIMIT, flight.radius());
  }

  private static Term term(String symbol, Role role, BigDecimal value) {
    return new Term(symbol, role, Amount.of(value));
  }
}
