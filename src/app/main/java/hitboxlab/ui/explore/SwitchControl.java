package hitboxlab.ui.explore;

import hitboxlab.lesson.Session;
import hitboxlab.param.SwitchParam;
import hitboxlab.param.Values;
import hitboxlab.text.Words;
import hitboxlab.ui.kit.Nodes;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.controlsfx.control.ToggleSwitch;

/** A name and a switch. A click on either flips it. */
final class SwitchControl implements ParamControl {
  private final SwitchParam param;
  private final ToggleSwitch toggle = new ToggleSwitch();
  private final HBox row;

  SwitchControl(SwitchParam param, Session session, Words words) {
    this.param = param;
    Label name = Nodes.paragraph(words.say(param.label()));
    name.setMaxWidth(Double.MAX_VALUE);
    name.setOnMouseClicked(event -> toggle.fire());
    HBox.setHgrow(name, Priority.ALWAYS);
    toggle.setId("param-" + param.key());
    toggle.setAccessibleText(name.getText());
    toggle.setMinWidth(Region.USE_PREF_SIZE);
    toggle.setSelected(session.values().isOn(param.key()));
    toggle
        .selectedProperty()
        .addListener(
            (property, before, on) -> {
              if (on != session.values().isOn(param.key())) {
                session.change(session.values().withTyped(param.key(), on.toString()));
              }
            });
    row = new HBox(name, toggle);
    row.getStyleClass().add("switch-row");
  }

  @Override
  public Node node() {
    return row;
  }

  @Override
  public void show(Values values) {
    toggle.setSelected(values.isOn(param.key()));
  }
}
