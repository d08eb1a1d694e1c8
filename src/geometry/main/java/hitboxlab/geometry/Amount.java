package hitboxlab.geometry;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.Optional;

/** A number in a working, kept without rounding even where it holds a square root. */
public final class Amount {
  private static final int GUARD_DIGITS = 40;

  // The number is decimal + √radicand. The radicand is zero, or has no exact root.
  private final BigDecimal decimal;
  private final BigDecimal radicand;

  private Amount(BigDecimal decimal, BigDecimal radicand) {
    this.decimal = decimal.stripTrailingZeros();
    this.radicand = radicand.stripTrailingZeros();
  }

  /** Returns the decimal of at most 15 digits that rounds to a finite double, or else its value. */
  public static Amount of(double value) {
    return of(Exact.of(value));
  }

  /** Returns exactly this decimal. */
  public static Amount of(BigDecimal value) {
    return new Amount(value, BigDecimal.ZERO);
  }

  static Amount root(BigDecimal square) {
    BigDecimal root = rootTo(Math.max(0, square.scale()), square);
    return root.pow(2).compareTo(square) == 0 ? of(root) : new Amount(BigDecimal.ZERO, square);
  }

  Amount minus(BigDecimal value) {
    return new Amount(decimal.subtract(value), radicand);
  }

  /** Returns the number as a decimal, or nothing if its digits never end. */
  public Optional<BigDecimal> exact() {
    return radicand.signum() == 0 ? Optional.of(decimal) : Optional.empty();
  }

  /** Returns the number rounded to so many places after the point. */
  public BigDecimal rounded(int places) {
    BigDecimal value =
        exact().orElseGet(() -> decimal.add(rootTo(places + GUARD_DIGITS, radicand)));
    return value.setScale(places, RoundingMode.HALF_UP);
  }

  /** Returns the number as a double. */
  public double toDouble() {
    return decimal.add(radicand.sqrt(MathContext.DECIMAL128)).doubleValue();
  }

  private static BigDecimal rootTo(int places, BigDecimal square) {
    BigInteger scaled = square.movePointRight(2 * places).toBigInteger();
    return new BigDecimal(scaled.sqrt(), places);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Amount amount
        && decimal.compareTo(amount.decimal) == 0
        && radicand.compareTo(amount.radicand) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(decimal, radicand);
  }

  @Override
  public String toString() {
    return exact().map(BigDecimal::toPlainString).orElseGet(() -> "≈" + rounded(6));
  }
}
