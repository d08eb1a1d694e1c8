package hitboxlab.geometry;

/** Circles copied side by side, in the order in which a broad phase is going to read them. */
final class Pack {
  private static final int FIELDS = 4;

  private double[] numbers = {};

  void resize(int count) {
    if (numbers.length < FIELDS * count) {
      numbers = new double[Math.max(FIELDS * count, numbers.length * 3 / 2)];
    }
  }

  void put(int place, Search search, int circle) {
    numbers[FIELDS * place] = search.x[circle];
    numbers[FIELDS * place + 1] = search.y[circle];
    numbers[FIELDS * place + 2] = search.r[circle];
    numbers[FIELDS * place + 3] = circle;
  }

  double x(int place) {
    return numbers[FIELDS * place];
  }

  double y(int place) {
    return numbers[FIELDS * place + 1];
  }

  double r(int place) {
    return numbers[FIELDS * place + 2];
  }

  /** Its place in the caller's arrays. */
  int circle(int place) {
    return (int) numbers[FIELDS * place + 3];
  }
}
