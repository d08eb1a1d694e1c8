package hitboxlab.geometry;

/** The sign in a comparison. */
public enum Relation {
  /** Less than. */
  LESS("<"),
  /** Less than or equal. */
  AT_MOST("<="),
  /** Greater than. */
  GREATER(">"),
  /** Greater than or equal. */
  AT_LEAST(">=");

  private final String sign;

  Relation(String sign) {
    this.sign = sign;
  }

  /** Returns the sign as a program writes it. */
  public String sign() {
    return sign;
  }

  /** Returns whether the relation holds, given the sign of "left minus right". */
  public boolean holds(int order) {
    return switch (this) {
      case LESS -> order < 0;
      case AT_MOST -> order <= 0;
      case GREATER -> order > 0;
      case AT_LEAST -> order >= 0;
    };
  }
}
