package hitboxlab.geometry;

import java.math.BigDecimal;

/** A position or a direction with no rounding. */
record ExactVector(BigDecimal x, BigDecimal y) {
  static ExactVector of(double x, double y) {
    return new ExactVector(Exact.of(x), Exact.of(y));
  }

  static ExactVector of(Vector2 vector) {
    return of(vector.x(), vector.y());
  }

  ExactVector plus(ExactVector other) {
    return new ExactVector(x.add(other.x), y.add(other.y));
  }

  ExactVector minus(ExactVector other) {
    return new ExactVector(x.subtract(other.x), y.subtract(other.y));
  }

  ExactVector times(BigDecimal factor) {
    return new ExactVector(x.multiply(factor), y.multiply(factor));
  }

  ExactVector negated() {
    return new ExactVector(x.negate(), y.negate());
  }

  /** A quarter turn, clockwise on the screen. */
  ExactVector turned() {
    return new ExactVector(y.negate(), x);
  }

  BigDecimal dot(ExactVector other) {
    return x.multiply(other.x).add(y.multiply(other.y));
  }

  BigDecimal cross(ExactVector other) {
    return x.multiply(other.y).subtract(y.multiply(other.x));
  }

  BigDecimal squared() {
    return dot(this);
  }

  BigDecimal along(Axis axis) {
    return axis == Axis.ACROSS ? x : y;
  }

  Vector2 rounded() {
    return new Vector2(x.doubleValue(), y.doubleValue());
  }
}
