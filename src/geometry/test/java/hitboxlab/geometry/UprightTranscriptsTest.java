package hitboxlab.geometry;

import static hitboxlab.geometry.HitTest.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Whole workings of points, circles, rectangles and solids, each worked on paper first. */
class UprightTranscriptsTest {
  private static final HitTest HALF = HitTest.shrunkBy(0.5);

  @Test
  void twoCirclesAddTheirRadii() {
    assertThat(Transcript.of(PLAIN.explain(new Circle(1, 1, 2), new Circle(4, 5, 1))))
        .isEqualTo(
            """
            dx = x2 − x1 = 3
            dy = y2 − y1 = 4
            d = √(dx² + dy²) = 5
            limit = r1 + r2 = 3
            near: d < limit? no *
            APART, gap 2
            """);
  }

  @Test
  void aPointNeedsOnlyTheOtherRadius() {
    assertThat(Transcript.of(PLAIN.explain(new Point(3, 4), new Circle(0, 0, 6))))
        .isEqualTo(
            """
            dx = x2 − x1 = -3
            dy = y2 − y1 = -4
            d = √(dx² + dy²) = 5
            near: d < r2? yes *
            OVERLAPPING, gap -1
            """);
    assertThat(Transcript.of(HALF.explain(new Circle(0, 0, 8), new Point(3, 4), Form.SQUARED)))
        .isEqualTo(
            """
            dx = x2 − x1 = 3
            dy = y2 − y1 = 4
            dSquared = dx² + dy² = 25
            limit = r1 × k = 4
            limitSquared = limit² = 16
            near: dSquared < limitSquared? no *
            APART, gap 1
            """);
  }

  @Test
  void aSphereIsMeasuredToTheNearestPointOfABox() {
    assertThat(Transcript.of(PLAIN.explain(new Box(0, 0, 0, 4, 5, 6), new Sphere(-1, 7, 8, 3))))
        .isEqualTo(
            """
            nearX = clamp(x2, left1, right1) = 0
            nearY = clamp(y2, back1, front1) = 5
            nearZ = clamp(z2, bottom1, top1) = 6
            dx = nearX − x2 = 1
            dy = nearY − y2 = -2
            dz = nearZ − z2 = -2
            d = √(dx² + dy² + dz²) = 3
            near: d < r2? no *
            TOUCHING, gap 0
            """);
  }

  @Test
  void rectanglesByCentersShrinkTheirHalfSizes() {
    assertThat(Transcript.of(HALF.explain(new Rect(0, 0, 8, 4), new Rect(3, 1, 4, 8))))
        .isEqualTo(
            """
            dx = |cx1 − cx2| = 1
            limitX = (hw1 + hw2) × k = 3
            dy = |cy1 − cy2| = 3
            limitY = (hh1 + hh2) × k = 3
            across: dx < limitX? yes
            down: dy < limitY? no *
            TOUCHING, gap 0
            """);
  }

  @Test
  void rectanglesByEdgesAskFourQuestions() {
    assertThat(Transcript.of(PLAIN.explain(new Rect(0, 0, 8, 4), new Rect(7, 1, 4, 8), Form.EDGES)))
        .isEqualTo(
            """
            right1 = left1 + w1 = 8
            bottom1 = top1 + h1 = 4
            right2 = left2 + w2 = 11
            bottom2 = top2 + h2 = 9
            left: left1 < right2? yes *
            top: top1 < bottom2? yes *
            right: right1 > left2? yes *
            bottom: bottom1 > top2? yes *
            OVERLAPPING, gap -1
            """);
  }

  @Test
  void aPointIsHeldAgainstTheShrunkEdgesAroundIt() {
    assertThat(Transcript.of(HALF.explain(new Point(1, 2), new Rect(0, 0, 8, 4))))
        .isEqualTo(
            """
            left2 = x2 + w2 × (1 − k) ÷ 2 = 2
            right2 = left2 + w2 × k = 6
            top2 = y2 + h2 × (1 − k) ÷ 2 = 1
            bottom2 = top2 + h2 × k = 3
            left: x1 < right2? yes
            top: y1 < bottom2? yes
            right: x1 > left2? no *
            bottom: y1 > top2? yes
            APART, gap 1
            """);
  }

  @Test
  void insideARectangleTheHalfSizesAreSubtracted() {
    assertThat(Transcript.of(new Inside(PLAIN).explain(new Circle(3, 2, 1), new Rect(0, 0, 10, 6))))
        .isEqualTo(
            """
            dx = |x1 − cx2| = 2
            limitX = hw2 − r1 = 4
            dy = |y1 − cy2| = 1
            limitY = hh2 − r1 = 2
            across: dx < limitX? yes *
            down: dy < limitY? yes *
            OVERLAPPING, gap -1
            """);
    assertThat(Transcript.of(new Inside(HALF).explain(new Rect(6, 2, 2, 2), new Rect(0, 0, 10, 6))))
        .isEqualTo(
            """
            dx = |cx1 − cx2| = 2
            limitX = (hw2 − hw1) × k = 2
            dy = |cy1 − cy2| = 0
            limitY = (hh2 − hh1) × k = 1
            across: dx < limitX? no *
            down: dy < limitY? yes
            OVERLAPPING, gap -1
            """);
  }

  @Test
  void insideACircleTheFarthestCornerDecides() {
    assertThat(Transcript.of(new Inside(PLAIN).explain(new Rect(0, 0, 3, 4), new Circle(0, 0, 6))))
        .isEqualTo(
            """
            dx = |cx1 − x2| + hw1 = 3
            dy = |cy1 − y2| + hh1 = 4
            d = √(dx² + dy²) = 5
            far: d < r2? yes *
            OVERLAPPING, gap -6
            """);
    assertThat(
            Transcript.of(new Inside(HALF).explain(new Rect(-1, 0, 4, 4), new Circle(-1, -1, 8))))
        .isEqualTo(
            """
            dx = |cx1 − x2| + hw1 × k = 3
            dy = |cy1 − y2| + hh1 × k = 4
            d = √(dx² + dy²) = 5
            limit = r2 × k = 4
            far: d < limit? no *
            OVERLAPPING, gap ≈-1.763932
            """);
  }

  @Test
  void onlyAPointIsInsideAPoint() {
    assertThat(Transcript.of(new Inside(PLAIN).explain(new Point(2, 3), new Point(2, 3))))
        .isEqualTo(
            """
            dx = |x1 − x2| = 0
            dy = |y1 − y2| = 0
            d = √(dx² + dy²) = 0
            far: d <= r2? yes *
            OVERLAPPING, gap 0
            """);
  }

  @Test
  void aTileIsLookedUpByDivision() {
    assertThat(Transcript.of(new TileGrid(16).explain(new Rect(-4, 20, 36, 30), 2, 1)))
        .isEqualTo(
            """
            left = floor(x1 ÷ size) = -1
            right = ceil((x1 + w1) ÷ size) − 1 = 1
            top = floor(y1 ÷ size) = 1
            bottom = ceil((y1 + h1) ÷ size) − 1 = 3
            from-left: left <= col? yes
            to-right: col <= right? no *
            from-top: top <= row? yes
            to-bottom: row <= bottom? yes
            TOUCHING, gap 0
            """);
  }
}
