package hitboxlab.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The numbers of one pair of shapes. Of the random pairs, a quarter to a half hit. */
final class Samples {
  private static final int[][] TRIANGLES = {
    {3, 4, 5}, {4, 3, 5}, {5, 12, 13}, {15, 8, 17}, {1, 0, 1}
  };

  /** A game has few polygons and many pairs of them. */
  private static final List<double[]> OCTAGONS = octagons(new Random(8));

  private Samples() {}

  static double[][] circles(Random random) {
    return twice(random, 2, 1, 30);
  }

  static double[][] rects(Random random) {
    return twice(random, 2, 2, 70);
  }

  static double[][] segments(Random random) {
    return twice(random, 4, 0, 0);
  }

  private static double[][] twice(Random random, int places, int sizes, double largest) {
    double[][] pair = new double[2][places + sizes];
    for (double[] shape : pair) {
      Arrays.setAll(
          shape, i -> i < places ? random.nextDouble(100) : random.nextDouble(5, largest));
    }
    return pair;
  }

  static double[][] touchingCircles(Random random) {
    int[] sides = TRIANGLES[random.nextInt(TRIANGLES.length)];
    int times = random.nextInt(2, 100);
    int r = random.nextInt(1, sides[2] * times);
    int x = random.nextInt(1000);
    int y = random.nextInt(1000);
    return decimals(
        random,
        new int[] {x, y, r},
        new int[] {x + sides[0] * times, y + sides[1] * times, sides[2] * times - r});
  }

  /** The second lies along the first one's right edge or its bottom. */
  static double[][] touchingRects(Random random) {
    int[] a = random.ints(4, 2, 1000).toArray();
    int[] b = random.ints(4, 2, 1000).toArray();
    int axis = random.nextInt(2);
    b[axis] = a[axis] + a[axis + 2];
    b[1 - axis] = a[1 - axis] + random.nextInt(a[3 - axis]);
    return decimals(random, a, b);
  }

  /** A T: the second starts on the first, between its ends. */
  static double[][] touchingSegments(Random random) {
    int x = random.nextInt(1000);
    int y = random.nextInt(1000);
    int dx = random.nextInt(1, 60);
    int dy = random.nextInt(1, 60);
    int length = random.nextInt(2, 12);
    int along = random.nextInt(1, length);
    int side = random.nextBoolean() ? 1 : -1;
    int[] b = {x + along * dx, y + along * dy, 0, 0};
    b[2] = b[0] + side * random.nextInt(1, 500);
    b[3] = b[1] - side * random.nextInt(1, 500);
    return decimals(random, new int[] {x, y, x + length * dx, y + length * dy}, b);
  }

  /** Whole numbers as tenths or as hundredths. A division gives the double that typing would. */
  private static double[][] decimals(Random random, int[] a, int[] b) {
    double parts = random.nextBoolean() ? 10 : 100;
    return Stream.of(a, b)
        .map(shape -> Arrays.stream(shape).mapToDouble(n -> n / parts).toArray())
        .toArray(double[][]::new);
  }

  static double[][] octagon(Random random) {
    int a = random.nextInt(OCTAGONS.size());
    int b = (a + random.nextInt(1, OCTAGONS.size())) % OCTAGONS.size();
    return new double[][] {OCTAGONS.get(a), OCTAGONS.get(b)};
  }

  private static List<double[]> octagons(Random random) {
    return Stream.generate(() -> onACircle(random)).limit(512).toList();
  }

  private static double[] onACircle(Random random) {
    double x = random.nextDouble(100);
    double y = random.nextDouble(100);
    double r = random.nextDouble(15, 35);
    double turn = random.nextDouble(8);
    double[] corners = new double[16];
    for (int i = 0; i < 8; i++) {
      double angle = (turn + i + random.nextDouble(0.7)) * Math.PI / 4;
      corners[2 * i] = x + r * Math.cos(angle);
      corners[2 * i + 1] = y + r * Math.sin(angle);
    }
    return corners;
  }
}
