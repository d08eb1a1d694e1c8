package hitboxlab.geometry;

/**
 * Pairs of one pack that wait for their test.
 *
 * <p>A cell's neighbors hold no circle, or one, or two, at random. A processor cannot guess when a
 * loop over so few will end, and each wrong guess costs it more than several tests. So short runs
 * are listed here with no branch that depends on their length, and then tested in one long loop.
 */
final class Candidates {
  private static final int SHORT_RUN = 4;
  private static final int BATCH = 512;

  private final Pack pack;

  /** One circle's place in the high half, and the other's in the low half. */
  private final long[] pairs = new long[BATCH + SHORT_RUN];

  private int count;

  Candidates(Pack pack) {
    this.pack = pack;
  }

  void clear() {
    count = 0;
  }

  /** Lists one circle with each of a run of others. */
  void add(Search search, int place, int from, int to) {
    if (to - from > SHORT_RUN) {
      search.test(pack, place, pack, from, to);
      return;
    }
    // All four are written. Those beyond the run's end are overwritten by the next run.
    long first = ((long) place << Integer.SIZE) | from;
    pairs[count] = first;
    pairs[count + 1] = first + 1;
    pairs[count + 2] = first + 2;
    pairs[count + 3] = first + 3;
    count += to - from;
    if (count >= BATCH) {
      testAll(search);
    }
  }

  void testAll(Search search) {
    int listed = search.allows(count) ? count : 0;
    int near = 0;
    for (int i = 0; i < listed; i++) {
      long pair = pairs[i];
      double gap = search.roughGap(pack, (int) (pair >> Integer.SIZE), pack, (int) pair);
      // The sign bit keeps a pair that may hit, again with no branch.
      pairs[near] = pair;
      near += (int) (Double.doubleToRawLongBits(gap) >>> (Long.SIZE - 1));
    }
    for (int i = 0; i < near; i++) {
      search.decide(pack, (int) (pairs[i] >> Integer.SIZE), pack, (int) pairs[i]);
    }
    clear();
  }
}
