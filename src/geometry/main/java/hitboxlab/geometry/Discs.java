package hitboxlab.geometry;

/**
 * Two stand-ins for a convex polygon, about one center: a disc that surely lies within it, and one
 * that surely holds it. They settle most pairs with no look at an edge.
 */
record Discs(double x, double y, double inner, double outer) {
  /** For any other outline. They settle nothing. */
  static final Discs NONE = new Discs(0, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** Far beyond any rounding, as a share of the numbers' size. */
  private static final double MARGIN = 1e-9;

  /** Takes x and y of each corner and of the first again, and how far off they may be. */
  static Discs of(double[] xy, double slack) {
    int corners = xy.length / 2 - 1;
    double x = 0;
    double y = 0;
    for (int i = 0; i < corners; i++) {
      x += xy[2 * i] / corners;
      y += xy[2 * i + 1] / corners;
    }
    double nearest = Double.POSITIVE_INFINITY;
    double farthest = 0;
    for (int i = 0; i < 2 * corners; i += 2) {
      double dx = x - xy[i];
      double dy = y - xy[i + 1];
      nearest =
          Math.min(
              nearest, Quick.squaredDistance(dx, dy, xy[i + 2] - xy[i], xy[i + 3] - xy[i + 1]));
      farthest = Math.max(farthest, dx * dx + dy * dy);
    }
    double doubt = 2 * slack + MARGIN * (Math.abs(x) + Math.abs(y) + Math.sqrt(farthest));
    double inner = Math.sqrt(nearest) - doubt;
    // In a sliver, the rounded center may not even be inside.
    return new Discs(
        x, y, inner > 0 ? inner : Double.NEGATIVE_INFINITY, Math.sqrt(farthest) + doubt);
  }

  /** 1 if the polygons are surely apart, -1 if they surely overlap, or else 0. */
  int compare(Discs other) {
    double dx = x - other.x;
    double dy = y - other.y;
    double distance = Math.sqrt(dx * dx + dy * dy);
    return distance > outer + other.outer ? 1 : distance < inner + other.inner ? -1 : 0;
  }
}
