package hitboxlab.geometry;

/**
 * One axis of the separating axis test, with the shadow of each shape on it. A position p casts its
 * shadow at {@code p.dot(direction)}.
 *
 * @param owner the shape that gave the axis, {@link Role#A} or {@link Role#B}
 * @param from the start of the side to which the axis is square, or a circle's center
 * @param to the end of that side, or the corner or center that is nearest to the circle
 * @param direction the way that the axis runs, with length 1
 * @param minA where the first shape's shadow starts
 * @param maxA where it ends
 * @param minB where the second shape's shadow starts
 * @param maxB where it ends
 * @param gap the space between the shadows, or if negative how far one must move to clear the other
 * @param verdict how the two shadows lie to each other, decided exactly
 */
public record Shadows(
    Role owner,
    Vector2 from,
    Vector2 to,
    Vector2 direction,
    double minA,
    double maxA,
    double minB,
    double maxB,
    double gap,
    Verdict verdict) {}
