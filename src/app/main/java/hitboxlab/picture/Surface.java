package hitboxlab.picture;

/** Something to draw on, in real pixels and 0xAARRGGBB colors. Every mark comes down to these. */
public interface Surface {
  void fill(Path path, int color);

  /**
   * Draws the path's lines: solid with round ends if the dash is 0, or else in dashes of that
   * length.
   */
  void stroke(Path path, int color, double width, double dash);

  /** Draws pixels stretched over an area: as squares when enlarged, and smoothed when reduced. */
  void paste(Bitmap bitmap, Area area);

  /** Writes one line of text with its middle at a spot. */
  void write(String text, Spot middle, double size, boolean bold, int color);

  double widthOf(String text, double size, boolean bold);

  /** Runs the drawing with nothing showing outside the window. */
  void clipped(Area window, Runnable drawing);
}
