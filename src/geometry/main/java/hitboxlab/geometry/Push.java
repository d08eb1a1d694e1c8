package hitboxlab.geometry;

/**
 * The shortest way out of an overlap, for the first shape of a pair.
 *
 * <p>To slide along what was hit, take {@code normal.times(velocity.dot(normal))} from the
 * velocity. To bounce, take it twice.
 *
 * @param depth how far the shape must go
 * @param normal the way that it must go, with length 1
 * @param offset the move: the normal times the depth, and a hair more where rounding needs it
 * @param moved the shape after that move, which never overlaps the other
 */
public record Push(double depth, Vector2 normal, Vector2 offset, Shape moved) {}
