package hitboxlab.geometry;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;

/** Pictures of known shapes. */
final class Masks {
  private Masks() {}

  /** A pixel is solid where its center passes the test. */
  static Mask where(int width, int height, BiPredicate<Double, Double> test) {
    BitSet solid = new BitSet();
    for (int i = 0; i < width * height; i++) {
      int row = i / width;
      solid.set(i, test.test(i % width + 0.5, row + 0.5));
    }
    return Mask.of(width, height, solid);
  }

  /** A # is a solid pixel. */
  static Mask drawn(String picture) {
    List<String> rows = picture.lines().toList();
    return where(
        rows.get(0).length(),
        rows.size(),
        (x, y) -> rows.get(y.intValue()).charAt(x.intValue()) == '#');
  }

  static Mask disc(int r) {
    return where(2 * r, 2 * r, (x, y) -> Math.hypot(x - r, y - r) < r);
  }

  static Mask speckled(int width, int height, double share, Random random) {
    return where(width, height, (x, y) -> x + y == 1 || random.nextDouble() < share);
  }
}
