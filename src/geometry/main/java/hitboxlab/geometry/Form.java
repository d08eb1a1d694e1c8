package hitboxlab.geometry;

/** A way to write a test down. Every form reaches the same verdict. More may be added. */
public enum Form {
  /** Circles by their distance, two rectangles by their centers, a point by the edges around it. */
  USUAL,
  /** A distance is compared as its square, with no square root. */
  SQUARED,
  /** Rectangles are compared edge against edge. */
  EDGES
}
