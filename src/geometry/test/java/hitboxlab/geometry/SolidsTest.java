package hitboxlab.geometry;

import static hitboxlab.geometry.HitTest.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import hitboxlab.geometry.GeometryException.Reason;
import hitboxlab.geometry.Step.Comparison;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class SolidsTest {
  private static final Box CUBE = new Box(0, 0, 0, 10, 10, 10);
  private static final Sphere BALL = new Sphere(0, 0, 0, 3);

  @Test
  void theDistanceGainsAThirdTerm() {
    Sphere other = new Sphere(2, -3, 6, 1);
    Working working = PLAIN.explain(BALL, other);
    assertThat(values(working, "dx", "dy", "dz", "d")).containsExactly("2", "-3", "6", "7");
    assertThat(working.gap()).isEqualTo(Amount.of(3));
    assertThat(values(PLAIN.explain(BALL, other, Form.SQUARED), "dSquared", "limitSquared"))
        .containsExactly("49", "16");
  }

  @Test
  void theNearestPointOfABoxIsClampedOnThreeAxesInEitherOrder() {
    Sphere ball = new Sphere(-3, 5, 14, 4);
    for (Working working : List.of(PLAIN.explain(ball, CUBE), PLAIN.explain(CUBE, ball))) {
      assertThat(values(working, "nearX", "nearY", "nearZ", "d"))
          .containsExactly("0", "5", "10", "5");
    }
  }

  @Test
  void oneGapDecidesBetweenBoxes() {
    Box above = new Box(2, 2, 13, 4, 4, 6);
    Working working = PLAIN.explain(CUBE, above);
    assertThat(values(working, "dz", "limitZ")).containsExactly("11", "8");
    assertThat(deciding(working)).containsExactly("up");
    assertThat(working.gap()).isEqualTo(Amount.of(3));
    assertThat(deciding(PLAIN.explain(CUBE, above, Form.EDGES))).containsExactly("top");
  }

  @Test
  void theGapBetweenBoxesLeavesOutAnAxisOnWhichTheyOverlap() {
    assertThat(PLAIN.explain(CUBE, new Box(11, 12, 12, 1, 1, 1)).gap()).isEqualTo(Amount.of(3));
    assertThat(PLAIN.explain(CUBE, new Box(13, 5, 14, 1, 1, 1)).gap()).isEqualTo(Amount.of(5));
  }

  @Test
  void decimalsMeanWhatWasTyped() {
    assertThat(PLAIN.verdict(new Box(0, 0, 0.1, 1, 1, 0.2), new Box(0, 0, 0.3, 1, 1, 1)))
        .isEqualTo(Verdict.TOUCHING);
    assertThat(PLAIN.verdict(new Sphere(0, 0, 0, 0.1), new Sphere(0.1, 0.2, 0.2, 0.2)))
        .isEqualTo(Verdict.TOUCHING);
  }

  @Test
  void aSolidNeedsASize() {
    assertThat(refusal(() -> new Sphere(0, 0, 0, 0))).isEqualTo(Reason.ZERO_SIZE);
    assertThat(refusal(() -> new Box(0, 0, 0, 0, 1, 1))).isEqualTo(Reason.ZERO_SIZE);
    assertThat(refusal(() -> new Box(0, 0, 0, 1, -0.0, 1))).isEqualTo(Reason.ZERO_SIZE);
    assertThat(refusal(() -> new Box(0, 0, 0, 1, 1, 0))).isEqualTo(Reason.ZERO_SIZE);
    assertThat(refusal(() -> new Box(0, 0, 0, 1, 1, -1))).isEqualTo(Reason.NEGATIVE_SIZE);
    assertThat(refusal(() -> new Sphere(0, 0, Double.NaN, 1))).isEqualTo(Reason.NOT_FINITE);
  }

  @Test
  void aFlatShapeAgainstASolidIsRefusedInEitherOrder() {
    for (Shape flat : List.of(new Point(0, 0), new Circle(0, 0, 1), new Rect(0, 0, 1, 1))) {
      for (Shape solid : List.<Shape>of(BALL, CUBE)) {
        assertThat(refusal(() -> PLAIN.verdict(flat, solid))).isEqualTo(Reason.FLAT_AND_SOLID);
        assertThat(refusal(() -> PLAIN.explain(solid, flat))).isEqualTo(Reason.FLAT_AND_SOLID);
      }
    }
  }

  private static Reason refusal(ThrowingCallable call) {
    return catchThrowableOfType(GeometryException.class, call).reason();
  }

  private static List<String> values(Working working, String... symbols) {
    return Stream.of(symbols).map(symbol -> working.term(symbol).value().toString()).toList();
  }

  private static List<String> deciding(Working working) {
    return working.comparisons().stream().filter(Comparison::decides).map(Step::id).toList();
  }
}
