package hitboxlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Verdict;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Plays the two games in the real window. */
class ArcadeTest extends WindowDriver {
  @Test
  void theMouseReturnsTheBall() {
    open("pong");
    clickOn(at(200, 170));
    letPass(150);
    hasReturnedTheFirstServe();
  }

  @Test
  void theKeysReturnTheBall() {
    open("pong");
    interact(canvas()::requestFocus);
    keys(KeyCode.SPACE);
    press(KeyCode.UP);
    letPass(15);
    release(KeyCode.UP);
    letPass(135);
    hasReturnedTheFirstServe();
  }

  @Test
  void aPaddleThatIsElsewhereLosesThePoint() {
    open("pong");
    clickOn(at(200, 400));
    letPass(150);
    assertThat(frame().fact("right-score")).isEqualTo(1);
  }

  @Test
  void aClickShootsABird() {
    open("bird");
    clickOn(at(305, 185));
    letPass(6);
    assertThat(frame().is(Verdict.APART)).isTrue();
    assertThat(frame().fact("score")).isZero();
    letPass(30);
    assertThat(frame().fact("score")).isEqualTo(1);
  }

  @Test
  void theKeysAimAndShootABird() {
    open("bird");
    interact(canvas()::requestFocus);
    keys(KeyCode.SPACE);
    press(KeyCode.A);
    letPass(8);
    release(KeyCode.A);
    assertThat(frame().fact("score")).isZero();
    keys(KeyCode.SPACE);
    letPass(30);
    assertThat(frame().fact("score")).isEqualTo(1);
  }

  /** A ball that was missed would be waiting at the net by now. */
  private void hasReturnedTheFirstServe() {
    assertThat(frame().fact("right-score")).isZero();
    assertThat(((Circle) frame().outcome().orElseThrow().a()).x()).isBetween(150.0, 350.0);
  }
}
