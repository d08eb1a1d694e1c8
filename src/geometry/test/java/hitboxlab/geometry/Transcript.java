package hitboxlab.geometry;

import hitboxlab.geometry.Step.Calculation;
import hitboxlab.geometry.Step.Comparison;

/** A working as it would stand on paper. A star marks each question that decides. */
final class Transcript {
  private Transcript() {}

  static String of(Working working) {
    StringBuilder text = new StringBuilder();
    for (Step step : working.steps()) {
      text.append(step instanceof Comparison c ? line(c) : line((Calculation) step)).append('\n');
    }
    return text + working.verdict().toString() + ", gap " + working.gap() + "\n";
  }

  private static String line(Comparison c) {
    String question = c.left().symbol() + " " + c.relation().sign() + " " + c.right().symbol();
    return c.id() + ": " + question + (c.holds() ? "? yes" : "? no") + (c.decides() ? " *" : "");
  }

  private static String line(Calculation c) {
    String formula = c.formula();
    String inputs = "";
    for (int i = 0; i < c.inputs().size(); i++) {
      Term input = c.inputs().get(i);
      formula = formula.replace("{" + i + "}", input.symbol());
      inputs += ", " + input.symbol() + " = " + input.value();
    }
    Amount result = c.result().value();
    return c.id() + " = " + (formula.isEmpty() ? result + inputs : formula + " = " + result);
  }
}
