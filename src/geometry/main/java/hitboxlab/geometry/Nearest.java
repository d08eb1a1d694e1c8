package hitboxlab.geometry;

import java.math.BigDecimal;

/**
 * A corner, an edge, and the shortest way between them.
 *
 * @param corner where the way starts
 * @param outline the outline on which it ends
 * @param edge the edge on which it ends
 */
record Nearest(Corner corner, PlacedOutline outline, int edge) {
  /** The corner of one outline and the edge of the other that are nearest to each other. */
  static Nearest of(PlacedOutline from, PlacedOutline to) {
    Nearest best = guess(from, to);
    double least = roughDistance(best.corner, to, best.edge);
    double doubt = 4 * (from.slack + to.slack);
    for (int i = 0; i < from.size; i++) {
      Corner corner = from.at(i);
      for (int run = 0; run * PlacedOutline.RUN < to.edges; run++) {
        if (!to.runBoxes.isWithin(run, least + doubt, corner)) {
          continue;
        }
        for (int j = run * PlacedOutline.RUN;
            j < Math.min(to.edges, (run + 1) * PlacedOutline.RUN);
            j++) {
          double distance = roughDistance(corner, to, j);
          if (distance < least - doubt
              || (distance <= least + doubt && new Nearest(corner, to, j).isNearerThan(best))) {
            best = new Nearest(corner, to, j);
            least = distance;
          }
        }
      }
    }
    return best;
  }

  /** The best of a sample. The nearer the first guess, the more runs of edges can be skipped. */
  private static Nearest guess(PlacedOutline from, PlacedOutline to) {
    Nearest best = new Nearest(from.at(0), to, 0);
    for (int i = 0; i < from.size; i += PlacedOutline.RUN) {
      for (int j = 0; j < to.edges; j += PlacedOutline.RUN) {
        if (roughDistance(from.at(i), to, j) < roughDistance(best.corner, to, best.edge)) {
          best = new Nearest(from.at(i), to, j);
        }
      }
    }
    return best;
  }

  /** The shortest way between two outlines that do not cross ends at a corner of one of them. */
  static Nearest between(PlacedOutline a, PlacedOutline b) {
    Nearest forth = of(a, b);
    Nearest back = of(b, a);
    return back.isNearerThan(forth) ? back : forth;
  }

  private static double roughDistance(Corner p, PlacedOutline outline, int edge) {
    Corner a = outline.at(edge);
    Corner b = outline.at(edge + 1);
    return Math.sqrt(Quick.squaredDistance(p.x - a.x, p.y - a.y, b.x - a.x, b.y - a.y));
  }

  Foot foot() {
    return Foot.of(corner.exact(), outline.at(edge).exact(), outline.at(edge + 1).exact());
  }

  boolean isNearerThan(Nearest other) {
    return distance().compareTo(other.distance()) < 0;
  }

  Amount distance() {
    return foot().distance();
  }

  /**
   * The point of a segment that is nearest to another point. It lies the fraction {@code part ÷
   * whole} of the way along.
   */
  record Foot(
      ExactVector point, ExactVector start, ExactVector way, BigDecimal part, BigDecimal whole) {
    static Foot of(ExactVector point, ExactVector start, ExactVector end) {
      ExactVector way = end.minus(start);
      BigDecimal whole = way.squared();
      BigDecimal part = point.minus(start).dot(way).max(BigDecimal.ZERO).min(whole);
      return new Foot(point, start, way, part, whole.signum() == 0 ? BigDecimal.ONE : whole);
    }

    Amount fraction() {
      return Amount.of(part).over(whole);
    }

    Amount position(Axis axis) {
      return fraction().times(way.along(axis)).plus(start.along(axis));
    }

    Vector2 position() {
      return new Vector2(position(Axis.ACROSS).toDouble(), position(Axis.DOWN).toDouble());
    }

    Amount distance() {
      return Amount.root(point.minus(start).times(whole).minus(way.times(part)).squared())
          .over(whole);
    }
  }
}
