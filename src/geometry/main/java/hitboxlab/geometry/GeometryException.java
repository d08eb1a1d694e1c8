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
    FLAT_AND_SOLID("must be the same for both shapes, flat (2) or solid (3)"),
    /** A polygon has more than 1,000 vertices. */
    TOO_MANY_VERTICES("must be at most 1,000"),
    /** A polygon's vertices all lie on one line, or a test that needs an area got none. */
    NO_AREA("must be above zero"),
    /** A polygon crosses or touches itself. The number is the first such edge, counted from 1. */
    CROSSES_ITSELF("must not cross or touch another edge of its polygon"),
    /** A test for convex shapes got a concave polygon. The number is how many vertices it has. */
    NOT_CONVEX("must form a convex polygon"),
    /** A sphere or a box was given where only a flat shape will do. */
    NOT_FLAT("must be 2"),
    /** A swept test got a shape other than a point, a circle or a rectangle. It has no number. */
    NOT_SWEPT("must be a point, a circle or a rectangle");

    private final String rule;

    Reason(String rule) {
      this.rule = rule;
    }
  }

  private final Reason reason;
  private final String name;
  private final double value;

  GeometryException(Reason reason, String name, double value) {
    super(message(reason, name, value));
    this.reason = reason;
    this.name = name;
    this.value = value;
  }

  private static String message(Reason reason, String name, double value) {
    return switch (reason) {
      case CROSSES_ITSELF -> name + " " + (int) value + " " + reason.rule;
      case NOT_CONVEX, NOT_SWEPT -> name + " " + reason.rule;
      default -> name + " " + reason.rule + ", but is " + value;
    };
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
