package hitboxlab.geometry;

/** A way to write a test down. Every form reaches the same verdict. More may be added. */
public enum Form {
  /**
   * Circles and spheres by their distance, two rectangles or boxes by their centers, a point by the
   * edges around it, two convex polygons by separating axes.
   */
  USUAL,
  /** A distance is compared as its square, with no square root. */
  SQUARED,
  /**
   * Rectangles and boxes are compared edge against edge. So are convex polygons, as concave ones
   * always are.
   */
  EDGES
}
