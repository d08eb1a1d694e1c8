package hitboxlab.geometry;

import static hitboxlab.geometry.HitTest.PLAIN;
import static hitboxlab.geometry.Verdict.APART;
import static hitboxlab.geometry.Verdict.OVERLAPPING;
import static hitboxlab.geometry.Verdict.TOUCHING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import hitboxlab.geometry.GeometryException.Reason;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class HitTestTest {
  @Test
  void decimalsMeanWhatWasTyped() {
    assertThat(PLAIN.verdict(new Rect(0.1, 0, 0.2, 1), new Rect(0.3, 0, 1, 1))).isEqualTo(TOUCHING);
    assertThat(PLAIN.verdict(new Circle(0, 0, 0.2), new Circle(0.3, 0.4, 0.3))).isEqualTo(TOUCHING);
  }

  @Test
  void aDoubleThatNoShortDecimalNamesMeansItsBinaryValue() {
    Rect ending = new Rect(0.1, 0, 0.2, 1);
    assertThat(PLAIN.verdict(ending, new Rect(0.1 + 0.2, 0, 1, 1))).isEqualTo(APART);
    assertThat(PLAIN.verdict(ending, new Rect(Math.nextDown(0.3), 0, 1, 1))).isEqualTo(OVERLAPPING);
  }

  @Test
  void aSegmentThatEndsAHairFromAnotherDoesNotTouchIt() {
    Segment wall = new Segment(0.3, 0, 0.3, 2);
    assertThat(PLAIN.verdict(wall, new Segment(0.1 + 0.2, 1, 1, 1))).isEqualTo(APART);
    assertThat(PLAIN.verdict(wall, new Segment(Math.nextDown(0.3), 1, 1, 1)))
        .isEqualTo(OVERLAPPING);
  }

  @Test
  void theSmallestSizeStillCountsBesideTheLargestCoordinate() {
    Point edge = new Point(1e9, 0);
    assertThat(PLAIN.verdict(new Circle(1e9, 1e-30, 1e-30), edge)).isEqualTo(TOUCHING);
    assertThat(PLAIN.verdict(new Circle(1e9, 2e-30, 1e-30), edge)).isEqualTo(APART);
    assertThat(PLAIN.verdict(new Rect(-1e-30, -1, 1e9, 2), edge)).isEqualTo(APART);
  }

  @Test
  void shrinkingScalesEachShapeAboutItsCenter() {
    Rect a = new Rect(100, 100, 160, 240);
    Rect b = new Rect(234, 200, 360, 280);
    assertThat(HitTest.shrunkBy(0.9).verdict(a, b)).isEqualTo(TOUCHING);
    assertThat(HitTest.shrunkBy(0.89).verdict(a, b)).isEqualTo(APART);
    assertThat(PLAIN.verdict(a, b)).isEqualTo(OVERLAPPING);
  }

  @Test
  void touchingIsAHitOnlyWhenItIsMadeToCount() {
    Circle a = new Circle(0, 0, 2);
    Circle b = new Circle(3, 4, 3);
    assertThat(PLAIN.hits(a, b)).isFalse();
    assertThat(PLAIN.countingTouch(true).hits(a, b)).isTrue();
    assertThat(PLAIN.countingTouch(true).hits(a, new Circle(3, 5, 3))).isFalse();
  }

  @Test
  void aShapeOfNoSizeIsWhatItCollapsesTo() {
    Rect upright = new Rect(5, 0, 0, 10);
    assertThat(PLAIN.verdict(new Circle(1, 1, 0), new Point(1, 1))).isEqualTo(OVERLAPPING);
    assertThat(PLAIN.verdict(upright, new Rect(0, 5, 10, 0))).isEqualTo(OVERLAPPING);
    assertThat(PLAIN.verdict(upright, new Rect(5, 5, 10, 0))).isEqualTo(TOUCHING);
    assertThat(PLAIN.verdict(upright, new Circle(5, 3, 0))).isEqualTo(OVERLAPPING);
    assertThat(PLAIN.verdict(upright, new Point(5, 10))).isEqualTo(TOUCHING);
  }

  @Test
  void badNumbersAreRefusedWithTheirReason() {
    refuses(() -> new Circle(0, 0, -1), Reason.NEGATIVE_SIZE, "r");
    refuses(() -> new Rect(0, 0, 1, -1), Reason.NEGATIVE_SIZE, "h");
    refuses(() -> new Point(Double.NaN, 0), Reason.NOT_FINITE, "x");
    refuses(() -> new Rect(0, 0, Double.POSITIVE_INFINITY, 1), Reason.NOT_FINITE, "w");
    refuses(() -> new Point(0, -1_000_000_001), Reason.TOO_LARGE, "y");
    refuses(() -> new Point(0, 1e-31), Reason.TOO_SMALL, "y");
    refuses(() -> HitTest.shrunkBy(0), Reason.SHRINK_RANGE, "shrink");
    refuses(() -> HitTest.shrunkBy(10.01), Reason.SHRINK_RANGE, "shrink");
    refuses(() -> HitTest.shrunkBy(Double.NaN), Reason.SHRINK_RANGE, "shrink");
  }

  @Test
  void equalShapesAndTestsAreEqualValues() {
    assertThat(new Point(-0.0, 0)).isEqualTo(new Point(0, 0));
    assertThat(HitTest.shrunkBy(1)).isEqualTo(PLAIN).hasSameHashCodeAs(PLAIN);
    assertThat(PLAIN).isNotEqualTo(PLAIN.countingTouch(true)).isNotEqualTo(HitTest.shrunkBy(10));
  }

  private static void refuses(ThrowingCallable call, Reason reason, String name) {
    GeometryException refusal = catchThrowableOfType(GeometryException.class, call);
    assertThat(refusal.reason()).isEqualTo(reason);
    assertThat(refusal.name()).isEqualTo(name);
  }
}
