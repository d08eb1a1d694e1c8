package hitboxlab.ui;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.layout.Region;

/** Shorthands for JavaFX calls that always go together. */
final class Nodes {
  private Nodes() {}

  /** A node that is not present takes no room either. */
  static void setPresent(Node node, boolean present) {
    node.setVisible(present);
    node.setManaged(present);
  }

  /** A label that wraps, and is never cut short. */
  static Label paragraph(String text, String... styleClasses) {
    Label label = new Label(text);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    label.getStyleClass().addAll(styleClasses);
    return label;
  }

  /** A second click on the chosen button leaves it chosen. */
  static void keepOneSelected(ToggleGroup group) {
    group
        .selectedToggleProperty()
        .addListener(
            (property, before, now) -> {
              if (now == null) {
                before.setSelected(true);
              }
            });
  }

  static void copy(String text) {
    ClipboardContent content = new ClipboardContent();
    content.putString(text);
    Clipboard.getSystemClipboard().setContent(content);
  }
}
