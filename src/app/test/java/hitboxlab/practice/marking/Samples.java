package hitboxlab.practice.marking;

import hitboxlab.exercise.Exercise;
import hitboxlab.review.source.ProgramLanguage;
import hitboxlab.text.Language;
import hitboxlab.text.Resources;
import hitboxlab.text.Words;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/**
 * Students' scripts, from a file in which each follows a line such as {@code //== circles arrow}.
 */
final class Samples {
  private Samples() {}

  /** No test is about speed, so a busy machine must not end one. */
  static Feedback judge(Exercise exercise, String source) {
    return new Judge(exercise, Duration.ofMinutes(2)).judge(source);
  }

  static Feedback judge(Assignment assignment, String source) {
    return new Judge(assignment.exercise(), Duration.ofMinutes(2))
        .judge(source, assignment.language());
  }

  static Feedback python(Exercise exercise, String source) {
    return judge(new Assignment(exercise, ProgramLanguage.PYTHON), source);
  }

  static String said(Feedback feedback) {
    return Marked.of("", feedback).say(Words.in(Language.ENGLISH));
  }

  /** The exercise, the rest of the heading and the source of each. */
  static Stream<Arguments> in(String file) {
    return Stream.of(Resources.text("hand-ins/" + file).split("(?m)^//== "))
        .skip(1)
        .map(section -> section.split("[ \n]", 3))
        .map(parts -> Arguments.of(Exercise.withId(parts[0]), parts[1], parts[2]));
  }
}
