package hitboxlab.lesson;

import hitboxlab.param.Values;
import hitboxlab.picture.Spot;
import java.util.ArrayList;
import java.util.List;

/** A lesson's state as time passes. It hides the state's type from the shell. */
final class Run<S> {
  private static final long SEED = 1;

  private final Lesson<S> lesson;
  private final List<Spot> clicks = new ArrayList<>();
  private S state;

  Run(Lesson<S> lesson, Values values) {
    this.lesson = lesson;
    this.state = lesson.start(values, SEED);
  }

  void click(Spot at) {
    if (lesson.moves()) {
      clicks.add(at);
    }
  }

  /** Takes one step, and says whether anything changed. */
  boolean step(Values values) {
    Input input = clicks.isEmpty() ? Input.NONE : new Input(List.copyOf(clicks));
    clicks.clear();
    S before = state;
    state = lesson.step(before, values, input);
    return !state.equals(before);
  }

  Frame show(Values values, Findings findings) {
    return lesson.show(state, values, findings);
  }
}
