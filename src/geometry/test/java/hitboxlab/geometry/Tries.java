package hitboxlab.geometry;

/**
 * How many random cases a test tries. Mutation testing runs each test thousands of times, so it
 * asks for a share of them with {@code -Dtries.percent}. Above 100, that gives a longer search.
 */
final class Tries {
  private static final int PERCENT = Integer.getInteger("tries.percent", 100);

  private Tries() {}

  static int of(int usual) {
    return Math.max(1, usual * PERCENT / 100);
  }
}
