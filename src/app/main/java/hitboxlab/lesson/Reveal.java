package hitboxlab.lesson;

/**
 * How much of the answer is on show.
 *
 * @param lines how many lines of the working
 * @param verdict whether the verdict, and with it the hitboxes and measures in the picture
 */
public record Reveal(int lines, boolean verdict) {
  public static final Reveal NOTHING = new Reveal(0, false);
  public static final Reveal ALL = new Reveal(Integer.MAX_VALUE, true);

  /** One more of a working's lines, or after the last of them the verdict. */
  public Reveal more(int all) {
    return lines < all ? new Reveal(lines + 1, false) : ALL;
  }

  public Reveal less(int all) {
    return new Reveal(verdict ? all : Math.max(0, Math.min(lines, all) - 1), false);
  }
}
