package hitboxlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FairnessTest {
  private static final Mask DISC = Masks.disc(200);

  @Test
  void aDiscsTightBoxIs21Point5PercentFalse() {
    Fairness fairness = Fairness.of(DISC, Fitting.tightBox(DISC));
    assertThat(fairness.falseShare()).isCloseTo(0.215, within(0.0006));
    assertThat(fairness.missedShare()).isZero();
  }

  @Test
  void aCircleOfHalfTheRadiusMissesThreeQuartersAndOneOfTwiceIsThreeQuartersFalse() {
    Fairness small = Fairness.of(DISC, new Circle(200, 200, 100));
    Fairness large = Fairness.of(DISC, new Circle(200, 200, 400));
    assertThat(small.missedShare()).isCloseTo(0.75, within(0.001));
    assertThat(small.falseShare()).isCloseTo(0, within(0.001));
    assertThat(large.falseShare()).isCloseTo(0.75, within(0.001));
    assertThat(large.missedShare()).isZero();
  }

  @Test
  void theSquareWithinADiscMissesAllButTwoOverPi() {
    List<Point> diamond =
        List.of(new Point(200, 0), new Point(400, 200), new Point(200, 400), new Point(0, 200));
    assertThat(Fairness.of(DISC, diamond).missedShare()).isCloseTo(1 - 2 / Math.PI, within(0.001));
  }

  @Test
  void aBoxCutsThroughPixelsAndReachesBeyondThePicture() {
    Mask block = Masks.where(128, 10, (x, y) -> true);
    assertThat(Fairness.of(block, new Rect(63.5, -2, 100, 6.25)))
        .isEqualTo(new Fairness(64.5 * 4.25, 625 - 64.5 * 4.25, 1280 - 64.5 * 4.25));
    assertThat(Fairness.of(block, new Rect(-50, 20, 10, 10)).wrongShare()).isEqualTo(1);
  }

  @Test
  void eachRowIsCutWhereTheHitboxCrossesItsMiddle() {
    Mask step =
        Masks.drawn(
            """
            ....
            ##..
            ####
            """);
    // The triangle is 4 wide at y = 3, and so 1 and 3 wide in the middles of the lower rows.
    List<Point> triangle = List.of(new Point(2, 1), new Point(4, 3), new Point(0, 3));
    assertThat(Fairness.of(step, triangle)).isEqualTo(new Fairness(3.5, 0.5, 2.5));
    // The rows' middles are 0.6 and 0.4 from the center, where half the chord is 0.8 and √0.84.
    assertThat(Fairness.of(step, new Circle(2, 2.1, 1)).agreed())
        .isCloseTo(0.8 + 2 * Math.sqrt(0.84), within(1e-12));
    assertThat(Fairness.of(step, new Rect(1, 1.5, 2, 1))).isEqualTo(new Fairness(1.5, 0.5, 4.5));
  }

  @Test
  void cornersOnTheMiddleOfARowCutItOnce() {
    Mask block = Masks.where(4, 2, (x, y) -> x < 3);
    List<Point> band =
        List.of(new Point(0, 0.5), new Point(4, 0.5), new Point(4, 1.5), new Point(0, 1.5));
    assertThat(Fairness.of(block, band)).isEqualTo(new Fairness(3, 1, 3));
  }

  @Test
  void eachShareIsOfAllThreeAreas() {
    Fairness fairness = new Fairness(5, 1, 2);
    assertThat(fairness.falseShare()).isEqualTo(0.125);
    assertThat(fairness.missedShare()).isEqualTo(0.25);
    assertThat(fairness.wrongShare()).isEqualTo(0.375);
    assertThat(new Fairness(0, 0, 0).wrongShare()).isZero();
  }

  @Test
  void twoDiscsMeetWithinADiscOfBothRadii() {
    Mask contacts = Masks.disc(120).contacts(Masks.disc(80));
    assertThat(Fairness.of(contacts, new Circle(200, 200, 200)).wrongShare()).isLessThan(0.012);
    assertThat(Fairness.of(contacts, new Rect(0, 0, 400, 400)).falseShare())
        .isCloseTo(0.215, within(0.01));
  }

  @Test
  void aCellOfContactsIsSolidWhereTheMasksOverlapAtOneOfItsCorners() {
    Random random = new Random(3);
    Mask a = Masks.speckled(70, 6, 0.02, random);
    Mask b = Masks.speckled(9, 5, 0.1, random);
    Mask expected =
        Masks.where(
            79,
            11,
            (x, y) ->
                IntStream.range(0, 4)
                    .anyMatch(
                        i -> a.overlaps(b, x.intValue() - 9 + i % 2, y.intValue() - 5 + i / 2)));
    assertThat(a.contacts(b)).isEqualTo(expected);
  }
}
