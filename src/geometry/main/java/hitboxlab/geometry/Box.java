package hitboxlab.geometry;

/**
 * A solid box whose edges run along the axes. It can be tested against a box or a {@link Sphere}.
 *
 * @param x the least x
 * @param y the least y
 * @param z the least z
 * @param w the size along x
 * @param h the size along y
 * @param d the size along z
 */
public record Box(double x, double y, double z, double w, double h, double d) implements Shape {
  /**
   * Makes a box.
   *
   * @throws GeometryException if a size is not above zero or a number is out of range
   */
  public Box {
    x = Limits.coordinate("x", x);
    y = Limits.coordinate("y", y);
    z = Limits.coordinate("z", z);
    w = Limits.solidSize("w", w);
    h = Limits.solidSize("h", h);
    d = Limits.solidSize("d", d);
  }
}
