package hitboxlab.geometry;

/**
 * The first contact of two moving shapes.
 *
 * @param verdict {@link Verdict#OVERLAPPING} if they overlap at some moment of the step, and {@link
 *     Verdict#TOUCHING} for a graze, or a contact at the very start or end that goes no deeper
 * @param time the part of the step that has passed, from 0 to 1; 0 if they meet from the start
 * @param centerA where the first shape's center is then
 * @param centerB where the second shape's center is then
 * @param contact where they meet; of two sides that meet, the middle of what they share
 * @param normal the way from the second shape to the first at that place, with length 1
 */
public record Impact(
    Verdict verdict,
    double time,
    Vector2 centerA,
    Vector2 centerB,
    Vector2 contact,
    Vector2 normal) {}
