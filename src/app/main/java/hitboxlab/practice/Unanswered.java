package hitboxlab.practice;

import hitboxlab.lesson.Code;
import hitboxlab.lesson.Findings;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Spec;
import hitboxlab.lesson.StillLesson;
import hitboxlab.param.Values;
import hitboxlab.practice.questions.Question;
import java.util.List;
import java.util.Optional;

/** A question before it is answered: its two shapes with their numbers, but not in their places. */
public final class Unanswered implements StillLesson {
  private final Spec spec;
  private final Frame frame;

  /** The code is that of the question's own scene, which is fair help. */
  public Unanswered(Question question, Code code) {
    spec = question.scene().lesson().spec();
    frame = new Frame(List.of(question.sketch()), Optional.of(question.outcome()), code, List.of());
  }

  @Override
  public Spec spec() {
    return spec;
  }

  @Override
  public Frame show(Values values, Findings findings) {
    return frame;
  }
}
