package hitboxlab.geometry;

/** One search for hits: its circles, their bounds, and the exact test that all methods end in. */
final class Search {
  double[] x = {};
  double[] y = {};
  double[] r = {};
  int count;
  double k;
  long tests;

  // The box around the centers.
  double left;
  double top;
  double right;
  double bottom;

  double largestRadius;
  double meanRadius;

  /** A length far beyond any rounding error among these circles, and far below a useful size. */
  double slack;

  private HitTest test = HitTest.PLAIN;
  private BroadPhase.Hits hits = (first, second) -> {};
  private long mostTests;
  private boolean stopped;

  void begin(
      HitTest test,
      double[] x,
      double[] y,
      double[] r,
      int count,
      BroadPhase.Hits hits,
      long mostTests) {
    this.test = test;
    this.x = x;
    this.y = y;
    this.r = r;
    this.count = count;
    this.hits = hits;
    this.mostTests = mostTests;
    k = test.shrink();
    tests = 0;
    stopped = false;
    measure();
  }

  /** A circle within the bounds so far, and not near zero, needs no other check. */
  private void measure() {
    left = top = Double.POSITIVE_INFINITY;
    right = bottom = Double.NEGATIVE_INFINITY;
    largestRadius = 0;
    double radii = 0;
    for (int i = 0; i < count; i++) {
      boolean within =
          x[i] >= left && x[i] <= right && y[i] >= top && y[i] <= bottom && r[i] <= largestRadius;
      if (!within
          || r[i] < Limits.SMALLEST
          || Math.abs(x[i]) < Limits.SMALLEST
          || Math.abs(y[i]) < Limits.SMALLEST) {
        include(Limits.coordinate("x", x[i]), Limits.coordinate("y", y[i]), Limits.size("r", r[i]));
      }
      radii += r[i];
    }
    meanRadius = radii / count;
    double farthest = Math.max(Math.max(-left, right), Math.max(-top, bottom));
    slack = 1e-9 * (farthest + largestRadius * k) + 1e-100;
  }

  private void include(double across, double down, double radius) {
    left = Math.min(left, across);
    right = Math.max(right, across);
    top = Math.min(top, down);
    bottom = Math.max(bottom, down);
    largestRadius = Math.max(largestRadius, radius);
  }

  boolean isStopped() {
    return stopped;
  }

  /** Counts some tests that are about to be made, or stops the search if they are too many. */
  boolean allows(int more) {
    if (stopped || tests + more > mostTests) {
      stopped = true;
      return false;
    }
    tests += more;
    return true;
  }

  /** Tests one circle against a run of others. */
  void test(Pack own, int place, Pack others, int from, int to) {
    if (allows(to - from)) {
      for (int other = from; other < to; other++) {
        if (roughGap(own, place, others, other) < 0) {
          decide(own, place, others, other);
        }
      }
    }
  }

  /** It is below zero for every pair that may hit. */
  double roughGap(Pack a, int i, Pack b, int j) {
    double dx = a.x(i) - b.x(j);
    double dy = a.y(i) - b.y(j);
    double limit = (a.r(i) + b.r(j)) * k + slack;
    return dx * dx + dy * dy - limit * limit;
  }

  void decide(Pack a, int i, Pack b, int j) {
    int sign = Signs.circles(a.x(i), a.y(i), a.r(i), b.x(j), b.y(j), b.r(j), k);
    if (sign < 0 || test.isHit(Verdicts.contact(sign, a.r(i) + b.r(j)))) {
      int first = a.circle(i);
      int second = b.circle(j);
      hits.hit(Math.min(first, second), Math.max(first, second));
    }
  }
}
