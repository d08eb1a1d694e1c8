package hitboxlab.geometry;

/** How two shapes lie to each other, from the least contact to the most. */
public enum Verdict {
  /** They have no point in common. */
  APART,
  /** They have points in common, but their interiors do not meet. */
  TOUCHING,
  /** Their interiors meet. One shape wholly inside the other counts. */
  OVERLAPPING;

  private static final Verdict[] ALL = values();

  /** The verdict for the sign of "distance minus limit". */
  static Verdict ofGap(int sign) {
    return ALL[1 - Integer.signum(sign)];
  }

  /** The verdict when two conditions must both hold: the one with less contact. */
  Verdict and(Verdict other) {
    return compareTo(other) <= 0 ? this : other;
  }
}
