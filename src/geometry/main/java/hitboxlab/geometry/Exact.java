package hitboxlab.geometry;

import java.math.BigDecimal;
import java.math.MathContext;

/** The quantities of the hit tests, with no rounding at all. Slow, and always right. */
final class Exact {
  private static final MathContext TYPED_DIGITS = new MathContext(15);
  private static final BigDecimal HALF = new BigDecimal("0.5");

  private Exact() {}

  /** The number that a double stands for: 0.1 is one tenth, not the nearest binary fraction. */
  static BigDecimal of(double value) {
    long whole = (long) value;
    if ((double) whole == value) {
      return BigDecimal.valueOf(whole);
    }
    double millionths = Math.rint(value * 1e6);
    if (Math.abs(millionths) < 1e15 && millionths / 1e6 == value) {
      return BigDecimal.valueOf((long) millionths, 6).stripTrailingZeros();
    }
    BigDecimal binary = new BigDecimal(value);
    BigDecimal typed = binary.round(TYPED_DIGITS).stripTrailingZeros();
    return typed.doubleValue() == value ? typed : binary;
  }

  /** The sum of the numbers that two doubles stand for, rounded once. */
  static double sum(double a, double b) {
    return of(a).add(of(b)).doubleValue();
  }

  static BigDecimal half(double size) {
    return of(size).multiply(HALF);
  }

  static BigDecimal center(double start, double size) {
    return of(start).add(half(size));
  }

  /** Where a span begins once it is shrunk by k about its center. */
  static BigDecimal start(double start, double size, double k) {
    return center(start, size).subtract(half(size).multiply(of(k)));
  }

  /** Where a span ends once it is shrunk by k about its center. */
  static BigDecimal end(double start, double size, double k) {
    return center(start, size).add(half(size).multiply(of(k)));
  }

  /** The empty space between two shrunk spans, negative where they overlap. */
  static BigDecimal gap(double start1, double size1, double start2, double size2, double k) {
    BigDecimal distance = center(start1, size1).subtract(center(start2, size2)).abs();
    return distance.subtract(half(size1).add(half(size2)).multiply(of(k)));
  }

  /** The same along one axis of two shapes. */
  static BigDecimal gap(Axis axis, Shape a, Shape b, double k) {
    return gap(axis.start(a), axis.size(a), axis.start(b), axis.size(b), k);
  }

  /** The square of the shortest way between two shapes, a round one standing for its center. */
  static BigDecimal squaredDistance(Shape a, Shape b, double k) {
    BigDecimal sum = BigDecimal.ZERO;
    for (Axis axis : Axis.of(a)) {
      sum = sum.add(gap(axis, a, b, k).max(BigDecimal.ZERO).pow(2));
    }
    return sum;
  }
}
