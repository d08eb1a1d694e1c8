package hitboxlab.ui.explore;

import hitboxlab.lesson.Mistake;
import hitboxlab.lesson.Preset;
import hitboxlab.lesson.Script;
import hitboxlab.lesson.Session;
import hitboxlab.param.Group;
import hitboxlab.param.Param;
import hitboxlab.text.Words;
import hitboxlab.ui.kit.Nodes;
import hitboxlab.ui.state.Latest;
import hitboxlab.ui.state.Shown;
import hitboxlab.ui.state.Workbench;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The presets, and a control for each parameter that the lesson declares, under its group. */
public final class ExploreController {
  private final Workbench workbench;
  private final Latest built = new Latest();
  private final Latest scrolled = new Latest();
  private final List<GroupSection> sections = new ArrayList<>();
  private final Set<String> unfolded = new HashSet<>();

  @FXML private ScrollPane scroll;
  @FXML private MenuButton presets;
  @FXML private VBox groups;
  @FXML private Node foot;
  @FXML private VBox mistakeChoice;
  @FXML private Node mistakeNote;
  @FXML private Label why;
  @FXML private Button example;

  public ExploreController(Workbench workbench) {
    this.workbench = workbench;
  }

  @FXML
  void initialize() {
    workbench.bind(example.textProperty(), "action.example");
    Nodes.keepNoImage(scroll);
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
    sections.forEach(section -> section.show(session.values()));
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
    sections.clear();
    mistakeChoice.getChildren().clear();
    groups.getChildren().clear();
    for (Group group : session.spec().params().stream().map(Param::group).distinct().toList()) {
      GroupSection section = new GroupSection(group, session, words, workbench, unfolded);
      sections.add(section);
      (group.equals(Group.MISTAKE) ? mistakeChoice : groups).getChildren().add(section.node());
    }
    Nodes.setPresent(foot, !session.spec().mistakes().isEmpty());
  }

  @FXML
  void showExample() {
    Session session = workbench.session();
    session.spec().mistake(session.values()).map(Mistake::example).ifPresent(session::play);
  }
}
