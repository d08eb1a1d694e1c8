package hitboxlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import hitboxlab.geometry.GeometryException.Reason;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SeparatingAxesTest {
  private static final SeparatingAxes AXES = new SeparatingAxes(HitTest.PLAIN);

  private final Random random = new Random(19);

  @Test
  void aCircleFarFromATriangleIsApartInEitherWinding() {
    Circle circle = new Circle(444, 571, 67);
    for (Polygon triangle :
        List.of(
            Polygon.of(778, 358, 786, 227, 676, 277), Polygon.of(676, 277, 786, 227, 778, 358))) {
      List<Shadows> axes = AXES.axes(circle, triangle);
      assertThat(axes).hasSize(4);
      Shadows deciding = axes.get(AXES.decidingAxis(circle, triangle));
      assertThat(deciding.verdict()).isEqualTo(Verdict.APART);
      double toNearestSide = (102 * 294 + 81 * 232) / Math.hypot(102, 81);
      assertThat(deciding.gap()).isCloseTo(toNearestSide - 67, within(1e-9));
      assertThat(AXES.push(circle, triangle)).isEmpty();
    }
  }

  @Test
  void twoRectanglesHaveFourAxesAndOnlyATurnedOneMaySeparateThem() {
    Shape square = new Rect(0, 0, 10, 10);
    Shape diamond = new Rotated(new Rect(10, 10, 10, 10), 45);
    assertThat(AXES.axes(square, diamond))
        .extracting(Shadows::owner)
        .containsExactly(Role.A, Role.A, Role.B, Role.B);
    assertThat(AXES.axes(square, diamond))
        .filteredOn(axis -> axis.verdict() == Verdict.APART)
        .singleElement()
        .satisfies(axis -> assertThat(axis.gap()).isCloseTo(Math.sqrt(50) - 5, within(1e-9)));
    assertThat(AXES.explain(square, diamond, 0).comparisons()).allMatch(Step.Comparison::holds);
    assertThat(AXES.explain(square, diamond, 0).verdict()).isEqualTo(Verdict.APART);
  }

  @Test
  void twoCirclesWithOneCenterStillGetADepthAndADirection() {
    assertThat(AXES.push(new Circle(5, 5, 2), new Circle(5, 5, 3)))
        .contains(new Push(5, new Vector2(1, 0), new Vector2(5, 0), new Circle(10, 5, 2)));
  }

  @Test
  void aPushByTypedDecimalsEndsExactlyTouching() {
    assertThat(AXES.push(new Rect(0.2, 0, 1, 1), new Rect(0.1, -3, 0.2, 9)).orElseThrow().moved())
        .isEqualTo(new Rect(0.3, 0, 1, 1));
  }

  @Test
  void theAxesAgreeWithTheVerdictAndHoldEveryCornersShadow() {
    for (int i = 0; i < 500; i++) {
      Shape a = Doodle.convex(random);
      Shape b = Doodle.convex(random);
      List<Shadows> axes = AXES.axes(a, b);
      assertThat(axes.stream().map(Shadows::verdict).min(Verdict::compareTo))
          .as("%s %s", a, b)
          .contains(HitTest.PLAIN.verdict(a, b));
      assertThat(axes).allMatch(axis -> axis.gap() <= axes.get(AXES.decidingAxis(a, b)).gap());
      for (Shadows axis : axes) {
        assertThat(new Edges(HitTest.PLAIN).corners(a))
            .allSatisfy(
                c ->
                    assertThat(c.dot(axis.direction()))
                        .isBetween(axis.minA() - 1e-9, axis.maxA() + 1e-9));
      }
    }
  }

  @Test
  void pushingOutEndsTheOverlapAndNoShorterMoveDoes() {
    for (int i = 0; i < 1200; i++) {
      HitTest test = HitTest.shrunkBy(i % 3 == 0 ? 1.3 : 1);
      Shape a = Doodle.convex(random);
      Shape b = Doodle.convex(random);
      Optional<Push> found = new SeparatingAxes(test).push(a, b);
      Working working = new SeparatingAxes(test).explainPush(a, b);
      assertThat(found.isPresent())
          .isEqualTo(test.hits(a, b))
          .isEqualTo(working.comparisons().get(0).holds());
      found.ifPresent(
          push -> {
            assertThat(test.hits(push.moved(), b)).isFalse();
            assertThat(push.offset().minus(push.normal().times(push.depth())).length())
                .isLessThan(1e-9);
            assertThat(working.term("pushX").value().toDouble())
                .isCloseTo(push.offset().x(), within(1e-9));
            double angle = random.nextDouble() * 2 * Math.PI;
            for (Vector2 way :
                List.of(push.normal(), new Vector2(Math.cos(angle), Math.sin(angle)))) {
              Vector2 shorter = way.times(0.99 * push.depth());
              assertThat(push.depth() < 1e-9 || test.hits(a.movedBy(shorter.x(), shorter.y()), b))
                  .isTrue();
            }
          });
    }
  }

  @Test
  void aShapeWithADentOrNoAreaOrAVolumeIsRefused() {
    refuses(Polygon.of(0, 0, 4, 0, 1, 1, 0, 4), Reason.NOT_CONVEX);
    refuses(new Segment(0, 0, 1, 1), Reason.NO_AREA);
    refuses(new Circle(0, 0, 0), Reason.NO_AREA);
    refuses(new Sphere(0, 0, 0, 1), Reason.NOT_FLAT);
  }

  private static void refuses(Shape shape, Reason reason) {
    assertThatExceptionOfType(GeometryException.class)
        .isThrownBy(() -> AXES.push(new Rect(0, 0, 1, 1), shape))
        .matches(e -> e.reason() == reason);
  }
}
