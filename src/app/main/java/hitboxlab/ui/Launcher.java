package hitboxlab.ui;

import hitboxlab.store.Start;
import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import hitboxlab.ui.kit.Views;
import hitboxlab.ui.state.Machine;
import hitboxlab.ui.state.Workbench;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX, or says why it cannot. */
public final class Launcher {
  /** Held here because a logger that nobody holds forgets its filter. */
  private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

  /** The window has the processors to itself for so long. */
  private static final int QUIET_SECONDS = 3;

  private static final FutureTask<Boolean> STARTUP = new FutureTask<>(Launcher::startJavaFx, true);

  private Launcher() {}

  /** Starts JavaFX on another thread, while this one reads the command line and the lessons. */
  public static void getReady() {
    Machine.thread("startup").execute(STARTUP);
  }

  private static void startJavaFx() {
    quietenJavaFx();
    Platform.startup(Views::rehearse);
  }

  /** Opens the window, and returns when it is closed. */
  public static void open(Start start) {
    Machine machine = Machine.real();
    CompletableFuture<Stage> closed = new CompletableFuture<>();
    STARTUP.run();
    try {
      STARTUP.get();
    } catch (ExecutionException e) {
      throw explain(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return;
    }
    Workbench workbench = new Workbench(start, machine);
    Platform.runLater(
        () -> {
          try {
            Stage stage = new Stage();
            stage.setOnHidden(event -> closed.complete(stage));
            MainWindow.show(stage, workbench, start);
          } catch (RuntimeException | LinkageError e) {
            closed.completeExceptionally(e);
          }
        });
    Language language = workbench.language();
    CompletableFuture.delayedExecutor(QUIET_SECONDS, TimeUnit.SECONDS, Machine.thread("read-ahead"))
        .execute(() -> ReadAhead.run(workbench, language));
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
