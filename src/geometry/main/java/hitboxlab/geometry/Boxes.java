package hitboxlab.geometry;

import java.util.Arrays;

/** A row of bounding boxes, each a little too large, so that what they rule out is surely out. */
final class Boxes {
  // Left, top, -right and -bottom of each box. With those signs, growing a box is always a min.
  private final double[] sides;

  Boxes(int count) {
    sides = new double[4 * count];
    Arrays.fill(sides, Double.POSITIVE_INFINITY);
  }

  void include(int box, Corner corner) {
    int at = 4 * box;
    sides[at] = Math.min(sides[at], corner.x - corner.slack);
    sides[at + 1] = Math.min(sides[at + 1], corner.y - corner.slack);
    sides[at + 2] = Math.min(sides[at + 2], -corner.x - corner.slack);
    sides[at + 3] = Math.min(sides[at + 3], -corner.y - corner.slack);
  }

  boolean meet(int box, Boxes others, int other) {
    int i = 4 * box;
    int j = 4 * other;
    return sides[i] + others.sides[j + 2] <= 0
        && sides[i + 2] + others.sides[j] <= 0
        && sides[i + 1] + others.sides[j + 3] <= 0
        && sides[i + 3] + others.sides[j + 1] <= 0;
  }

  /** Whether a ray from the corner to the right may meet the box. */
  boolean meetsRay(int box, Corner from) {
    int at = 4 * box;
    return sides[at + 1] <= from.y + from.slack
        && -sides[at + 3] >= from.y - from.slack
        && -sides[at + 2] >= from.x - from.slack;
  }

  /** Whether the box may come within a distance of the corner. */
  boolean isWithin(int box, double distance, Corner corner) {
    int at = 4 * box;
    double dx = Math.max(0, Math.max(sides[at] - corner.x, corner.x + sides[at + 2]));
    double dy = Math.max(0, Math.max(sides[at + 1] - corner.y, corner.y + sides[at + 3]));
    return dx * dx + dy * dy <= distance * distance;
  }

  /** A box's width plus its height. */
  double span(int box) {
    int at = 4 * box;
    return -(sides[at] + sides[at + 1] + sides[at + 2] + sides[at + 3]);
  }
}
