package hitboxlab.geometry;

/**
 * A straight line between two ends. Its interior is the line without the ends, so a T of two
 * segments only touches. One of zero length is a point.
 *
 * @param x1 the start's x
 * @param y1 the start's y
 * @param x2 the end's x
 * @param y2 the end's y
 */
public record Segment(double x1, double y1, double x2, double y2) implements Shape {
  /**
   * Makes a segment.
   *
   * @throws GeometryException if a number is out of range
   */
  public Segment {
    x1 = Limits.coordinate("x1", x1);
    y1 = Limits.coordinate("y1", y1);
    x2 = Limits.coordinate("x2", x2);
    y2 = Limits.coordinate("y2", y2);
  }
}
