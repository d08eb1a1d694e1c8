package hitboxlab.geometry;

/**
 * A filled circle.
 *
 * @param x the center's x
 * @param y the center's y
 * @param r the radius, which is half the diameter
 */
public record Circle(double x, double y, double r) implements Shape {
  /**
   * Makes a circle.
   *
   * @throws GeometryException if the radius is negative or a number is out of range
   */
  public Circle {
    x = Limits.coordinate("x", x);
    y = Limits.coordinate("y", y);
    r = Limits.size("r", r);
  }
}
