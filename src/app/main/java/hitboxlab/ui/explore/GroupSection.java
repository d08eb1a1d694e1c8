package hitboxlab.ui.explore;

import hitboxlab.lesson.Session;
import hitboxlab.param.Group;
import hitboxlab.param.Values;
import hitboxlab.picture.Ink;
import hitboxlab.text.Words;
import hitboxlab.ui.kit.Nodes;
import hitboxlab.ui.state.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;

/**
 * One group of parameters under its heading. Controls are the dearest part of changing lesson, so
 * those of a group that is folded or does not apply are made only when they come into sight.
 */
final class GroupSection {
  private final Group group;
  private final Session session;
  private final Words words;
  private final Workbench workbench;
  private final Set<String> unfolded;
  private final VBox box = new VBox();
  private final Node node;
  private final List<ParamControl> controls = new ArrayList<>();
  private boolean filled;

  /** {@code unfolded} has the ids of the groups that the user has opened, in any lesson. */
  GroupSection(
      Group group, Session session, Words words, Workbench workbench, Set<String> unfolded) {
    this.group = group;
    this.session = session;
    this.words = words;
    this.workbench = workbench;
    this.unfolded = unfolded;
    String title = words.say("group." + group.id());
    box.getStyleClass().addAll("group", "role-" + Ink.of(group.role()).id());
    if (group.folded()) {
      node = folder(title);
    } else {
      box.getChildren().add(Nodes.paragraph(title, "heading"));
      node = box;
    }
  }

  Node node() {
    return node;
  }

  void show(Values values) {
    boolean applies = group.applies().test(values);
    Nodes.setPresent(node, applies);
    if (!filled && applies && (!group.folded() || unfolded.contains(group.id()))) {
      filled = true;
      session.spec().params().stream()
          .filter(param -> param.group().equals(group))
          .flatMap(param -> ParamControl.of(param, session, words, workbench.chooser()).stream())
          .forEach(controls::add);
      box.getChildren().addAll(controls.stream().map(ParamControl::node).toList());
    }
    controls.forEach(control -> control.show(values));
  }

  private Node folder(String title) {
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
              workbench.requestFrame();
            });
    return pane;
  }
}
