package hitboxlab.geometry;

import java.util.stream.DoubleStream;

/** Works a step's formula in doubles, as a student with a calculator would. */
final class Calculator {
  private final String formula;
  private final double[] inputs;
  private int at;

  private Calculator(String formula, double[] inputs) {
    this.formula = formula;
    this.inputs = inputs;
  }

  static double work(String formula, double... inputs) {
    Calculator calculator = new Calculator(formula + ";", inputs);
    return calculator.sumUpTo(";");
  }

  private double sumUpTo(String closing) {
    double value = sum();
    if (!take(closing)) {
      throw new IllegalArgumentException("no " + closing + " at " + at + " in " + formula);
    }
    return value;
  }

  private double sum() {
    double value = product();
    while (true) {
      if (take(" + ")) {
        value += product();
      } else if (take(" − ")) {
        value -= product();
      } else {
        return value;
      }
    }
  }

  private double product() {
    double value = power();
    while (true) {
      if (take(" × ")) {
        value *= power();
      } else if (take(" ÷ ")) {
        value /= power();
      } else if (take(" mod ")) {
        value %= power();
      } else {
        return value;
      }
    }
  }

  private double power() {
    double value = atom();
    return take("²") ? value * value : value;
  }

  private double atom() {
    if (take("−")) {
      return -power();
    } else if (take("{")) {
      return inputs[(int) sumUpTo("}")];
    } else if (take("(")) {
      return sumUpTo(")");
    } else if (take("|")) {
      return Math.abs(sumUpTo("|"));
    } else if (take("√(")) {
      // Rounding may leave a hair below zero.
      return Math.sqrt(Math.max(0, sumUpTo(")")));
    } else if (take("sign(")) {
      return Math.signum(sumUpTo(")"));
    } else if (take("clamp(")) {
      return Math.min(Math.max(sumUpTo(", "), sumUpTo(", ")), sumUpTo(")"));
    } else if (take("min(")) {
      return arguments().min().orElseThrow();
    } else if (take("max(")) {
      return arguments().max().orElseThrow();
    }
    return Integer.parseInt(formula.substring(at, ++at));
  }

  private DoubleStream arguments() {
    DoubleStream.Builder all = DoubleStream.builder();
    do {
      all.add(sum());
    } while (take(", "));
    take(")");
    return all.build();
  }

  private boolean take(String token) {
    boolean found = formula.startsWith(token, at);
    at += found ? token.length() : 0;
    return found;
  }
}
