package hitboxlab.ui;

import hitboxlab.geometry.Amount;
import hitboxlab.lesson.Pointers;
import hitboxlab.lesson.Scenery;
import hitboxlab.lesson.Viewport;
import hitboxlab.picture.Area;
import hitboxlab.picture.Easel;
import hitboxlab.picture.Spot;
import hitboxlab.picture.VirtualScreen;
import hitboxlab.text.Digits;
import hitboxlab.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Pane;

/** The canvas, and the bar under it with undo and the virtual screen's numbers. */
public final class SceneController {
  private final Workbench workbench;
  private final Latest pointed = new Latest();
  private Pointers pointers;
  private Optional<Spot> position = Optional.empty();
  private List<Viewport> ports = List.of();
  private CanvasSurface surface;

  @FXML private Pane holder;
  @FXML private Canvas canvas;
  @FXML private Node verdict;
  @FXML private Node legend;
  @FXML private Label tip;
  @FXML private ProgressBar progress;
  @FXML private Button reset;
  @FXML private Button undo;
  @FXML private Button redo;
  @FXML private Label readout;

  SceneController(Workbench workbench) {
    this.workbench = workbench;
    this.pointers = new Pointers(workbench.session());
  }

  @FXML
  void initialize() {
    surface = new CanvasSurface(canvas);
    canvas.widthProperty().bind(holder.widthProperty());
    canvas.heightProperty().bind(holder.heightProperty());
    for (Node node : List.of(canvas, verdict, legend)) {
      node.layoutBoundsProperty().addListener((property, before, now) -> workbench.requestFrame());
    }
    canvas.sceneProperty().addListener((property, before, scene) -> join(scene));
    new CanvasInput(canvas, workbench, this::pointers, this::pointAt).listen();
    workbench.bind(canvas.accessibleTextProperty(), "tip.keys");
    workbench.bind(progress.accessibleTextProperty(), "progress");
    progress.progressProperty().bind(workbench.progress());
    progress.visibleProperty().bind(workbench.progress().lessThan(1));
    workbench.bind(reset.textProperty(), "action.reset");
    workbench.bind(undo.textProperty(), "action.undo");
    workbench.bind(redo.textProperty(), "action.redo");
    workbench.addPanel(this::show);
  }

  private void join(Scene scene) {
    scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Z"), undo::fire);
    scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), redo::fire);
    scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Shift+Z"), redo::fire);
    canvas.requestFocus();
  }

  private Pointers pointers() {
    if (pointed.isNew(workbench.session())) {
      pointers = new Pointers(workbench.session());
    }
    pointers.resize(canvas.getWidth(), canvas.getHeight());
    return pointers;
  }

  private void show(Shown shown) {
    undo.setDisable(!shown.session().canUndo());
    redo.setDisable(!shown.session().canRedo());
    surface.clear();
    boolean drawable = shown.frame().isPresent() && canvas.getWidth() * canvas.getHeight() > 0;
    ports = drawable ? pointers().viewports() : List.of();
    Easel easel = new Easel(surface, workbench.palette(), shown.words(), workbench.zoom());
    List<Area> covered =
        Stream.of(verdict, legend).filter(Node::isVisible).map(this::area).toList();
    String selected = canvas.isFocused() ? pointers().selected() : "";
    ports.forEach(port -> Scenery.draw(port, easel, covered, selected));
    Optional<Boolean> parked = drawable ? pointers().followerParked() : Optional.empty();
    boolean playing = pointers().keysPlay();
    String tipKey =
        parked
            .map(p -> p ? "tip.parked" : "tip.following")
            .orElse(playing ? "tip.play" : "tip.keys");
    tip.setText(shown.words().say(tipKey));
    tip.setVisible(playing || parked.isPresent() || !selected.isEmpty());
    showReadout();
  }

  private Area area(Node node) {
    Bounds bounds = canvas.sceneToLocal(node.localToScene(node.getLayoutBounds()));
    return new Area(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
  }

  /** A mouse that only passes over changes the readout, and has nothing drawn again. */
  private void pointAt(Spot real) {
    position = Optional.of(real);
    showReadout();
  }

  private void showReadout() {
    List<VirtualScreen> ruled =
        ports.stream().filter(port -> port.view().camera().ruled()).map(Viewport::screen).toList();
    Optional<VirtualScreen> under =
        ruled.stream().filter(s -> position.filter(s.real()::contains).isPresent()).findFirst();
    readout.setText(under.or(() -> ruled.stream().findFirst()).map(this::describe).orElse(""));
  }

  private String describe(VirtualScreen screen) {
    Words words = Words.in(workbench.language());
    boolean byHeight = screen.isFittedByHeight();
    double real = Math.rint(byHeight ? screen.real().h() : screen.real().w());
    double virtual = byHeight ? screen.height() : screen.width();
    Amount scale = Amount.of(real / virtual);
    String sum =
        words.say(
            byHeight ? "readout.height" : "readout.width",
            real,
            virtual,
            scale.exact().filter(exact -> exact.scale() <= 2).isPresent() ? "=" : "≈",
            Digits.typed(scale.rounded(2).doubleValue()));
    return position
        .map(
            at -> {
              Spot from = at.rounded();
              Spot to = screen.toVirtual(at).rounded();
              return words.say("readout.pointer", sum, from.x(), from.y(), to.x(), to.y());
            })
        .orElse(sum);
  }

  @FXML
  void reset() {
    workbench.session().reset();
  }

  @FXML
  void undo() {
    workbench.session().undo();
  }

  @FXML
  void redo() {
    workbench.session().redo();
  }
}
