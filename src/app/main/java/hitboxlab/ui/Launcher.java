package hitboxlab.ui;

import hitboxlab.store.Start;
import hitboxlab.text.BadInput;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX, or says why it cannot. */
public final class Launcher {
  /** Held here because a logger that nobody holds forgets its filter. */
  private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

  private Launcher() {}

  /** Opens the window, and returns when it is closed. */
  public static void open(Start start) {
    quietenJavaFx();
    Machine machine = Machine.real();
    CompletableFuture<Stage> closed = new CompletableFuture<>();
    try {
      Platform.startup(() -> {});
    } catch (RuntimeException | LinkageError e) {
      throw explain(e);
    }
    Platform.runLater(
        () -> {
          try {
            Stage stage = new Stage();
            stage.setOnHidden(event -> closed.complete(stage));
            MainWindow.show(stage, new Workbench(start, machine), start);
          } catch (RuntimeException | LinkageError e) {
            closed.completeExceptionally(e);
          }
        });
    closed.join();
  }

  /** JavaFX warns whenever it is on the class path, which is how the jar is meant to run. */
  static void quietenJavaFx() {
    JAVAFX_LOG.setFilter(entry -> !entry.getMessage().startsWith("Unsupported JavaFX config"));
  }

  private static BadInput explain(Throwable fault) {
    Throwable cause = fault;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String reason = String.valueOf(cause.getMessage());
    if (reason.contains("DISPLAY")) {
      return new BadInput("error.window.display");
    }
    boolean linux = System.getProperty("os.name", "").contains("Linux");
    return new BadInput(linux ? "error.window.gtk" : "error.window.other", BadInput.quote(reason));
  }
}
