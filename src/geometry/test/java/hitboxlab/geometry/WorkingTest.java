package hitboxlab.geometry;

import static hitboxlab.geometry.HitTest.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitboxlab.geometry.Step.Comparison;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class WorkingTest {
  @Test
  void twoCirclesGoThroughPythagoras() {
    Working working = PLAIN.explain(new Circle(200, 200, 120), new Circle(600, 300, 180));
    assertThat(values(working, "dx", "dy", "limit")).containsExactly("400", "100", "300");
    assertThat(working.term("d").value().rounded(4)).isEqualByComparingTo("412.3106");
    assertThat(working.term("d").value().exact()).isEmpty();
    assertThat(working.gap().rounded(2)).isEqualByComparingTo("112.31");
  }

  @Test
  void theSquaredFormHasNoRoot() {
    Working working =
        PLAIN.explain(new Circle(200, 200, 120), new Circle(600, 300, 180), Form.SQUARED);
    assertThat(values(working, "dSquared", "limitSquared")).containsExactly("170000", "90000");
  }

  @Test
  void aRootThatComesOutEvenIsExact() {
    assertThat(values(PLAIN.explain(new Point(0, 0), new Circle(0.3, 0.4, 1)), "d"))
        .containsExactly("0.5");
  }

  @Test
  void rectanglesByCentersNameTheAxisThatDecides() {
    Working working =
        HitTest.shrunkBy(0.9).explain(new Rect(150, 120, 160, 240), new Rect(295, 180, 360, 280));
    assertThat(values(working, "dx", "limitX", "dy", "limitY"))
        .containsExactly("245", "234", "80", "234");
    assertThat(deciding(working)).containsExactly("across");
    assertThat(working.gap()).isEqualTo(Amount.of(11));
  }

  @Test
  void aGapDecidesRatherThanATouch() {
    Working working = PLAIN.explain(new Rect(0, 0, 10, 10), new Rect(10, 20, 10, 10));
    assertThat(deciding(working)).containsExactly("down");
  }

  @Test
  void aHitByEdgesRestsOnAllFour() {
    Working working =
        HitTest.shrunkBy(0.5).explain(new Rect(0, 0, 40, 20), new Rect(8, 0, 40, 40), Form.EDGES);
    assertThat(values(working, "left1", "right1", "left2", "bottom1", "top2"))
        .containsExactly("10", "30", "18", "15", "10");
    assertThat(deciding(working)).containsExactly("left", "top", "right", "bottom");
  }

  @Test
  void theNearestPointIsTheClampedCenterInEitherOrder() {
    Circle circle = new Circle(-3, 14, 4);
    Rect rect = new Rect(0, 0, 10, 10);
    for (Working working : List.of(PLAIN.explain(circle, rect), PLAIN.explain(rect, circle))) {
      assertThat(values(working, "nearX", "nearY", "d")).containsExactly("0", "10", "5");
      assertThat(working.gap()).isEqualTo(Amount.of(1));
    }
    assertThat(PLAIN.explain(rect, circle).term("r2").role()).isEqualTo(Role.B);
  }

  @Test
  void theGapBetweenCornersIsTheDiagonal() {
    Working working = PLAIN.explain(new Rect(0, 0, 1, 1), new Rect(4, 5, 1, 1));
    assertThat(working.gap().toDouble()).isEqualTo(5);
  }

  @Test
  void eachNumberIsListedOnceWithItsRole() {
    Working working = PLAIN.explain(new Circle(0, 0, 2), new Circle(3, 4, 1));
    assertThat(working.terms().stream().map(term -> term.symbol() + " " + term.role()))
        .containsExactly(
            "x2 B",
            "x1 A",
            "dx MEASURE",
            "y2 B",
            "y1 A",
            "dy MEASURE",
            "d MEASURE",
            "r1 A",
            "r2 B",
            "limit LIMIT");
    assertThatThrownBy(() -> working.term("dz"))
        .isInstanceOf(NoSuchElementException.class)
        .hasMessage("no term dz");
  }

  @Test
  void aNearestPointHasTheRoleOfTheShapeThatItLiesOn() {
    Segment segment = new Segment(0, 0, 4, 0);
    assertThat(PLAIN.explain(segment, new Point(1, 1)).term("nearX").role()).isEqualTo(Role.A);
    assertThat(PLAIN.explain(new Point(1, 1), segment).term("nearX").role()).isEqualTo(Role.B);
  }

  private static List<String> values(Working working, String... symbols) {
    return List.of(symbols).stream().map(s -> working.term(s).value().toString()).toList();
  }

  private static List<String> deciding(Working working) {
    return working.comparisons().stream().filter(Comparison::decides).map(Step::id).toList();
  }
}
