package hitboxlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscsTest {
  /** An 8 by 6 rectangle holds a disc of radius 3, and lies in one of radius 5. */
  private static Discs rectangleAt(double x, double y, double slack) {
    return Discs.of(new double[] {x, y, x + 8, y, x + 8, y + 6, x, y + 6, x, y}, slack);
  }

  @Test
  void theInnerDiscIsALittleTooSmallAndTheOuterALittleTooLarge() {
    Discs discs = rectangleAt(996, -2003, 0);
    assertThat(new double[] {discs.x(), discs.y()}).containsExactly(1000, -2000);
    assertThat(discs.inner()).isBetween(3 - 3.01e-6, 3 - 3.004e-6);
    assertThat(discs.outer()).isBetween(5 + 3.004e-6, 5 + 3.01e-6);
    assertThat(rectangleAt(0, 0, 0.5).inner()).isBetween(1.999, 2.0);
  }

  @ParameterizedTest
  @CsvSource({"0, 5.99, -1", "0, 6, 0", "-3, 4, -1", "8, 6, 0", "8.01, 6, 1", "-10.01, 0, 1"})
  void theySettleAllButTheNearPairsAndNeverATouch(double x, double y, int sign) {
    assertThat(rectangleAt(20 + x, 30 + y, 0).compare(rectangleAt(20, 30, 0))).isEqualTo(sign);
  }

  @Test
  void aSliverAndAConcavePolygonClaimNoInside() {
    Discs sliver = Discs.of(new double[] {0, 0, 8, 0, 4, 1e-12, 0, 0}, 0);
    assertThat(sliver.compare(rectangleAt(0, -3, 0))).isZero();
    Polygon cup = Polygon.of(0, 0, 1, 0, 1, 9, 9, 9, 9, 0, 10, 0, 10, 10, 0, 10);
    assertThat(HitTest.PLAIN.verdict(cup, Polygon.of(4, 4, 6, 4, 6, 6, 4, 6)))
        .isEqualTo(Verdict.APART);
  }
}
