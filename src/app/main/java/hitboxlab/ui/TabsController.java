package hitboxlab.ui;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** The Explore, Read and Teach tabs. */
public final class TabsController {
  private final Workbench workbench;
  private final Latest written = new Latest();

  @FXML private SegmentedButton tabs;
  @FXML private ToggleButton exploreTab;
  @FXML private ToggleButton readTab;
  @FXML private ToggleButton teachTab;
  @FXML private Node explore;
  @FXML private ScrollPane text;

  TabsController(Workbench workbench) {
    this.workbench = workbench;
  }

  @FXML
  void initialize() {
    workbench.bind(exploreTab.textProperty(), "tab.explore");
    workbench.bind(readTab.textProperty(), "tab.read");
    workbench.bind(teachTab.textProperty(), "tab.teach");
    Nodes.keepOneSelected(tabs.getToggleGroup());
    tabs.getToggleGroup()
        .selectedToggleProperty()
        .addListener((p, a, b) -> workbench.requestFrame());
    workbench.addPanel(this::show);
  }

  private void show(Shown shown) {
    explore.setVisible(exploreTab.isSelected());
    text.setVisible(!exploreTab.isSelected());
    String page = teachTab.isSelected() ? "teach" : "read";
    if (text.isVisible() && written.isNew(page, shown.words())) {
      text.setContent(MarkdownView.of(shown.words().page(page), workbench));
      text.setVvalue(0);
    }
  }
}
