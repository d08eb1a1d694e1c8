package hitboxlab.geometry;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Which pixels of a picture are solid, a bit to a pixel. Pixel (x, y) is the square from (x, y) to
 * (x + 1, y + 1). A mask is immutable.
 */
public final class Mask {
  private final int width;
  private final int height;
  private final int wordsInRow;
  private final long[] words;

  private Mask(int width, int height) {
    this.width = width;
    this.height = height;
    this.wordsInRow = (width + Long.SIZE - 1) / Long.SIZE;
    this.words = new long[Math.multiplyExact(wordsInRow, height)];
  }

  /**
   * Returns the mask whose pixel (x, y) is solid where bit {@code y * width + x} is set.
   *
   * @throws IllegalArgumentException if a size is below 1, or a bit lies beyond the last pixel
   */
  public static Mask of(int width, int height, BitSet solid) {
    if (width < 1 || height < 1 || solid.length() > (long) width * height) {
      throw new IllegalArgumentException(solid.length() + " bits for " + width + "×" + height);
    }
    Mask mask = new Mask(width, height);
    for (int y = 0; y < height && (long) y * width < solid.length(); y++) {
      long[] row = solid.get(y * width, Math.multiplyExact(y + 1, width)).toLongArray();
      System.arraycopy(row, 0, mask.words, y * mask.wordsInRow, row.length);
    }
    return mask;
  }

  /** Returns the number of columns. */
  public int width() {
    return width;
  }

  /** Returns the number of rows. */
  public int height() {
    return height;
  }

  /** Returns whether a pixel is solid. None outside the mask is. */
  public boolean isSolid(int x, int y) {
    return y >= 0 && y < height && (bitsFrom(x, y) & 1) != 0;
  }

  /** Returns the number of solid pixels. */
  public int area() {
    return Arrays.stream(words).mapToInt(Long::bitCount).sum();
  }

  /**
   * Returns whether some pixel is solid in both masks, when the other's top left lies at (dx, dy)
   * in this one. One AND tests 64 pixels.
   */
  public boolean overlaps(Mask other, int dx, int dy) {
    long bottom = Math.min(height, (long) dy + other.height);
    for (int y = Math.max(0, dy); y < bottom; y++) {
      for (int word = 0; word < wordsInRow; word++) {
        long theirs = other.bitsFrom((long) word * Long.SIZE - dx, y - dy);
        if ((words[y * wordsInRow + word] & theirs) != 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** The 64 pixels of a row that begin at x, which may lie outside the mask. */
  private long bitsFrom(long x, int y) {
    long word = Math.floorDiv(x, Long.SIZE);
    int shift = Math.floorMod(x, Long.SIZE);
    long low = word(word, y) >>> shift;
    return shift == 0 ? low : low | (word(word + 1, y) << (Long.SIZE - shift));
  }

  private long word(long index, int y) {
    return index < 0 || index >= wordsInRow ? 0 : words[y * wordsInRow + (int) index];
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Mask mask && width == mask.width && Arrays.equals(words, mask.words);
  }

  @Override
  public int hashCode() {
    return 31 * width + Arrays.hashCode(words);
  }
}
