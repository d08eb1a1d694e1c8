package hitboxlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.ui.kit.Nodes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckMyGameTest extends WindowDriver {
  @TempDir Path folder;

  @Test
  void itHeadsTheSidebarAndSaysWhyThereIsNothingToShow() throws IOException {
    Node entry = node("#checkMyGame");
    assertThat(fx(() -> entry.getParent().getChildrenUnmodifiable().indexOf(entry))).isZero();
    openGame("pong.pde", "void draw() { rect(0, 0, 10, 10); }");
    assertThat(text("#title")).isEqualTo("Check my game");
    assertThat(text("#refusal")).contains("pong.pde", "Processing");
    openGame("sketch.js", "let x = 0;\nlet y = ) 0;\nif (x > width) x = 0;\n");
    assertThat(text("#judgment")).isEqualTo("No hit test found");
  }

  @Test
  void everyFileOfAFolderCanBeReadAndNoneCanBeChanged() throws IOException {
    Files.writeString(folder.resolve("ball.js"), "class Ball {}\n");
    Files.writeString(folder.resolve("sketch.js"), "let ball = new Ball();\n");
    click("#checkMyGame");
    chosenFiles.add(folder);
    click("#chooseFolder");
    awaitReview();
    click("#gameFiles");
    clickOn("sketch.js");
    click("#gameSource");
    write("x");
    assertThat(source()).isEqualTo("let ball = new Ball();\n");
    keys(KeyCode.TAB);
    assertThat(fx(() -> stage.getScene().getFocusOwner().getId())).isNotEqualTo("gameSource");
  }

  @Test
  void theAppComesBackToTheGameOnlyIfItWasLeftThere() throws IOException {
    open("circles");
    openGame("game.py", "score = 0\n");
    restart();
    awaitReview();
    assertThat(source()).isEqualTo("score = 0\n");
    assertThat(workbench.lesson().spec().id()).isEqualTo("circles");
    open("points");
    restart();
    assertThat(text("#title")).isEqualTo("Is the pointer on it?");
  }

  @Test
  void theKeysPasteCodeAndStillOpenACopiedScene() throws IOException {
    open("circles");
    shortcut(KeyCode.L);
    openGame("game.py", "score = 0\n");
    shortcut(KeyCode.V);
    assertThat(text("#title")).isEqualTo("Two circles");
    click("#checkMyGame");
    interact(() -> Nodes.copy("```js\r\nlet lives = 3;\r\n```"));
    shortcut(KeyCode.V);
    awaitReview();
    assertThat(source()).isEqualTo("```js\nlet lives = 3;\n```");
  }

  private Path openGame(String name, String code) throws IOException {
    Path file = Files.writeString(folder.resolve(name), code);
    click("#checkMyGame");
    chosenFiles.add(file);
    click("#chooseFile");
    awaitReview();
    return file;
  }

  private void awaitReview() {
    waitUntil(() -> !workbench.game().check().isBusy());
    settle();
    awaitSlowWork();
  }

  private CodeArea area() {
    return (CodeArea) node("#gameSource");
  }

  private String source() {
    return fx(area()::getText);
  }
}
