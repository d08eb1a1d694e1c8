package hitboxlab.geometry;

import java.util.Objects;

/**
 * Tests whether two shapes hit. The order of the two never matters.
 *
 * <pre>{@code
 * HitTest lenient = HitTest.shrunkBy(0.9);
 * if (lenient.hits(new Circle(200, 200, 120), new Rect(300, 150, 80, 40))) { ... }
 * }</pre>
 *
 * <p>Both shapes must be flat, or both solid. Any other pair is refused with a {@link
 * GeometryException}.
 */
public final class HitTest {
  /** Tests shapes at their full size. Touching is not a hit, as with {@code <}. */
  public static final HitTest PLAIN = new HitTest(1, false);

  private final double shrink;
  private final boolean touchingCounts;

  private HitTest(double shrink, boolean touchingCounts) {
    this.shrink = Limits.shrink(shrink);
    this.touchingCounts = touchingCounts;
  }

  /**
   * Returns a test that first scales each shape by {@code k} about the center of its bounding box.
   *
   * @throws GeometryException unless {@code 0 < k <= 10}
   */
  public static HitTest shrunkBy(double k) {
    return new HitTest(k, false);
  }

  /** Returns this test with touching counted as a hit, as with {@code <=}, or not. */
  public HitTest countingTouch(boolean counts) {
    return new HitTest(shrink, counts);
  }

  /** Returns the factor by which shapes are scaled. */
  public double shrink() {
    return shrink;
  }

  /** Returns whether touching is a hit. */
  public boolean touchingCounts() {
    return touchingCounts;
  }

  /** Returns how the two shapes lie to each other. */
  public Verdict verdict(Shape a, Shape b) {
    return Verdicts.of(a, b, shrink);
  }

  /** Returns whether the two shapes hit. */
  public boolean hits(Shape a, Shape b) {
    int sign = Verdicts.commonSign(a, b, shrink);
    return sign != 0 ? sign < 0 : isHit(verdict(a, b));
  }

  boolean isHit(Verdict verdict) {
    return verdict.compareTo(touchingCounts ? Verdict.TOUCHING : Verdict.OVERLAPPING) >= 0;
  }

  /** Returns the verdict with the arithmetic that leads to it, in the usual form. */
  public Working explain(Shape a, Shape b) {
    return explain(a, b, Form.USUAL);
  }

  /** Returns the verdict with its arithmetic, in {@code form} where that suits the two shapes. */
  public Working explain(Shape a, Shape b, Form form) {
    return Workings.of(this, a, b, form);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof HitTest test
        && shrink == test.shrink
        && touchingCounts == test.touchingCounts;
  }

  @Override
  public int hashCode() {
    return Objects.hash(shrink, touchingCounts);
  }

  @Override
  public String toString() {
    return "HitTest[shrink=" + shrink + ", touchingCounts=" + touchingCounts + "]";
  }
}
