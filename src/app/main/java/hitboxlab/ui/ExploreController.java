package hitboxlab.ui;

import hitboxlab.lesson.Mistake;
import hitboxlab.lesson.Preset;
import hitboxlab.lesson.Script;
import hitboxlab.lesson.Session;
import hitboxlab.param.Group;
import hitboxlab.param.Param;
import hitboxlab.picture.Ink;
import hitboxlab.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;

/** The presets, and a control for each parameter that the lesson declares, under its group. */
public final class ExploreController {
  private final Workbench workbench;
  private final Latest built = new Latest();
  private final Latest scrolled = new Latest();
  private final List<ParamControl> controls = new ArrayList<>();
  private final Map<Group, Node> sections = new LinkedHashMap<>();
  private final Set<String> unfolded = new HashSet<>();

  @FXML private ScrollPane scroll;
  @FXML private MenuButton presets;
  @FXML private VBox groups;
  @FXML private Node foot;
  @FXML private VBox mistakeChoice;
  @FXML private Node mistakeNote;
  @FXML private Label why;
  @FXML private Button example;

  ExploreController(Workbench workbench) {
    this.workbench = workbench;
  }

  @FXML
  void initialize() {
    workbench.bind(example.textProperty(), "action.example");
    workbench.addPanel(this::show);
    scroll
        .sceneProperty()
        .addListener(
            (property, before, scene) ->
                Optional.ofNullable(scene).ifPresent(s -> new ImageIntake(s, workbench).listen()));
  }

  private void show(Shown shown) {
    if (workbench.desk().scene().isPresent()) {
      return;
    }
    Session session = shown.session();
    if (built.isNew(session, shown.words())) {
      build(session, shown.words());
    }
    if (scrolled.isNew(session)) {
      scroll.setVvalue(0);
    }
    presets.setText(shown.words().say("presets", session.preset().title()));
    controls.forEach(control -> control.show(session.values()));
    sections.forEach(
        (group, node) -> Nodes.setPresent(node, group.applies().test(session.values())));
    Optional<Mistake> mistake = session.spec().mistake(session.values());
    Nodes.setPresent(mistakeNote, mistake.isPresent());
    mistake.ifPresent(on -> why.setText(shown.words().say(on.why())));
  }

  private void build(Session session, Words words) {
    presets.getItems().clear();
    for (Preset preset : session.spec().presets()) {
      MenuItem item = new MenuItem(words.say(preset.title()));
      item.setId("preset-" + preset.id());
      item.setOnAction(event -> session.play(Script.of(preset.id())));
      presets.getItems().add(item);
    }
    controls.clear();
    sections.clear();
    mistakeChoice.getChildren().clear();
    Map<Group, VBox> boxes = new LinkedHashMap<>();
    for (Param<?> param : session.spec().params()) {
      Optional<ParamControl> control = ParamControl.of(param, session, words, workbench.chooser());
      control.ifPresent(controls::add);
      VBox box = boxes.computeIfAbsent(param.group(), group -> new VBox());
      control.map(ParamControl::node).ifPresent(box.getChildren()::add);
    }
    boxes.forEach((group, box) -> sections.put(group, section(group, box, words)));
    groups.getChildren().clear();
    sections.forEach(
        (group, node) ->
            (group.equals(Group.MISTAKE) ? mistakeChoice : groups).getChildren().add(node));
    Nodes.setPresent(foot, !session.spec().mistakes().isEmpty());
  }

  private Node section(Group group, VBox box, Words words) {
    String title = words.say("group." + group.id());
    box.getStyleClass().addAll("group", "role-" + Ink.of(group.role()).id());
    if (!group.folded()) {
      box.getChildren().add(0, Nodes.paragraph(title, "heading"));
      return box;
    }
    TitledPane pane = new TitledPane(title, box);
    pane.setId("group-" + group.id());
    pane.setAnimated(false);
    pane.setExpanded(unfolded.contains(group.id()));
    pane.expandedProperty()
        .addListener(
            (property, before, open) -> {
              if (open) {
                unfolded.add(group.id());
              } else {
                unfolded.remove(group.id());
              }
            });
    return pane;
  }

  @FXML
  void showExample() {
    Session session = workbench.session();
    session.spec().mistake(session.values()).map(Mistake::example).ifPresent(session::play);
  }
}
