package hitboxlab.ui.kit;

import hitboxlab.picture.Ink;
import hitboxlab.text.Span;
import java.util.List;
import java.util.Locale;
import javafx.scene.AccessibleRole;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** One line of colored text that never wraps. Its nodes are kept, as it changes in every frame. */
public final class SpanLine extends TextFlow {
  private List<Span> shown = List.of();

  public SpanLine() {
    setMinWidth(USE_PREF_SIZE);
    setAccessibleRole(AccessibleRole.TEXT);
  }

  /** Says whether any of its words has a new style, which it cannot be measured without. */
  public boolean show(List<Span> all) {
    // In a TextFlow, an empty text takes the first letter of the next, and gives it its own color.
    List<Span> spans = all.stream().filter(span -> !span.text().isEmpty()).toList();
    if (spans.equals(shown)) {
      return false;
    }
    boolean restyled = false;
    shown = spans;
    getChildren().remove(Math.min(spans.size(), getChildren().size()), getChildren().size());
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      Text text = i < getChildren().size() ? (Text) getChildren().get(i) : new Text();
      text.setText(span.text());
      List<String> classes =
          List.of("ink-" + Ink.of(span.role()).id(), span.weight().name().toLowerCase(Locale.ROOT));
      if (!text.getStyleClass().equals(classes)) {
        text.getStyleClass().setAll(classes);
        restyled = true;
      }
      if (text.getParent() == null) {
        getChildren().add(text);
      }
    }
    return restyled;
  }

  /** A pixel to spare keeps rounding from pushing the last word onto a second line. */
  @Override
  protected double computePrefWidth(double height) {
    return Math.ceil(super.computePrefWidth(height)) + 1;
  }
}
