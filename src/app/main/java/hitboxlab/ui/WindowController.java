package hitboxlab.ui;

import hitboxlab.lesson.Lesson;
import hitboxlab.lessons.Page;
import hitboxlab.text.Words;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;

/** The frame round the panels: the heading, a notice of a fault, and a page when one is open. */
public final class WindowController {
  private final Workbench workbench;
  private final Latest pageShown = new Latest();
  private final Latest headingShown = new Latest();

  @FXML private Node lessonPane;
  @FXML private ScrollPane pagePane;
  @FXML private Label title;
  @FXML private Label question;
  @FXML private Button next;
  @FXML private Node notice;
  @FXML private Label noticeText;
  @FXML private Button copyFault;
  @FXML private Button dismiss;

  WindowController(Workbench workbench) {
    this.workbench = workbench;
  }

  @FXML
  void initialize() {
    workbench.bind(next.textProperty(), "action.next-lesson");
    workbench.bind(copyFault.textProperty(), "action.copy-details");
    workbench.bind(dismiss.textProperty(), "action.dismiss");
    workbench.fault().addListener((property, before, now) -> showFault());
    workbench.addPanel(this::show);
    showFault();
  }

  private void show(Shown shown) {
    if (headingShown.isNew(shown.words())) {
      title.setText(shown.words().say("title"));
      question.setText(shown.words().say("question"));
      Nodes.setPresent(next, following().isPresent());
      showFault();
    }
    Optional<Page> page = workbench.page();
    lessonPane.setVisible(page.isEmpty());
    pagePane.setVisible(page.isPresent());
    if (page.isPresent() && pageShown.isNew(page, workbench.language())) {
      String markdown = page.get().markdown(workbench.catalog(), workbench.language());
      pagePane.setContent(MarkdownView.of(markdown, workbench));
      pagePane.setVvalue(0);
    }
  }

  private void showFault() {
    Optional<Throwable> fault = workbench.fault().get();
    Nodes.setPresent(notice, fault.isPresent());
    fault.ifPresent(f -> noticeText.setText(Words.in(workbench.language()).say("notice.fault", f)));
  }

  private Optional<Lesson<?>> following() {
    List<Lesson<?>> lessons = workbench.catalog().lessons();
    return lessons.stream().skip(lessons.indexOf(workbench.lesson()) + 1L).findFirst();
  }

  @FXML
  void openNext() {
    following().ifPresent(workbench::open);
  }

  @FXML
  void copyFault() {
    StringWriter details = new StringWriter();
    workbench.fault().get().ifPresent(fault -> fault.printStackTrace(new PrintWriter(details)));
    Nodes.copy(details.toString());
  }

  @FXML
  void dismiss() {
    workbench.fault().set(Optional.empty());
  }
}
