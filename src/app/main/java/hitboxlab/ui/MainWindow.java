package hitboxlab.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitboxlab.picture.Palette;
import hitboxlab.text.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Locale;
import javafx.fxml.FXMLLoader;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Builds the window from its FXML, and sizes its text to it. */
final class MainWindow {
  private static final double USUAL_WIDTH = 1280;
  private static final double USUAL_HEIGHT = 800;
  private static final double LEAST_WIDTH = 1024;
  private static final double LEAST_HEIGHT = 640;
  private static final double TITLE_BAR = 40;

  private MainWindow() {}

  static void show(Stage stage, Workbench workbench) {
    Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> workbench.report(fault));
    Fonts.load();
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width = Math.min(USUAL_WIDTH, screen.getWidth());
    double height = Math.min(USUAL_HEIGHT, screen.getHeight() - TITLE_BAR);
    Scene scene = new Scene(load(workbench), width, height);
    scene.getStylesheets().add(colors(workbench.palette()));
    scene.getStylesheets().add(Resources.url("ui/controls.css").toExternalForm());
    scene.getStylesheets().add(Resources.url("ui/window.css").toExternalForm());
    scene.widthProperty().addListener(size -> fitText(scene, workbench));
    scene.heightProperty().addListener(size -> fitText(scene, workbench));
    fitText(scene, workbench);
    stage.setTitle("Hitbox Lab");
    stage.setMinWidth(Math.min(LEAST_WIDTH, width));
    stage.setMinHeight(Math.min(LEAST_HEIGHT, height));
    stage.setScene(scene);
    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> workbench.close());
    workbench.showNow();
    stage.show();
  }

  /** Every controller's constructor takes the workbench. */
  private static Parent load(Workbench workbench) {
    FXMLLoader loader = new FXMLLoader(Resources.url("ui/window.fxml"));
    loader.setControllerFactory(
        type -> {
          try {
            return type.getDeclaredConstructor(Workbench.class).newInstance(workbench);
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        });
    try {
      return loader.load();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** All sizes in the CSS are in em, so this one number scales the whole window. */
  private static void fitText(Scene scene, Workbench workbench) {
    double share = Math.min(scene.getWidth() / USUAL_WIDTH, scene.getHeight() / USUAL_HEIGHT);
    double size = Math.max(11.5, Math.floor(2 * Fonts.USUAL_SIZE * Math.pow(share, 0.75)) / 2);
    scene.getRoot().setStyle(String.format(Locale.ROOT, "-fx-font-size: %.1fpx;", size));
    workbench.setZoom(size / Fonts.USUAL_SIZE);
  }

  /** A style sheet that gives each color of the palette a name, such as {@code -hl-measure}. */
  private static String colors(Palette palette) {
    StringBuilder css = new StringBuilder(".root {");
    palette.colors().forEach((name, color) -> css.append("-hl-" + name + ":" + color + ";"));
    byte[] sheet = css.append("}").toString().getBytes(UTF_8);
    return "data:text/css;base64," + Base64.getEncoder().encodeToString(sheet);
  }
}
