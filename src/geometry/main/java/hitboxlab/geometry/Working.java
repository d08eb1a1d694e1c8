package hitboxlab.geometry;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;

/**
 * A test's arithmetic, step by step, and what came of it.
 *
 * @param steps the lines, in the order in which a person would work them
 * @param verdict how the shapes lie to each other
 * @param hit whether the test counts that as a hit
 * @param gap the distance between shapes that are apart; negative where they overlap, and zero
 *     where they touch. An overlap that has no depth, as of two segments on one line, is zero too,
 *     and that of a concave polygon with a polygon or a segment is measured on their bounding
 *     boxes.
 */
public record Working(List<Step> steps, Verdict verdict, boolean hit, Amount gap) {
  /** Makes a working with its own copy of the steps. */
  public Working {
    steps = List.copyOf(steps);
  }

  /** Returns the yes or no questions among the steps. */
  public List<Step.Comparison> comparisons() {
    return steps.stream()
        .filter(Step.Comparison.class::isInstance)
        .map(Step.Comparison.class::cast)
        .toList();
  }

  /** Returns each number that the steps mention, once. */
  public List<Term> terms() {
    return steps.stream().flatMap(Working::termsOf).distinct().toList();
  }

  /**
   * Returns the number with this symbol.
   *
   * @throws NoSuchElementException if no step mentions it
   */
  public Term term(String symbol) {
    return steps.stream()
        .flatMap(Working::termsOf)
        .filter(term -> term.symbol().equals(symbol))
        .findFirst()
        .orElseThrow(() -> new NoSuchElementException("no term " + symbol));
  }

  private static Stream<Term> termsOf(Step step) {
    if (step instanceof Step.Calculation calculation) {
      return Stream.concat(calculation.inputs().stream(), Stream.of(calculation.result()));
    }
    Step.Comparison comparison = (Step.Comparison) step;
    return Stream.of(comparison.left(), comparison.right());
  }
}
