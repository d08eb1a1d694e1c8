package hitboxlab.lesson;

import hitboxlab.param.Values;
import hitboxlab.picture.Spot;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A lesson in use: its values and their history, its state, and the tasks solved so far. */
public final class Session {
  private final Lesson<?> lesson;
  private final Spec spec;
  private final Findings findings;
  private final Runnable onChange;
  private final History history;
  private final Set<Task> solved = new HashSet<>();
  private Preset preset;
  private Values values;
  private Run<?> run;
  private @Nullable Frame frame;

  /** Starts in the first preset. {@code onChange} is told whenever there is more to show. */
  public Session(Lesson<?> lesson, Findings findings, Runnable onChange) {
    this.lesson = lesson;
    this.spec = lesson.spec();
    this.findings = findings;
    this.onChange = onChange;
    this.preset = spec.start();
    this.values = preset.values();
    this.history = new History(values);
    this.run = new Run<>(lesson, values);
  }

  /** A session with no window, at the end of a script. */
  public static Session after(Lesson<?> lesson, Script script) {
    Session session = new Session(lesson, Findings.AWAITED, () -> {});
    session.play(script);
    return session;
  }

  public Spec spec() {
    return spec;
  }

  public boolean moves() {
    return lesson.moves();
  }

  /** The preset chosen last, to which {@link #reset} returns. */
  public Preset preset() {
    return preset;
  }

  public Values values() {
    return values;
  }

  /** What there is to show. It is the same object for as long as nothing changes. */
  public Frame frame() {
    if (frame == null) {
      frame = run.show(values, findings);
      findings.frameShown();
    }
    return frame;
  }

  /** Has the frame made afresh. */
  public void refresh() {
    frame = null;
    onChange.run();
  }

  /** Changes the values as part of a gesture, such as a drag. */
  public void edit(Values changed) {
    Values settled = spec.settle(values, changed);
    if (!settled.equals(values)) {
      values = settled;
      refresh();
    }
  }

  /** Ends a gesture. Tasks are checked here, so that sweeping past an answer does not count. */
  public void commit() {
    if (history.record(values)) {
      onChange.run();
      checkTasks();
    }
  }

  /** Changes the values in a gesture of its own. */
  public void change(Values changed) {
    edit(changed);
    commit();
  }

  public void play(Script script) {
    values = spec.values(script);
    preset = spec.preset(script.preset());
    run = new Run<>(lesson, values);
    refresh();
    for (Spot click : script.clicks()) {
      press(click);
    }
    step(script.steps());
    history.record(values);
  }

  /** Clicks as the mouse would, on a canvas of the usual size. */
  private void press(Spot virtual) {
    Pointers pointers = new Pointers(this);
    pointers.resize(Camera.USUAL_STAGE.w(), Camera.USUAL_STAGE.h());
    pointers.press(Pointers.MOUSE, pointers.viewports().get(0).screen().toReal(virtual));
    pointers.release(Pointers.MOUSE);
  }

  public void reset() {
    play(Script.of(preset.id()));
  }

  void click(Spot virtual) {
    run.click(virtual);
  }

  public void step(int count) {
    for (int i = 0; i < count; i++) {
      if (run.step(values)) {
        refresh();
      }
    }
  }

  public boolean canUndo() {
    return history.canUndo();
  }

  public boolean canRedo() {
    return history.canRedo();
  }

  public void undo() {
    history.record(values);
    values = history.undo();
    refresh();
  }

  public void redo() {
    history.record(values);
    values = history.redo();
    refresh();
  }

  public boolean isSolved(Task task) {
    return solved.contains(task);
  }

  private void checkTasks() {
    for (Task task : spec.tasks()) {
      if (!solved.contains(task) && task.check().test(values, frame())) {
        solved.add(task);
      }
    }
  }
}
