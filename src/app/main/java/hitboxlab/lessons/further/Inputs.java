package hitboxlab.lessons.further;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Point;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Outcome;
import hitboxlab.lessons.pair.Side;
import hitboxlab.text.ShapeWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a listing is called with, where the shapes that are tested are not the sliders' own. */
public final class Inputs {
  private Inputs() {}

  /** The shrink factor and the numbers of both shapes. */
  public static Map<String, Double> of(Outcome outcome) {
    Map<String, Double> inputs = new HashMap<>(Map.of("k", outcome.test().shrink()));
    inputs.putAll(of(outcome.a(), Side.A));
    inputs.putAll(of(outcome.b(), Side.B));
    return inputs;
  }

  /** The numbers of a point, a circle or a rectangle, in order, under names such as x1. */
  public static Map<String, Double> of(Shape shape, Side side) {
    String letters = shape instanceof Point ? "xy" : shape instanceof Circle ? "xyr" : "xywh";
    double[] numbers = ShapeWriter.numbers(shape);
    Map<String, Double> inputs = new LinkedHashMap<>();
    for (int i = 0; i < numbers.length; i++) {
      inputs.put(side.key(letters.substring(i, i + 1)), numbers[i]);
    }
    return inputs;
  }
}
