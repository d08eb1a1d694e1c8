package hitboxlab.param;

import hitboxlab.text.BadInput;
import hitboxlab.text.Digits;
import hitboxlab.text.NumberReader;
import hitboxlab.text.Text;
import java.math.BigDecimal;

/** A number in a range. The step is its slider's; any number in the range can be typed. */
public record NumberParam(
    String key, Group group, double min, double max, double step, Double initial)
    implements Param<Double> {

  /** A number whose slider moves in whole units. */
  public static NumberParam of(String key, Group group, double min, double max) {
    return new NumberParam(key, group, min, max, 1, Math.max(min, Math.min(max, 0)));
  }

  public NumberParam inStepsOf(double size) {
    return new NumberParam(key, group, min, max, size, initial);
  }

  public NumberParam startingAt(double value) {
    return new NumberParam(key, group, min, max, step, value);
  }

  @Override
  public Double read(String typed) {
    double value = NumberReader.read(typed);
    if (value < min || value > max) {
      throw new BadInput("error.range", BadInput.quote(typed.strip()), min, max);
    }
    return value;
  }

  @Override
  public String write(Values values) {
    return Digits.typed(values.number(key));
  }

  @Override
  public Text range() {
    return Text.of("range.number", Digits.typed(min), Digits.typed(max));
  }

  public double clamp(double value) {
    return Math.max(min, Math.min(max, value)) + 0.0;
  }

  /** The nearest step, as the decimal that it is: 0.95, never 0.9500000000000001. */
  public double snap(double value) {
    BigDecimal steps = BigDecimal.valueOf(Math.round(value / step));
    return clamp(steps.multiply(BigDecimal.valueOf(step)).doubleValue());
  }
}
