package hitboxlab.ui.practice;

import hitboxlab.exercise.Bug;
import hitboxlab.exercise.Case;
import hitboxlab.exercise.Exercise;
import hitboxlab.lesson.Session;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.practice.marking.Feedback;
import hitboxlab.practice.marking.Feedback.Grade;
import hitboxlab.practice.trial.Attempt;
import hitboxlab.store.Progress;
import hitboxlab.text.Text;
import hitboxlab.text.Words;
import hitboxlab.ui.explore.ParamControl;
import hitboxlab.ui.explore.Shelf;
import hitboxlab.ui.kit.Nodes;
import hitboxlab.ui.state.Desk;
import hitboxlab.ui.state.Latest;
import hitboxlab.ui.state.Shown;
import hitboxlab.ui.state.Workbench;
import hitboxlab.ui.state.Workshop;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Pane;

/** Beside the editor: the choice of exercise or bug, what to do, and the feedback. */
public final class AttemptController {
  private static final PseudoClass RIGHT = PseudoClass.getPseudoClass("right");
  private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");

  private final Workbench workbench;
  private final Latest written = new Latest();
  private final Latest controlled = new Latest();
  private Optional<ParamControl> factor = Optional.empty();

  @FXML private MenuButton exercises;
  @FXML private Label brief;
  @FXML private Pane feedback;
  @FXML private Pane factorHolder;
  @FXML private Label callHeading;
  @FXML private Label call;
  @FXML private Label outputHeading;
  @FXML private Label output;
  @FXML private Label help;

  public AttemptController(Workbench workbench) {
    this.workbench = workbench;
  }

  @FXML
  void initialize() {
    workbench.bind(callHeading.textProperty(), "attempt.call");
    workbench.bind(outputHeading.textProperty(), "attempt.output");
    workbench.addPanel(this::show);
  }

  private void show(Shown shown) {
    Desk desk = workbench.desk();
    if (!desk.isEditing()) {
      return;
    }
    Attempt attempt = desk.attempt();
    Words words = shown.words();
    // Sweeping past the right place in the middle of a drag is not finding it.
    if (attempt.isHunting() && !exercises.getScene().lookup("#canvas").isPressed()) {
      desk.workshop().lookForBug(attempt);
    }
    if (written.isNew(attempt, attempt.feedback(), attempt.isHunting(), attempt.isDone(), words)) {
      list(attempt, words);
      write(attempt, words);
    }
    Session session = desk.workshop().session(attempt);
    if (controlled.isNew(session, words)) {
      factorHolder.getChildren().clear();
      Shelf shelf = new Shelf(factorHolder);
      factor =
          attempt.exercise().shrinks()
              ? ParamControl.of(PairScene.SHRINK, session, words, workbench.chooser(), shelf)
              : Optional.empty();
      shelf.show(factor.map(ParamControl::node).stream().toList());
      Nodes.setPresent(factorHolder, factor.isPresent());
    }
    factor.ifPresent(control -> control.show(session.values()));
    Case now = attempt.trial().current(session.values());
    call.setText(attempt.exercise().signature().call(now.numbers()));
  }

  private void list(Attempt attempt, Words words) {
    Workshop workshop = workbench.desk().workshop();
    exercises.getItems().clear();
    for (Exercise exercise : Exercise.values()) {
      if (attempt.bug().isEmpty()) {
        add(exercise.id(), title(exercise, words), () -> workshop.choose(exercise));
      } else {
        for (Bug bug : Bug.of(exercise)) {
          add(exercise.id() + "-" + bug.number(), title(bug, words), () -> workshop.choose(bug));
        }
      }
    }
    exercises.setText(
        attempt.bug().map(bug -> title(bug, words)).orElse(title(attempt.exercise(), words)));
  }

  private void add(String id, String text, Runnable choice) {
    MenuItem item = new MenuItem(text);
    item.setId("choose-" + id);
    item.setOnAction(event -> choice.run());
    exercises.getItems().add(item);
  }

  private String title(Exercise exercise, Words words) {
    return ticked(Progress.Kind.EXERCISES, exercise.id(), words.say(exercise.title()));
  }

  private String title(Bug bug, Words words) {
    String title = words.say("attempt.bug", bug.exercise().title(), bug.number());
    return ticked(Progress.Kind.BUGS, bug.id(), title);
  }

  private String ticked(Progress.Kind kind, String name, String title) {
    return workbench.desk().progress().isDone(kind, name) ? "✓ " + title : title;
  }

  private void write(Attempt attempt, Words words) {
    brief.setText(words.say(attempt.exercise().brief()));
    boolean objects = !attempt.exercise().signature().objects().isEmpty();
    Text usual = Text.of("attempt.help");
    help.setText(
        words.say(objects ? Text.of("script.and", usual, Text.of("attempt.help.objects")) : usual));
    Nodes.setPresent(help, attempt.bug().isEmpty());

    Optional<Grade> grade = attempt.feedback().map(Feedback::grade);
    feedback.getChildren().clear();
    feedback.pseudoClassStateChanged(
        RIGHT, grade.map(Grade.CORRECT::equals).orElse(attempt.isDone()));
    feedback.pseudoClassStateChanged(WRONG, grade.filter(g -> g != Grade.CORRECT).isPresent());
    if (attempt.feedback().isPresent()) {
      write(attempt, attempt.feedback().get(), words);
    } else {
      String hunt = attempt.isHunting() ? "hunt" : "mend";
      String stage = attempt.isDone() ? "done" : attempt.bug().isPresent() ? hunt : "write";
      say(words.say("attempt.title." + stage), "heading");
      say(words.say("attempt.text." + stage));
    }

    List<String> printed = attempt.feedback().map(Feedback::printed).orElse(List.of());
    output.setText(String.join("\n", printed));
    Nodes.setPresent(output, !printed.isEmpty());
    Nodes.setPresent(outputHeading, !printed.isEmpty());
  }

  private void write(Attempt attempt, Feedback given, Words words) {
    say(words.say("attempt.title." + given.grade().word()), "heading");
    say(words.say(given.finding()));
    given
        .slip()
        .ifPresent(
            slip -> {
              say(words.say("judge.like", slip.name()), "strong");
              say(words.say("attempt.hint", slip.hint()));
            });
    given.remarks().forEach(remark -> say(words.say(remark)));
    if (given.outline().isPresent()) {
      say(attempt.exercise().outline(words).strip(), "fixed");
    }
    if (given.grade() == Grade.WRONG) {
      say(words.say("attempt.drag"), "aside");
    } else if (given.grade() == Grade.CORRECT) {
      attempt.bug().ifPresent(bug -> say(words.say("attempt.was", bug.slip().name()), "strong"));
    }
  }

  private void say(String text, String... styleClasses) {
    feedback.getChildren().add(Nodes.paragraph(text, styleClasses));
  }
}
