package hitboxlab.geometry;

import static hitboxlab.geometry.Corner.side;
import static hitboxlab.geometry.PlacedOutline.RUN;

import org.jspecify.annotations.Nullable;

/**
 * The exact verdict for any two outlines. Two polygons overlap in one of three ways: edges cross,
 * one lies in the other, or the outlines meet at a corner and the insides share a wedge there.
 */
final class Contacts {
  private static final int TOUCH = 1;
  private static final int OVERLAP = 2;

  /** Everything that two outlines have in common, where a verdict stops at the first overlap. */
  static final class Tally {
    int crossings;
    int contacts;
    int wedges;
    int cornersInside;
    private boolean startsOnOutline;
  }

  private Contacts() {}

  static Verdict verdict(PlacedOutline a, PlacedOutline b) {
    if (a.size > b.size || (b.isRound() && !a.isRound())) {
      return verdict(b, a);
    }
    if (a.size == 1) {
      return point(a, b);
    }
    if (b.size == 2) {
      return segments(a.at(0), a.at(1), b.at(0), b.at(1));
    }
    int found = 0;
    for (int i = 0; i < a.edges && found < OVERLAP; i++) {
      found |= scan(a, i, b, null);
    }
    if (found != 0) {
      return found >= OVERLAP ? Verdict.OVERLAPPING : Verdict.TOUCHING;
    }
    boolean within = Ray.isInside(a.at(0), b) || Ray.isInside(b.at(0), a);
    return within ? Verdict.OVERLAPPING : Verdict.APART;
  }

  /** A point or a circle against any outline. If only one is round, it comes first. */
  private static Verdict point(PlacedOutline a, PlacedOutline b) {
    Corner point = a.at(0);
    if (Ray.isInside(point, b)) {
      return Verdict.OVERLAPPING;
    }
    int sign = Nearest.of(a, b).distance().minus(a.radius().add(b.radius())).signum();
    if (sign != 0 || a.isRound() || b.isPolygon()) {
      return Verdict.ofGap(sign);
    }
    return b.size == 2 && point.beyond(b.at(0), b.at(1)) == 0
        ? Verdict.TOUCHING
        : Verdict.OVERLAPPING;
  }

  /** Two segments cross if the ends of each lie on opposite sides of the other. */
  static Verdict segments(Corner p, Corner q, Corner r, Corner s) {
    int sideOfR = side(p, q, r);
    int sideOfS = side(p, q, s);
    if (sideOfR != 0 || sideOfS != 0) {
      return Verdict.ofGap(Math.max(sideOfR * sideOfS, side(r, s, p) * side(r, s, q)));
    }
    // On one line, each must start before the other ends.
    boolean sameWay = Corner.dot(p, q, r, s) > 0;
    return Verdict.ofGap(
        Math.max(Corner.dot(p, q, q, sameWay ? r : s), Corner.dot(p, q, sameWay ? s : r, p)));
  }

  /**
   * Compares every edge of a, a segment or a polygon, with every edge of the polygon b. On the way
   * along a, each crossing leads into b or out. So a ray is needed only first, and after a contact.
   */
  static Tally tally(PlacedOutline a, PlacedOutline b) {
    Tally all = new Tally();
    boolean known = false;
    boolean inside = false;
    for (int i = 0; i < a.size; i++) {
      Tally edge = new Tally();
      if (i < a.edges) {
        scan(a, i, b, edge);
      }
      inside = !edge.startsOnOutline && (known ? inside : Ray.isInside(a.at(i), b));
      all.cornersInside += inside ? 1 : 0;
      all.crossings += edge.crossings;
      all.contacts += edge.contacts;
      all.wedges += edge.wedges;
      inside ^= edge.crossings % 2 == 1;
      known = edge.contacts == 0;
    }
    return all;
  }

  /** One edge of a against every edge of b. */
  private static int scan(PlacedOutline a, int i, PlacedOutline b, @Nullable Tally tally) {
    if (!a.edgeBoxes.meet(i, b.box, 0)) {
      return 0;
    }
    int found = 0;
    for (int run = 0; run * RUN < b.edges; run++) {
      if (a.edgeBoxes.meet(i, b.runBoxes, run) && !Quick.passesRun(a, i, b, run)) {
        for (int j = run * RUN; j < Math.min(b.edges, (run + 1) * RUN); j++) {
          found |= a.edgeBoxes.meet(i, b.edgeBoxes, j) ? edges(a, i, b, j, tally) : 0;
        }
      }
    }
    return found;
  }

  /** Each corner is looked at with the edge that starts there, so no contact counts twice. */
  private static int edges(PlacedOutline a, int i, PlacedOutline b, int j, @Nullable Tally tally) {
    Corner p = a.at(i);
    Corner q = a.at(i + 1);
    Corner r = b.at(j);
    Corner s = b.at(j + 1);
    int sideOfR = side(p, q, r);
    int acrossA = sideOfR * side(p, q, s);
    if (acrossA > 0) {
      return 0;
    }
    int sideOfP = side(r, s, p);
    int sideOfQ = side(r, s, q);
    if (acrossA < 0 && sideOfP * sideOfQ < 0) {
      if (tally != null) {
        tally.crossings++;
      }
      return OVERLAP;
    }
    int found = 0;
    if (sideOfP == 0 && !p.isAt(s) && p.beyond(r, s) <= 0) {
      found |= contact(p, wedge(a, i, p), wedge(b, j, p), tally);
      if (tally != null) {
        tally.startsOnOutline = true;
      }
    }
    if (!a.isPolygon() && sideOfQ == 0 && !q.isAt(s) && q.beyond(r, s) <= 0) {
      found |= contact(q, wedge(a, i, q), wedge(b, j, q), tally);
    }
    if (sideOfR == 0 && r.beyond(p, q) < 0) {
      found |= contact(r, wedge(a, i, r), wedge(b, j, r), tally);
    }
    return found;
  }

  /**
   * What a shape fills around a point of its outline: clockwise from the direction of one corner to
   * that of another. A segment fills nothing, and only has the two directions.
   */
  private record Wedge(Corner from, Corner to, boolean filled) {
    boolean holds(Corner tip, Corner toward) {
      boolean afterFrom = side(tip, from, toward) > 0;
      boolean beforeTo = side(tip, toward, to) > 0;
      return side(tip, from, to) > 0 ? afterFrom && beforeTo : afterFrom || beforeTo;
    }
  }

  private static Wedge wedge(PlacedOutline outline, int edge, Corner tip) {
    boolean atCorner = outline.isPolygon() && tip.isAt(outline.at(edge));
    Corner behind = atCorner ? outline.before(edge) : outline.at(edge);
    Corner ahead = outline.at(edge + 1);
    return outline.winding > 0
        ? new Wedge(ahead, behind, outline.isPolygon())
        : new Wedge(behind, ahead, outline.isPolygon());
  }

  /** Two wedges overlap if one begins within the other, or both begin in the same direction. */
  private static int contact(Corner tip, Wedge a, Wedge b, @Nullable Tally tally) {
    boolean shared = b.holds(tip, a.from);
    if (a.filled) {
      shared |= a.holds(tip, b.from);
      shared |= side(tip, a.from, b.from) == 0 && tip.beyond(a.from, b.from) > 0;
    } else {
      shared |= b.holds(tip, a.to);
    }
    if (tally != null) {
      tally.contacts++;
      tally.wedges += shared ? 1 : 0;
    }
    return shared ? OVERLAP : TOUCH;
  }
}
