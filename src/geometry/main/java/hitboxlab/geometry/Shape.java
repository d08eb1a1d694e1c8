package hitboxlab.geometry;

/**
 * An immutable shape. One of zero size is what it collapses to: a circle of radius 0 is a point,
 * and a rectangle of width 0 is a line segment.
 *
 * <p>More kinds of shape may be added, so a switch over shapes needs a default branch.
 */
public sealed interface Shape permits Point, Circle, Rect {}
