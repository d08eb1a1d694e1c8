package hitboxlab.geometry;

import java.util.Arrays;

/**
 * Sorts circles by their left edges. Each is then tested against those that begin before it ends.
 *
 * <pre>
 *   |---a---|
 *        |---b---|           a with b, and b with c
 *              |--c--|       but never a with c
 * </pre>
 */
final class SortAndSweep implements BroadPhase.Method {
  private static final int DIGIT_BITS = 8;

  private final Pack sorted = new Pack();
  private final int[] starts = new int[1 << DIGIT_BITS];

  // A left edge as a whole number in the high half, and the circle's place in the low half.
  private long[] entries = {};
  private long[] spare = {};

  @Override
  public void search(Search search) {
    int count = search.count;
    if (entries.length < count) {
      entries = new long[count + count / 2];
      spare = new long[entries.length];
    }
    double margin = search.largestRadius * search.k + 2 * search.slack;
    double origin = search.left - margin;
    double scale = Integer.MAX_VALUE / (search.right + margin - origin);
    for (int i = 0; i < count; i++) {
      long left = (long) ((search.x[i] - search.r[i] * search.k - origin) * scale);
      entries[i] = (left << Integer.SIZE) | i;
    }
    for (int shift = Integer.SIZE; shift < Long.SIZE; shift += DIGIT_BITS) {
      sortByDigit(count, shift);
    }
    sorted.resize(count);
    for (int i = 0; i < count; i++) {
      sorted.put(i, (int) entries[i]);
    }
    sorted.fetch(search, search.count);
    for (int i = 0; i < count && !search.isStopped(); i++) {
      long right = (long) ((sorted.x(i) + sorted.r(i) * search.k + search.slack - origin) * scale);
      int end = i + 1;
      while (end < count && (entries[end] >> Integer.SIZE) <= right) {
        end++;
      }
      search.test(sorted, i, sorted, i + 1, end);
    }
  }

  /** One pass of a radix sort, which takes the same time however far the circles have moved. */
  private void sortByDigit(int count, int shift) {
    int mask = starts.length - 1;
    Arrays.fill(starts, 0);
    for (int i = 0; i < count; i++) {
      starts[(int) (entries[i] >> shift) & mask]++;
    }
    int sum = 0;
    for (int digit = 0; digit <= mask; digit++) {
      sum += starts[digit];
      starts[digit] = sum - starts[digit];
    }
    long[] dealt = spare;
    for (int i = 0; i < count; i++) {
      dealt[starts[(int) (entries[i] >> shift) & mask]++] = entries[i];
    }
    spare = entries;
    entries = dealt;
  }
}
