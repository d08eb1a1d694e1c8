package hitboxlab.ui;

import hitboxlab.lesson.AnalysisRunner;
import hitboxlab.lesson.Clock;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Lesson;
import hitboxlab.lesson.Session;
import hitboxlab.lessons.Catalog;
import hitboxlab.lessons.Page;
import hitboxlab.picture.Palette;
import hitboxlab.text.Language;
import hitboxlab.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * What the window is showing. Panels know this and nothing of each other: they change it, and in
 * the next frame each of them is shown the result.
 */
final class Workbench {
  private static final Executor SLOW_WORK =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "analysis");
            thread.setDaemon(true);
            return thread;
          });

  private final Catalog catalog;
  private final Palette palette = Palette.light();
  private final ObjectProperty<Language> language;
  private final Map<Lesson<?>, Session> sessions = new HashMap<>();
  private final List<Consumer<Shown>> panels = new ArrayList<>();
  private final FrameLoop loop = new FrameLoop(this::frameAt);
  private final LongUnaryOperator time;
  private final Clock clock = new Clock();
  private final DoubleProperty progress = new SimpleDoubleProperty(1);
  private final AnalysisRunner analyses =
      new AnalysisRunner(SLOW_WORK, Platform::runLater, () -> session().refresh(), progress::set);
  private final ObjectProperty<Optional<Throwable>> fault =
      new SimpleObjectProperty<>(Optional.empty());
  private Lesson<?> lesson;
  private Optional<Page> page = Optional.empty();
  private double zoom = 1;
  private boolean stale = true;
  private long framesShown;

  /** {@code time} turns the time of a pulse into the time that lessons live by. */
  Workbench(Catalog catalog, Language language, Lesson<?> lesson, LongUnaryOperator time) {
    this.time = time;
    this.catalog = catalog;
    this.language = new SimpleObjectProperty<>(language);
    this.lesson = lesson;
  }

  Catalog catalog() {
    return catalog;
  }

  Palette palette() {
    return palette;
  }

  Lesson<?> lesson() {
    return lesson;
  }

  /** A lesson is found again as it was left. */
  Session session() {
    return sessions.computeIfAbsent(lesson, l -> new Session(l, analyses, this::requestFrame));
  }

  void open(Lesson<?> chosen) {
    lesson = chosen;
    page = Optional.empty();
    fault.set(Optional.empty());
    analyses.forget();
    guard(() -> session().refresh());
    requestFrame();
  }

  /** The page that covers the lesson, if one does. */
  Optional<Page> page() {
    return page;
  }

  void open(Page chosen) {
    page = Optional.of(chosen);
    requestFrame();
  }

  boolean isFinished(Lesson<?> one) {
    Session session = sessions.get(one);
    return session != null
        && !one.spec().tasks().isEmpty()
        && one.spec().tasks().stream().allMatch(session::isSolved);
  }

  Language language() {
    return language.get();
  }

  void speak(Language chosen) {
    language.set(chosen);
    requestFrame();
  }

  /** Keeps a text of the interface in the chosen language. */
  void bind(Property<String> text, String key) {
    text.bind(language.map(now -> Words.in(now).say(key)));
  }

  /** How much larger than usual text is. */
  double zoom() {
    return zoom;
  }

  void setZoom(double factor) {
    zoom = factor;
    requestFrame();
  }

  /** How far slow work has come, which is 1 while there is none that takes long. */
  DoubleProperty progress() {
    return progress;
  }

  /** The last thing that went wrong, until it is dismissed. */
  ObjectProperty<Optional<Throwable>> fault() {
    return fault;
  }

  void report(Throwable thrown) {
    fault.set(Optional.of(thrown));
  }

  /** Runs a lesson's code, and says whether it went well. A fault is shown, and the app goes on. */
  boolean guard(Runnable work) {
    try {
      work.run();
      return true;
    } catch (RuntimeException | StackOverflowError | AssertionError thrown) {
      report(thrown);
      return false;
    }
  }

  void addPanel(Consumer<Shown> panel) {
    panels.add(panel);
  }

  void requestFrame() {
    stale = true;
    loop.request();
  }

  boolean isStale() {
    return stale;
  }

  Clock clock() {
    return clock;
  }

  /** Ends the timer for good. */
  void close() {
    loop.close();
    analyses.forget();
  }

  long framesShown() {
    return framesShown;
  }

  /** Shows every panel the same frame. */
  void showNow() {
    stale = false;
    framesShown++;
    List<Frame> made = new ArrayList<>();
    guard(() -> made.add(session().frame()));
    Shown shown = new Shown(session(), made.stream().findFirst(), lesson.spec().words(language()));
    panels.forEach(panel -> guard(() -> panel.accept(shown)));
  }

  private boolean frameAt(long now) {
    boolean running =
        page.isEmpty()
            && session().isRunning()
            && guard(() -> session().playback().advance(clock.stepsAt(time.applyAsLong(now))));
    if (!running) {
      clock.stop();
    }
    if (stale) {
      guard(this::showNow);
    }
    return running;
  }
}
