package hitboxlab.geometry;

/**
 * Whether a point is in a polygon. A ray from it goes in or out at each edge, and ends outside. So
 * the point is inside if the ray crosses an odd number of edges.
 *
 * <pre>
 *   +-----+   +---+
 *   |  o--x---x---x---    3 crossings: inside
 *   |     +---+   |
 *   +-------------+
 * </pre>
 */
final class Ray {
  /** In place of a count, for a point that lies on the outline. */
  static final int ON_OUTLINE = -1;

  private Ray() {}

  static int crossings(Corner from, PlacedOutline polygon) {
    int count = 0;
    for (int run = 0; run * PlacedOutline.RUN < polygon.edges; run++) {
      if (!polygon.runBoxes.meetsRay(run, from)) {
        continue;
      }
      for (int i = run * PlacedOutline.RUN;
          i < Math.min(polygon.edges, (run + 1) * PlacedOutline.RUN);
          i++) {
        if (polygon.edgeBoxes.meetsRay(i, from)) {
          Corner start = polygon.at(i);
          Corner end = polygon.at(i + 1);
          if (from.beyond(start, end) <= 0 && Corner.side(start, end, from) == 0) {
            return ON_OUTLINE;
          }
          count += crosses(from, start, end) ? 1 : 0;
        }
      }
    }
    return count;
  }

  /** A vertex that is level with the ray counts as above it, so that it is not counted twice. */
  static boolean crosses(Corner from, Corner start, Corner end) {
    boolean endsBelow = end.compare(Axis.DOWN, from) > 0;
    boolean startsBelow = start.compare(Axis.DOWN, from) > 0;
    return startsBelow != endsBelow && Corner.side(start, end, from) == (endsBelow ? 1 : -1);
  }

  static boolean isInside(Corner point, PlacedOutline outline) {
    return outline.isPolygon() && crossings(point, outline) % 2 == 1;
  }
}
