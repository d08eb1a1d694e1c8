package hitboxlab.geometry;

import hitboxlab.geometry.GeometryException.Reason;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * Any flat shape as corners joined by edges, shrunk and turned. A point has one corner and a
 * segment two, each with one edge. A circle is a point with a radius.
 */
final class PlacedOutline {
  /** So many edges in a row share a box, which rules them all out with one test. */
  static final int RUN = 16;

  final double k;
  final double slack;
  final int size;
  final int edges;

  /** 1 if the inside is on the right of each edge, -1 if on the left. */
  final int winding;

  final boolean convex;

  /** The corners at which the outline changes direction. */
  final Corner[] turns;

  final Boxes edgeBoxes;
  final Boxes runBoxes;
  final Boxes box = new Boxes(1);
  final Discs discs;

  /** x and y of each corner, and of the first again, side by side for the tightest loops. */
  final double[] xy;

  private final double radius;
  private final Corner[] corners;

  PlacedOutline(Placement placement) {
    k = placement.k;
    slack = placement.slack;
    radius = placement.radius;
    size = placement.count();
    edges = isPolygon() ? size : 1;
    corners = new Corner[size + 1];
    xy = new double[2 * size + 2];
    for (int i = 0; i <= size; i++) {
      corners[i] = i < size ? placement.corner(i) : corners[0];
      xy[2 * i] = corners[i].x;
      xy[2 * i + 1] = corners[i].y;
      box.include(0, corners[i]);
    }
    edgeBoxes = new Boxes(edges);
    runBoxes = new Boxes((edges + RUN - 1) / RUN);
    Corner[] turning = new Corner[size];
    int count = 0;
    int sum = 0;
    int first = 0;
    for (int i = 0; i < edges; i++) {
      for (int end = i; end <= i + 1; end++) {
        edgeBoxes.include(i, corners[end]);
        runBoxes.include(i / RUN, corners[end]);
      }
      int turn = isPolygon() ? turnAt(i) : 0;
      if (turn != 0) {
        first = count == 0 || precedes(corners[i], corners[first]) ? i : first;
        turning[count++] = corners[i];
        sum += turn;
      }
    }
    turns = isPolygon() ? Arrays.copyOf(turning, count) : Arrays.copyOf(corners, size);
    convex = Math.abs(sum) == count;
    // The leftmost corner cannot be a dent, so it turns the way that the whole outline does.
    winding = count == 0 ? 1 : turnAt(first);
    discs = isPolygon() && convex ? Discs.of(xy, slack) : Discs.NONE;
  }

  static PlacedOutline of(Shape shape, double k) {
    if (shape instanceof Polygon polygon) {
      return polygon.outline(k);
    }
    if (shape instanceof Rotated rotated) {
      return rotated.outline(k);
    }
    if (Shapes.isSolid(shape)) {
      throw new GeometryException(Reason.NOT_FLAT, "dimensions", 3);
    }
    return new PlacedOutline(Placement.of(shape, k, 0));
  }

  private static boolean precedes(Corner a, Corner b) {
    return a.compare(Axis.ACROSS, b) < 0;
  }

  private int turnAt(int i) {
    return Corner.side(before(i), corners[i], corners[i + 1]);
  }

  /** Corner i. One past the last is the first again. */
  Corner at(int i) {
    return corners[i];
  }

  Corner before(int i) {
    return corners[i == 0 ? size - 1 : i - 1];
  }

  /** Whether its edges enclose an inside. */
  boolean isPolygon() {
    return size > 2;
  }

  boolean isRound() {
    return radius > 0;
  }

  BigDecimal radius() {
    return Exact.of(radius).multiply(Exact.of(k));
  }
}
