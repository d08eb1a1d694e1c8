package hitboxlab.geometry;

import static hitboxlab.geometry.Side.FIRST;
import static hitboxlab.geometry.Side.SECOND;

import java.util.List;

/** Writes one axis of the separating axis test, or the push along it. */
final class AxisWorking {
  private final Sheet sheet;
  private final List<Projection> all;
  private final Projection axis;

  AxisWorking(Sheet sheet, List<Projection> all, Projection axis) {
    this.sheet = sheet;
    this.all = all;
    this.axis = axis;
  }

  /** Each shadow must start before the other one ends. */
  void shadows(String symbol) {
    number(symbol);
    Term min1 = sheet.found("min1", Role.A, axis.min(FIRST));
    Term max1 = sheet.found("max1", Role.A, axis.max(FIRST));
    Term min2 = sheet.found("min2", Role.B, axis.min(SECOND));
    Term max2 = sheet.found("max2", Role.B, axis.max(SECOND));
    sheet.less("starts", min1, max2, false);
    sheet.greater("ends", max1, min2, false);
  }

  void push() {
    Term depth = axis.a.isRound() && axis.b.isRound() ? depthOfCircles() : depthOfShadows();
    Term normalX = sheet.found("normalX", Role.PLAIN, axis.normal(Axis.ACROSS));
    Term normalY = sheet.found("normalY", Role.PLAIN, axis.normal(Axis.DOWN));
    if (depth.value().signum() > 0) {
      sheet.write("pushX", Role.A, axis.push(Axis.ACROSS), "{0} × {1}", normalX, depth);
      sheet.write("pushY", Role.A, axis.push(Axis.DOWN), "{0} × {1}", normalY, depth);
    }
    sheet.greater("deep", depth, Sheet.ZERO, false);
  }

  private Term depthOfCircles() {
    ExactVector way = axis.a.at(0).to(axis.b.at(0));
    Term dx = new Term("dx", Role.MEASURE, Amount.of(way.x()));
    Term dy = new Term("dy", Role.MEASURE, Amount.of(way.y()));
    Term d = sheet.write("d", Role.MEASURE, Amount.root(way.squared()), "√({0}² + {1}²)", dx, dy);
    Term r1 = FIRST.term("r", axis.a.radius());
    Term r2 = SECOND.term("r", axis.b.radius());
    return sheet.write("depth", Role.MEASURE, axis.gap().negated(), "{0} + {1} − {2}", r1, r2, d);
  }

  private Term depthOfShadows() {
    number("bestAxis");
    Side behind = axis.leavesForward() ? SECOND : FIRST;
    Term end = behind.term("max", axis.max(behind));
    Term start = behind.other().term("min", axis.min(behind.other()));
    return sheet.write("depth", Role.MEASURE, axis.gap().negated(), "{0} − {1}", end, start);
  }

  private void number(String symbol) {
    Term count = new Term("axes", Role.PLAIN, Amount.of(all.size()));
    sheet.found(symbol, Role.PLAIN, Amount.of(all.indexOf(axis) + 1), count);
  }
}
