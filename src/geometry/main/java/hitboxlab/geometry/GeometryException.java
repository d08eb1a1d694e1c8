package hitboxlab.geometry;

/** Says that a shape or a test was refused, and why, in a form that a caller can translate. */
public final class GeometryException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** Why something was refused. More reasons may be added. */
  public enum Reason {
    /** The number is NaN or infinite. */
    NOT_FINITE("must be a finite number"),
    /** The number is beyond ±1,000,000,000. */
    TOO_LARGE("must be within 1,000,000,000 of zero"),
    /** The number is not zero, yet nearer to zero than 1e-30. */
    TOO_SMALL("must be zero, or no nearer to zero than 1e-30"),
    /** A radius, width or height is below zero. */
    NEGATIVE_SIZE("must not be negative"),
    /** The shrink factor is not above 0 and at most 10. */
    SHRINK_RANGE("must be above 0 and at most 10"),
    /** The radius of a sphere or a size of a box is zero. */
    ZERO_SIZE("must be above zero in a sphere or a box"),
    /** One shape is flat and the other solid. The number is the second one's dimensions. */
    FLAT_AND_SOLID("must be the same for both shapes, flat (2) or solid (3)");

    private final String rule;

    Reason(String rule) {
      this.rule = rule;
    }
  }

  private final Reason reason;
  private final String name;
  private final double value;

  GeometryException(Reason reason, String name, double value) {
    super(name + " " + reason.rule + ", but is " + value);
    this.reason = reason;
    this.name = name;
    this.value = value;
  }

  /** Returns the rule that was broken. */
  public Reason reason() {
    return reason;
  }

  /** Returns the name of the number that broke it, such as {@code r}. */
  public String name() {
    return name;
  }

  /** Returns the number that broke it. */
  public double value() {
    return value;
  }
}
