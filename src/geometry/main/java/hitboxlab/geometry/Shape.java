package hitboxlab.geometry;

/**
 * An immutable shape, flat or solid. A flat one of zero size is what it collapses to: a circle of
 * radius 0 is a point, and a rectangle of width 0 is a line segment. A solid one, a sphere or a
 * box, always has a size, and is tested only against another solid.
 *
 * <p>More kinds of shape may be added, so a switch over shapes needs a default branch.
 */
public sealed interface Shape permits Point, Circle, Rect, Segment, Polygon, Rotated, Sphere, Box {
  /**
   * Returns this shape moved right by dx and down by dy. The numbers are added as the decimals that
   * they stand for, so 0.1 moved by 0.2 is 0.3.
   *
   * @throws GeometryException if that takes it out of range
   */
  default Shape movedBy(double dx, double dy) {
    return Shapes.moved(this, Limits.coordinate("dx", dx), Limits.coordinate("dy", dy));
  }
}
