package hitboxlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/**
 * Shapes on a small grid touch often. Scaled and shifted by decimals, they defeat plain doubles.
 */
class VerdictPropertiesTest {
  record Sketch(int kind, int x, int y, int w, int h) {
    Shape place(int places, long shift) {
      double left = BigDecimal.valueOf(x + shift, places).doubleValue();
      double top = BigDecimal.valueOf(y - shift, places).doubleValue();
      double width = BigDecimal.valueOf(w, places).doubleValue();
      return switch (kind) {
        case 0 -> new Point(left, top);
        case 1 -> new Circle(left, top, width);
        default -> new Rect(left, top, width, BigDecimal.valueOf(h, places).doubleValue());
      };
    }
  }

  @Provide
  Arbitrary<Sketch> sketches() {
    Arbitrary<Integer> small = Arbitraries.integers().between(0, 6);
    return Combinators.combine(Arbitraries.integers().between(0, 2), small, small, small, small)
        .as(Sketch::new);
  }

  @Provide
  Arbitrary<HitTest> tests() {
    return Arbitraries.of(1.0, 1.0, 0.5, 0.8, 1.2).map(HitTest::shrunkBy);
  }

  @Property(seed = "1", tries = 5000)
  void orderScaleAndShiftChangeNoVerdict(
      @ForAll("sketches") Sketch a,
      @ForAll("sketches") Sketch b,
      @ForAll("tests") HitTest test,
      @ForAll @IntRange(min = 1, max = 6) int places,
      @ForAll @IntRange(min = -999_999_999, max = 999_999_999) int shift) {
    assertThat(test.verdict(b.place(places, shift), a.place(places, shift)))
        .isEqualTo(test.verdict(a.place(0, 0), b.place(0, 0)));
  }

  @Property(seed = "2", tries = 500)
  void everyFormOfTheWorkingAgreesWithTheVerdict(
      @ForAll("sketches") Sketch a, @ForAll("sketches") Sketch b, @ForAll("tests") HitTest test) {
    Verdict verdict = test.verdict(a.place(0, 0), b.place(0, 0));
    WorkingChecks.agrees(test, a.place(1, 77), b.place(1, 77), verdict);
  }

  @Property(seed = "3", tries = 2000)
  void growingNeverLosesContact(@ForAll("sketches") Sketch a, @ForAll("sketches") Sketch b) {
    Shape first = a.place(1, 3);
    Shape second = b.place(1, 3);
    assertThat(HitTest.shrunkBy(1.1).verdict(first, second))
        .isGreaterThanOrEqualTo(HitTest.PLAIN.verdict(first, second));
  }
}
