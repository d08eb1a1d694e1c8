package hitboxlab.geometry;

/** Circles copied side by side, in the order in which a broad phase is going to read them. */
final class Pack {
  private int[] circles = {};
  private double[] x = {};
  private double[] y = {};
  private double[] r = {};

  void resize(int count) {
    if (circles.length < count) {
      int room = Math.max(count, circles.length * 3 / 2);
      circles = new int[room];
      x = new double[room];
      y = new double[room];
      r = new double[room];
    }
  }

  /** Gives a circle its place. Its numbers follow with {@link #fetch}. */
  void put(int place, int circle) {
    circles[place] = circle;
  }

  /**
   * Copies the numbers of the circles in the first places. A large crowd outgrows the processor's
   * cache, and then reading here and there in one array at a time is far quicker than writing so.
   */
  void fetch(Search search, int count) {
    fetch(search.x, x, count);
    fetch(search.y, y, count);
    fetch(search.r, r, count);
  }

  private void fetch(double[] from, double[] to, int count) {
    for (int place = 0; place < count; place++) {
      to[place] = from[circles[place]];
    }
  }

  double x(int place) {
    return x[place];
  }

  double y(int place) {
    return y[place];
  }

  double r(int place) {
    return r[place];
  }

  /** Its place in the caller's arrays. */
  int circle(int place) {
    return circles[place];
  }
}
