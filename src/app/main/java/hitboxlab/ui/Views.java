package hitboxlab.ui;

import hitboxlab.picture.Palette;
import hitboxlab.text.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import javafx.fxml.FXMLLoader;
import javafx.scene.Scene;
import javafx.stage.Window;

/** Loads FXML, and dresses a window in the app's font and theme. */
final class Views {
  private static final List<String> SHEETS =
      List.of("controls", "window", "classroom", "presenter", "practice");

  private Views() {}

  /** Every controller's constructor takes the workbench. */
  static FXMLLoader load(String name, Workbench workbench) {
    FXMLLoader loader = new FXMLLoader(Resources.url("ui/" + name + ".fxml"));
    loader.setControllerFactory(
        type -> {
          try {
            return type.getDeclaredConstructor(Workbench.class).newInstance(workbench);
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        });
    try {
      loader.load();
      return loader;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Gives a window that lasts its style sheets, and keeps them in step with the theme. */
  static void dress(Scene scene, Preferences preferences) {
    scene.getStylesheets().add(colors(preferences.palette()));
    SHEETS.forEach(
        name -> scene.getStylesheets().add(Resources.url("ui/" + name + ".css").toExternalForm()));
    preferences.theme.addListener(
        (property, before, now) -> scene.getStylesheets().set(0, colors(now.palette())));
  }

  /** Makes a dialog look like the window that it belongs to. */
  static void dressLike(Scene dialog, Window owner) {
    dialog.getStylesheets().setAll(owner.getScene().getStylesheets());
    dialog.getRoot().setStyle(owner.getScene().getRoot().getStyle());
  }

  /** All sizes in the CSS are in em, so this one number scales a whole window. */
  static void setTextSize(Scene scene, double pixels) {
    scene.getRoot().setStyle(String.format(Locale.ROOT, "-fx-font-size: %.1fpx;", pixels));
  }

  /** A style sheet that gives each color of the palette a name, such as {@code -hl-measure}. */
  private static String colors(Palette palette) {
    StringBuilder css = new StringBuilder(".root {");
    palette.colors().forEach((name, color) -> css.append("-hl-" + name + ":" + color + ";"));
    byte[] sheet = css.append("}").toString().getBytes(StandardCharsets.UTF_8);
    return "data:text/css;base64," + Base64.getEncoder().encodeToString(sheet);
  }
}
