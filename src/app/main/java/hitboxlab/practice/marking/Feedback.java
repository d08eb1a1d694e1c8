package hitboxlab.practice.marking;

import hitboxlab.exercise.Case;
import hitboxlab.exercise.Slip;
import hitboxlab.practice.script.Program;
import hitboxlab.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * All that is said about one function.
 *
 * @param finding what is right or wrong with it, in a sentence
 * @param line the line at fault, from 1, or 0
 * @param counterexample the simplest case found that it gets wrong
 * @param slip the known mistake that it behaves like
 * @param remarks what else is worth knowing, none of which changes the grade
 * @param outline the {@code hit(…)} to fill in, where it would help to see it
 * @param printed what it printed while loading, and for the counterexample or else the first case
 * @param program the function, still loaded, unless it could not be judged
 */
public record Feedback(
    Grade grade,
    Text finding,
    int line,
    Optional<Case> counterexample,
    Optional<Slip> slip,
    List<Text> remarks,
    Optional<String> outline,
    List<String> printed,
    Optional<Program> program) {

  /** The mark. */
  public enum Grade {
    CORRECT,
    WRONG,
    ERROR;

    /** The word that scripts read, which is English in every language. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Feedback error(Text finding, int line, Optional<String> outline, List<String> printed) {
    return new Feedback(
        Grade.ERROR,
        finding,
        line,
        Optional.empty(),
        Optional.empty(),
        List.of(),
        outline,
        printed,
        Optional.empty());
  }
}
