package hitboxlab.ui;

import hitboxlab.lesson.Playback;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;

/** The time controls, which only a lesson that moves has. */
public final class TimeController {
  private final Workbench workbench;
  private boolean showing;

  @FXML private Node time;
  @FXML private Button play;
  @FXML private Button stepBack;
  @FXML private Button stepForward;
  @FXML private Slider timeline;
  @FXML private Label stepCount;
  @FXML private ToggleButton slow;
  @FXML private ToggleButton pauseAtHits;

  TimeController(Workbench workbench) {
    this.workbench = workbench;
  }

  @FXML
  void initialize() {
    workbench.bind(stepBack.accessibleTextProperty(), "time.back");
    workbench.bind(stepForward.accessibleTextProperty(), "time.forward");
    workbench.bind(timeline.accessibleTextProperty(), "time.line");
    workbench.bind(slow.textProperty(), "time.slow");
    workbench.bind(pauseAtHits.textProperty(), "time.hits");
    timeline
        .valueProperty()
        .addListener(
            (property, before, now) -> {
              if (!showing) {
                playback().seek(Math.round(now.doubleValue()));
              }
            });
    workbench.addPanel(this::show);
  }

  private void show(Shown shown) {
    Nodes.setPresent(time, shown.session().moves());
    if (!shown.session().moves()) {
      return;
    }
    Playback playback = shown.session().playback();
    play.setText(shown.words().say(playback.isPaused() ? "time.play" : "time.pause"));
    stepBack.setDisable(playback.isPaused() && playback.now() == playback.earliest());
    stepCount.setText(playback.isPaused() ? shown.words().say("time.step", playback.now()) : "");
    slow.setSelected(playback.isSlow());
    pauseAtHits.setSelected(playback.pausesAtHits());
    showing = true;
    timeline.setMax((double) playback.latest());
    timeline.setMin((double) Math.min(playback.earliest(), playback.latest() - 1));
    timeline.setValue((double) playback.now());
    showing = false;
  }

  private Playback playback() {
    return workbench.session().playback();
  }

  @FXML
  void play() {
    playback().setPaused(!playback().isPaused());
  }

  @FXML
  void stepBack() {
    playback().seek(playback().now() - 1);
  }

  @FXML
  void stepForward() {
    playback().stepForward();
  }

  @FXML
  void slow() {
    playback().setSlow(slow.isSelected());
  }

  @FXML
  void pauseAtHits() {
    playback().setPausesAtHits(pauseAtHits.isSelected());
  }
}
