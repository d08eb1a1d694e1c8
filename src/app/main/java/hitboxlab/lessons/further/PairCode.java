package hitboxlab.lessons.further;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Point;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Code;
import hitboxlab.lesson.Outcome;
import hitboxlab.lessons.pair.Side;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A listing's flags and inputs, for two shapes of any flat kind. */
final class PairCode {
  private PairCode() {}

  static Code of(String listing, Outcome outcome, String... more) {
    Map<String, Double> inputs = new HashMap<>(Map.of("k", outcome.test().shrink()));
    addInputs(inputs, Side.A, outcome.a());
    addInputs(inputs, Side.B, outcome.b());
    Set<String> flags = new HashSet<>(List.of(more));
    if (outcome.test().shrink() != 1) {
      flags.add(Code.SHRINK);
    }
    if (outcome.test().touchingCounts()) {
      flags.add(Code.TOUCHING);
    }
    return new Code(listing, flags, inputs);
  }

  private static void addInputs(Map<String, Double> inputs, Side side, Shape shape) {
    if (shape instanceof Point p) {
      put(inputs, side, "xy", p.x(), p.y());
    } else if (shape instanceof Circle c) {
      put(inputs, side, "xyr", c.x(), c.y(), c.r());
    } else if (shape instanceof Rect r) {
      put(inputs, side, "xywh", r.x(), r.y(), r.w(), r.h());
    }
  }

  private static void put(Map<String, Double> inputs, Side side, String keys, double... numbers) {
    for (int i = 0; i < numbers.length; i++) {
      inputs.put(side.key(keys.substring(i, i + 1)), numbers[i]);
    }
  }
}
