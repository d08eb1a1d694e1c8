package hitboxlab.geometry;

import static hitboxlab.geometry.HitTest.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Whole workings of pushes and sweeps, each worked on paper first. */
class MovingTranscriptsTest {
  private static final SeparatingAxes AXES = new SeparatingAxes(PLAIN);

  @Test
  void circlesArePushedAlongTheLineOfTheirCenters() {
    assertThat(Transcript.of(AXES.explainPush(new Circle(0, 0, 4), new Circle(3, 4, 3))))
        .isEqualTo(
            """
            d = √(dx² + dy²) = 5
            depth = r1 + r2 − d = 2
            normalX = -0.6
            normalY = -0.8
            pushX = normalX × depth = -1.2
            pushY = normalY × depth = -1.6
            deep: depth > 0? yes *
            OVERLAPPING, gap -2
            """);
  }

  @Test
  void rectanglesArePushedAlongTheAxisOfLeastOverlap() {
    assertThat(Transcript.of(AXES.explainPush(new Rect(1, 5, 4, 4), new Rect(0, 0, 9, 6))))
        .isEqualTo(
            """
            bestAxis = 1, axes = 4
            depth = max2 − min1 = 1
            normalX = 0
            normalY = 1
            pushX = normalX × depth = 0
            pushY = normalY × depth = 1
            deep: depth > 0? yes *
            OVERLAPPING, gap -1
            """);
  }

  @Test
  void shapesThatOnlyTouchGetNoPush() {
    assertThat(Transcript.of(AXES.explainPush(new Rect(1, -4, 4, 4), new Rect(0, 0, 9, 6))))
        .isEqualTo(
            """
            bestAxis = 1, axes = 4
            depth = max1 − min2 = 0
            normalX = 0
            normalY = -1
            deep: depth > 0? no *
            TOUCHING, gap 0
            """);
  }

  @Test
  void oneAxisMayShowAnOverlapOfShapesThatAreApart() {
    assertThat(Transcript.of(AXES.explain(new Rect(0, 0, 4, 4), new Circle(9, 3, 2), 0)))
        .isEqualTo(
            """
            axis = 1, axes = 3
            min1 = 0
            max1 = 4
            min2 = 1
            max2 = 5
            starts: min1 < max2? yes *
            ends: max1 > min2? yes *
            APART, gap 3
            """);
  }

  @Test
  void sweptCirclesSolveAQuadratic() {
    assertThat(swept(new Circle(-10, 3, 2), new Vector2(12, 0), new Circle(0, 0, 3)))
        .isEqualTo(
            """
            a = vx² + vy² = 144
            b = dx × vx + dy × vy = -120
            c = dx² + dy² − limit² = 84
            time = −(b + √(b² − a × c)) ÷ a = 0.5
            closest = 3
            near: closest < limit? yes *
            OVERLAPPING, gap -2
            """);
  }

  @Test
  void circlesThatMeetFromTheStartNeedNoRoot() {
    assertThat(swept(new Circle(5, 0, 2), new Vector2(1, 0), new Circle(0, 0, 3)))
        .contains("c = dx² + dy² − limit² = 0\ntime = 0, a = 1, b = 5, c = 0\n");
    assertThat(swept(new Circle(4, 0, 2), Vector2.ZERO, new Circle(0, 0, 3)))
        .isEqualTo(
            """
            time = 0
            closest = 4
            near: closest < limit? yes *
            OVERLAPPING, gap -1
            """);
  }

  @Test
  void aCirclePassingARectangleShowsItsClosestApproach() {
    assertThat(swept(new Circle(-9, -3, 2), new Vector2(20, 0), new Rect(0, 0, 4, 4)))
        .isEqualTo(
            """
            closest = 3
            near: closest < limit? no *
            APART, gap 1
            """);
  }

  @Test
  void sweptRectanglesMeetFromTheLastEntryToTheFirstExit() {
    assertThat(swept(new Rect(-6, 7, 2, 2), new Vector2(10, -10), new Rect(0, 0, 2, 4)))
        .isEqualTo(
            """
            enterX = (enterSideX − dx) ÷ vx = 0.4
            exitX = (exitSideX − dx) ÷ vx = 0.8
            enterY = (enterSideY − dy) ÷ vy = 0.3
            exitY = (exitSideY − dy) ÷ vy = 0.9
            time = max(0, enterX, enterY) = 0.4
            exit = min(1, exitX, exitY) = 0.8
            meets: time < exit? yes *
            OVERLAPPING, gap 0
            """);
  }

  @Test
  void anAxisWithoutMovementIsAskedOnce() {
    assertThat(swept(new Point(-4, -1), new Vector2(10, 0), new Rect(0, 0, 2, 4)))
        .isEqualTo(
            """
            enterX = (enterSideX − dx) ÷ vx = 0.4
            exitX = (exitSideX − dx) ÷ vx = 0.6
            time = max(0, enterX) = 0.4
            exit = min(1, exitX) = 0.6
            y: dy < limitY? no *
            meets: time < exit? yes
            APART, gap 1
            """);
  }

  @Test
  void aWallOfNoThicknessMustBePassedBetweenItsEnds() {
    assertThat(swept(new Point(-4, -4), new Vector2(10, 10), new Rect(0, 0, 0, 4)))
        .isEqualTo(
            """
            enterX = (enterSideX − dx) ÷ vx = 0.4
            exitX = (exitSideX − dx) ÷ vx = 0.4
            enterY = (enterSideY − dy) ÷ vy = 0.4
            exitY = (exitSideY − dy) ÷ vy = 0.8
            time = max(0, enterX, enterY) = 0.4
            exit = min(1, exitX, exitY) = 0.4
            meets: time <= exit? yes
            starts: enterY < exit? no *
            ends: exitY > time? yes
            TOUCHING, gap 0
            """);
  }

  private static String swept(Shape moving, Vector2 move, Shape still) {
    return Transcript.of(new Sweep(PLAIN).explain(moving, move, still, Vector2.ZERO));
  }
}
