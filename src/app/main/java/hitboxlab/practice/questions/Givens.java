package hitboxlab.practice.questions;

import hitboxlab.geometry.Role;
import hitboxlab.geometry.Step;
import hitboxlab.geometry.Term;
import hitboxlab.geometry.Working;
import hitboxlab.lessons.pair.Side;
import hitboxlab.text.Resources;
import hitboxlab.text.Text;
import hitboxlab.text.WorkingText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Puts into words the numbers that a question starts from. */
final class Givens {
  /** A lesson may have a text {@code sheet.about.<id>} that says what its shapes stand for. */
  private static final Set<String> KEYS =
      Resources.properties("worksheets/strings.en.properties").keySet();

  private Givens() {}

  static List<Text> of(Question question) {
    List<Text> lines = new ArrayList<>();
    Pair pair = question.pair();
    String about = "sheet.about." + question.lesson().spec().id();
    if (KEYS.contains(about)) {
      lines.add(Text.of(about));
    }
    besideTheShapes(question.working()).stream()
        .map(term -> WorkingText.equation(question.working(), term.symbol()))
        .reduce((before, next) -> Text.of("sheet.list", before, next))
        .ifPresent(lines::add);
    for (Side side : Side.values()) {
      if (!isWorkedOut(question.working(), side)) {
        Dimensions shape = side == Side.A ? pair.a() : pair.b();
        Object[] all = Stream.concat(Stream.of(side.name()), shape.numbers().stream()).toArray();
        lines.add(Text.of("sheet.given." + shape.type(), all));
      }
    }
    if (pair.test().shrink() != 1) {
      lines.add(Text.of("sheet.shrink", pair.test().shrink()));
    }
    if (pair.test().touchingCounts()) {
      lines.add(Text.of("sheet.touching-counts"));
    }
    return lines;
  }

  /** Whether finding a shape's position is part of the question. */
  static boolean isWorkedOut(Working working, Side side) {
    return working.steps().stream().anyMatch(step -> step.id().equals(side.key("x")));
  }

  /**
   * The numbers in a working that come from neither shape nor any step, such as a screen's size.
   */
  static List<Term> besideTheShapes(Working working) {
    Set<String> stated = new HashSet<>();
    Set<String> calculated = new HashSet<>();
    for (Step step : working.steps()) {
      if (step instanceof Step.Calculation calculation) {
        (calculation.inputs().isEmpty() ? stated : calculated).add(step.id());
      }
    }
    return working.terms().stream()
        .filter(term -> term.role() == Role.PLAIN || stated.contains(term.symbol()))
        .filter(term -> !calculated.contains(term.symbol()))
        .filter(term -> Character.isLetter(term.symbol().charAt(0)))
        .toList();
  }
}
