package hitboxlab.geometry;

/**
 * A position. Its interior is the point itself, so two equal points overlap, and a point on another
 * shape's outline touches it.
 *
 * @param x the distance to the right of the origin
 * @param y the distance below the origin
 */
public record Point(double x, double y) implements Shape {
  /**
   * Makes a point.
   *
   * @throws GeometryException if a number is out of range
   */
  public Point {
    x = Limits.coordinate("x", x);
    y = Limits.coordinate("y", y);
  }
}
