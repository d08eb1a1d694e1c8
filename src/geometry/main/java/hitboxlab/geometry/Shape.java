package hitboxlab.geometry;

/**
 * An immutable shape, flat or solid. A flat one of zero size is what it collapses to: a circle of
 * radius 0 is a point, and a rectangle of width 0 is a line segment. A solid one, a sphere or a
 * box, always has a size, and is tested only against another solid.
 *
 * <p>More kinds of shape may be added, so a switch over shapes needs a default branch.
 */
public sealed interface Shape permits Point, Circle, Rect, Sphere, Box {}
