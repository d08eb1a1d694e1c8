package hitboxlab.ui.scene;

import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Pointers;
import hitboxlab.lesson.Riddle;
import hitboxlab.lesson.Scenery;
import hitboxlab.lesson.Viewport;
import hitboxlab.picture.Area;
import hitboxlab.picture.Easel;
import hitboxlab.picture.Spot;
import hitboxlab.text.Words;
import hitboxlab.text.WorkingText;
import hitboxlab.ui.state.Latest;
import hitboxlab.ui.state.Shown;
import hitboxlab.ui.state.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Pane;

/** The canvas with the cards that lie on it. The main window has one, and so has the presenter. */
public final class CanvasController {
  /** Labels stop growing with the text size where they would bury a picture this wide. */
  private static final double LEAST_ROOM = 400;

  private final Workbench workbench;
  private final Latest pointed = new Latest();
  private final Latest drawn = new Latest();
  private Pointers pointers;
  private Optional<Spot> position = Optional.empty();
  private List<Viewport> ports = List.of();
  private Optional<Shown> latest = Optional.empty();
  private boolean outdated;
  private Retoucher retoucher;
  private Runnable onReadout = () -> {};

  @FXML private Pane holder;
  @FXML private Canvas canvas;
  @FXML private Node verdict;
  @FXML private Node legend;
  @FXML private Label tip;
  @FXML private ProgressBar progress;

  public CanvasController(Workbench workbench) {
    this.workbench = workbench;
    this.pointers = new Pointers(workbench.session());
  }

  @FXML
  void initialize() {
    retoucher = new Retoucher(canvas);
    canvas.widthProperty().bind(holder.widthProperty());
    canvas.heightProperty().bind(holder.heightProperty());
    for (Node node : List.of(canvas, verdict, legend, tip)) {
      node.layoutBoundsProperty().addListener((property, before, now) -> outdated = true);
    }
    canvas
        .sceneProperty()
        .addListener(
            (property, before, scene) -> {
              scene.addPostLayoutPulseListener(() -> workbench.guard(this::drawIfOutdated));
              focus();
            });
    new CanvasInput(canvas, workbench, this::pointers, this::pointAt).listen();
    workbench.bind(canvas.accessibleHelpProperty(), "tip.keys");
    workbench.bind(progress.accessibleTextProperty(), "progress");
    progress.progressProperty().bind(workbench.progress());
    progress.visibleProperty().bind(workbench.progress().lessThan(1));
    workbench.addPanel(this::show);
  }

  public void focus() {
    canvas.requestFocus();
  }

  /** The views as they were last drawn. */
  List<Viewport> ports() {
    return ports;
  }

  /** Where the pointer was last, in real pixels. */
  Optional<Spot> position() {
    return position;
  }

  /** The listener is told when the views or the position change. */
  void onReadout(Runnable listener) {
    onReadout = listener;
  }

  private Pointers pointers() {
    if (pointed.isNew(workbench.session())) {
      pointers = new Pointers(workbench.session());
    }
    pointers.resize(canvas.getWidth(), canvas.getHeight());
    return pointers;
  }

  private void show(Shown shown) {
    if (drawn.isNew(shown.session())) {
      position = Optional.empty();
    }
    if (shown.frame().isPresent()) {
      showTip(shown.words(), selected());
    }
    canvas.setAccessibleText(description(shown));
    latest = Optional.of(shown);
    outdated = true;
    Platform.requestNextPulse();
  }

  /** Drawing waits for the layout, which settles the canvas's size and what lies on it. */
  private void drawIfOutdated() {
    if (outdated) {
      outdated = false;
      latest.ifPresent(this::draw);
    }
  }

  private void draw(Shown shown) {
    double width = canvas.getWidth();
    double height = canvas.getHeight();
    Optional<Frame> frame =
        shown.riddle().map(Riddle::frame).or(shown::frame).filter(f -> width * height > 0);
    ports = frame.map(each -> Viewport.of(each, width, height)).orElse(List.of());
    double zoom = Math.min(shown.zoom(), Math.max(1, width / LEAST_ROOM));
    List<Area> covered =
        Stream.of(verdict, legend, tip).filter(Node::isVisible).map(this::area).toList();
    String selected = selected();
    retoucher.show(
        surface -> {
          Easel easel = new Easel(surface, workbench.palette(), shown.words(), zoom);
          ports.forEach(port -> Scenery.draw(port, easel, covered, selected));
        });
    onReadout.run();
  }

  private String selected() {
    return canvas.isFocused() ? pointers().selected() : "";
  }

  private void showTip(Words words, String selected) {
    Optional<Boolean> parked = pointers().followerParked();
    boolean playing = pointers().keysPlay();
    String key =
        parked
            .map(p -> p ? "tip.parked" : "tip.following")
            .orElse(playing ? "tip.play" : "tip.keys");
    tip.setText(words.say(key));
    tip.setVisible(playing || parked.isPresent() || !selected.isEmpty() || canvas.isFocusVisible());
  }

  /** A canvas is invisible to a screen reader, so this says what is on it. */
  private static String description(Shown shown) {
    Words words = shown.words();
    StringJoiner sentences = new StringJoiner("; ").add(words.say("title"));
    shown
        .outcome()
        .ifPresentOrElse(
            outcome -> outcome.shapes().forEach(shape -> sentences.add(words.say(shape))),
            () -> sentences.add(words.say("working.none")));
    shown.answer().ifPresent(o -> sentences.add(new WorkingText(o.working(), words).conclusion()));
    return sentences.toString();
  }

  private Area area(Node node) {
    Bounds bounds = canvas.sceneToLocal(node.localToScene(node.getLayoutBounds()));
    return new Area(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
  }

  /** A mouse that only passes over changes the readout, and has nothing drawn again. */
  private void pointAt(Spot real) {
    position = Optional.of(real);
    onReadout.run();
  }
}
