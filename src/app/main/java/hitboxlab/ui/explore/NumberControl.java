package hitboxlab.ui.explore;

import hitboxlab.lesson.Session;
import hitboxlab.param.NumberParam;
import hitboxlab.param.Values;
import hitboxlab.text.BadInput;
import hitboxlab.text.Words;
import hitboxlab.ui.kit.Nodes;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A slider with a number field. Bad text is explained, and the last good value stays. */
final class NumberControl implements ParamControl {

  private final NumberParam param;
  private final Session session;
  private final Words words;
  private final Slider slider;
  private final TextField field = new TextField();

  private final Complaint complaint;
  private final VBox box = new VBox();
  private String written = "";
  private boolean showing;
  private boolean refusedInPlace;

  NumberControl(NumberParam param, Session session, Words words) {
    this.param = param;
    this.session = session;
    this.words = words;
    this.complaint = new Complaint("complaint-" + param.key(), field);
    double least = param.position(param.min());
    this.slider = new Slider(least, param.position(param.max()), least);
    String name = words.say(param.label());
    slider.setId("param-" + param.key());
    slider.setAccessibleText(name);
    slider.setBlockIncrement(param.stride());
    slider.valueProperty().addListener((property, before, now) -> slide(now.doubleValue()));
    slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> session.commit());
    slider.valueChangingProperty().addListener((property, before, now) -> session.commit());
    field.setId("field-" + param.key());
    field.setAccessibleText(name);
    if (param.max() >= 100_000) {
      field.getStyleClass().add("six-digits");
    }
    field.setOnAction(event -> enter());
    field.focusedProperty().addListener((property, before, now) -> enter());
    field.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            field.setText(written);
            complaint.withdraw();
          }
        });

    VBox left = new VBox(Nodes.paragraph(name), rail());
    HBox.setHgrow(left, Priority.ALWAYS);
    HBox row = new HBox(left, field);
    row.getStyleClass().add("number-row");
    box.getChildren().add(row);
  }

  /** The slider over a rail that is colored as far as the value. */
  private Node rail() {
    Region rail = new Region();
    Region filled = new Region();
    rail.getStyleClass().add("rail");
    filled.getStyleClass().addAll("rail", "filled");
    double range = slider.getMax() - slider.getMin();
    filled
        .maxWidthProperty()
        .bind(
            slider
                .valueProperty()
                .subtract(slider.getMin())
                .divide(range)
                .multiply(rail.widthProperty()));
    StackPane stack = new StackPane(rail, filled, slider);
    stack.setAlignment(Pos.CENTER_LEFT);
    return stack;
  }

  @Override
  public Node node() {
    return box;
  }

  @Override
  public void show(Values values) {
    if (refusedInPlace && !field.isFocused()) {
      refusedInPlace = false;
      complaint.withdraw(); // The user has read it, and gone on.
    }
    String now = param.write(values);
    if (!now.equals(written)) {
      written = now;
      field.setText(now);
      complaint.withdraw();
      showing = true;
      slider.setValue(param.position(values.number(param.key())));
      showing = false;
    }
  }

  private void slide(double position) {
    if (!showing) {
      session.edit(session.values().with(param.key(), param.valueAt(position)));
      if (!slider.isPressed() && !slider.isValueChanging()) {
        session.commit();
      }
    }
  }

  private void enter() {
    String typed = field.getText();
    if (typed.equals(written)) {
      return;
    }
    field.setText(written);
    try {
      Values values = session.values().withTyped(param.key(), typed);
      complaint.withdraw();
      show(values);
      session.change(values);
    } catch (BadInput e) {
      complaint.make(words.say(e.text()));
      refusedInPlace = field.isFocused();
      // It is added only now, as dozens of hidden ones would slow every change of lesson.
      if (complaint.getParent() == null) {
        box.getChildren().add(complaint);
      }
    }
    field.selectAll();
  }
}
