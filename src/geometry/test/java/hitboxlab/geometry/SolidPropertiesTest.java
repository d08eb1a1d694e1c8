package hitboxlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Spheres and boxes on a small grid, where they touch often. A sphere's radius is w. */
class SolidPropertiesTest {
  record Sketch(boolean round, int x, int y, int z, int w, int h, int d) {
    Shape place(int places, long shift) {
      double left = decimal(x + shift, places);
      double back = decimal(y - shift, places);
      double bottom = decimal(z + shift / 3, places);
      return round
          ? new Sphere(left, back, bottom, decimal(w, places))
          : new Box(left, back, bottom, decimal(w, places), decimal(h, places), decimal(d, places));
    }

    Shape whole() {
      return place(0, 0);
    }

    /** With each axis in the place of the one before it. */
    Sketch turned() {
      return round ? new Sketch(true, y, z, x, w, h, d) : new Sketch(false, y, z, x, h, d, w);
    }

    /** With its middle at z = 0, and so its widest part on the floor. */
    Shape level() {
      return round ? new Sphere(x, y, 0, w) : new Box(x, y, -d / 2.0, w, h, d);
    }

    Shape fromAbove() {
      return round ? new Circle(x, y, w) : new Rect(x, y, w, h);
    }

    private static double decimal(long digits, int places) {
      return BigDecimal.valueOf(digits, places).doubleValue();
    }
  }

  @Provide
  Arbitrary<Sketch> sketches() {
    Arbitrary<Integer> at = Arbitraries.integers().between(0, 6);
    Arbitrary<Integer> size = Arbitraries.integers().between(1, 4);
    return Combinators.combine(Arbitraries.of(true, false), at, at, at, size, size, size)
        .as(Sketch::new);
  }

  @Provide
  Arbitrary<HitTest> tests() {
    return Arbitraries.of(1.0, 1.0, 0.5, 0.8, 1.2).map(HitTest::shrunkBy);
  }

  @Property(seed = "4", tries = 5000, edgeCases = EdgeCasesMode.NONE)
  void orderScaleShiftAndTheAxesNamesChangeNoVerdict(
      @ForAll("sketches") Sketch a,
      @ForAll("sketches") Sketch b,
      @ForAll("tests") HitTest test,
      @ForAll @IntRange(min = 1, max = 6) int places,
      @ForAll @IntRange(min = -999_999_999, max = 999_999_999) int shift) {
    assertThat(test.verdict(b.turned().place(places, shift), a.turned().place(places, shift)))
        .isEqualTo(test.verdict(a.whole(), b.whole()));
  }

  @Property(seed = "5", tries = 500, edgeCases = EdgeCasesMode.NONE)
  void everyFormOfTheWorkingAgreesWithTheVerdict(
      @ForAll("sketches") Sketch a, @ForAll("sketches") Sketch b, @ForAll("tests") HitTest test) {
    WorkingChecks.agrees(test, a.place(1, 77), b.place(1, 77), test.verdict(a.whole(), b.whole()));
  }

  @Property(seed = "6", tries = 2000, edgeCases = EdgeCasesMode.NONE)
  void theViewFromAboveIsRightForLevelSolidsAndNeverShowsLessContact(
      @ForAll("sketches") Sketch a, @ForAll("sketches") Sketch b, @ForAll("tests") HitTest test) {
    assertThat(test.verdict(a.fromAbove(), b.fromAbove()))
        .isEqualTo(test.verdict(a.level(), b.level()))
        .isGreaterThanOrEqualTo(test.verdict(a.whole(), b.whole()));
  }

  @Property(seed = "7", tries = 2000, edgeCases = EdgeCasesMode.NONE)
  void growingNeverLosesContact(@ForAll("sketches") Sketch a, @ForAll("sketches") Sketch b) {
    assertThat(HitTest.shrunkBy(1.1).verdict(a.place(1, 3), b.place(1, 3)))
        .isGreaterThanOrEqualTo(HitTest.PLAIN.verdict(a.place(1, 3), b.place(1, 3)));
  }
}
