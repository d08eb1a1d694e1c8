package hitboxlab.practice.trial;

import hitboxlab.exercise.Bug;
import hitboxlab.exercise.Case;
import hitboxlab.exercise.Exercise;
import hitboxlab.lesson.Spec;
import hitboxlab.param.Values;
import hitboxlab.practice.marking.Feedback;
import hitboxlab.practice.marking.Feedback.Grade;
import hitboxlab.practice.script.Program;
import hitboxlab.store.Progress;
import hitboxlab.text.Words;
import java.util.Optional;

/** A student's work on one exercise, or on one bug: the text, the feedback and the scene. */
public final class Attempt {
  private final Exercise exercise;
  private final Optional<Bug> bug;
  private final Progress progress;
  private final Spec host;
  private Optional<String> unkept = Optional.empty();
  private Optional<Feedback> feedback = Optional.empty();
  private Trial trial;

  /** The host is the lesson that is open. */
  public Attempt(Exercise exercise, Optional<Bug> bug, Progress progress, Spec host) {
    this.exercise = exercise;
    this.bug = bug;
    this.progress = progress;
    this.host = host;
    trial =
        new Trial(host, bug.map(Bug::start).orElse(exercise.example()), Optional.empty(), false);
  }

  public Exercise exercise() {
    return exercise;
  }

  public Optional<Bug> bug() {
    return bug;
  }

  public Trial trial() {
    return trial;
  }

  public Optional<Feedback> feedback() {
    return feedback;
  }

  /** The student's text, or else the one to start from. */
  public String code(Words words) {
    return unkept.or(() -> progress.code(name())).orElseGet(() -> firstCode(words));
  }

  public String firstCode(Words words) {
    return bug.map(Bug::code).orElseGet(() -> exercise.outline(words));
  }

  /** Takes the text as it is typed. It goes to the disk with {@link #keep}. */
  public void edit(String code) {
    unkept = Optional.of(code);
  }

  /** A paste far beyond the limit stays in the editor, but would swamp the progress file. */
  public void keep() {
    if (unkept.isPresent() && unkept.get().length() <= 2 * Program.MOST_BYTES) {
      progress.setCode(name(), unkept.get());
      unkept = Optional.empty();
    }
  }

  /** Whether it is a bug that is still to be exposed. Until then its code cannot be changed. */
  public boolean isHunting() {
    return bug.isPresent() && progress.code(name()).isEmpty();
  }

  public boolean isDone() {
    return progress.isDone(kind(), name());
  }

  /** Ends the hunt, in the scene that exposed the bug, and shows the map. */
  public void expose(Values values) {
    progress.setCode(name(), bug.orElseThrow().code());
    trial = trial.mapped(values);
  }

  /** Takes what the judge says. While hunting, that only brings the bug to life in the scene. */
  public void take(Feedback given, Values values) {
    Case shown = trial.current(values);
    if (isHunting()) {
      trial = new Trial(host, shown, given.program(), false);
      return;
    }
    feedback = Optional.of(given);
    trial =
        new Trial(
            host,
            given.counterexample().orElse(shown),
            given.program(),
            given.grade() == Grade.WRONG);
    if (given.grade() == Grade.CORRECT) {
      progress.setDone(kind(), name());
    }
  }

  private String name() {
    return bug.map(Bug::id).orElse(exercise.id());
  }

  private Progress.Kind kind() {
    return bug.isPresent() ? Progress.Kind.BUGS : Progress.Kind.EXERCISES;
  }
}
