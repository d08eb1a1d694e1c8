package hitboxlab.geometry;

import static hitboxlab.geometry.Signs.DOUBT;
import static java.lang.Math.abs;

/**
 * The tests of segments and polygons in plain doubles, with nothing allocated. Each answers 1 for
 * surely apart, -1 for surely overlapping, and 0 where rounding could matter or the test does not
 * apply. Those cases go on to {@link Contacts}.
 */
final class Quick {
  /** Up to so many pairs of corners, separating axes are quicker than comparing edges. */
  private static final int FEW_PAIRS = 1024;

  private Quick() {}

  /** A segment against a point, a circle, a rectangle or a segment. */
  static int segment(Segment s, Shape other, double k) {
    double trimX = (s.x2() - s.x1()) * (1 - k) / 2;
    double trimY = (s.y2() - s.y1()) * (1 - k) / 2;
    return edge(
        s.x1() + trimX, s.y1() + trimY, s.x2() - trimX, s.y2() - trimY, slack(s, k), other, k);
  }

  private static double slack(Segment s, double k) {
    return DOUBT * (abs(s.x1()) + abs(s.y1()) + abs(s.x2()) + abs(s.y2())) * (1 + k);
  }

  /** An outline against the same four. If no edge meets the shape, it is inside or outside. */
  static int outline(PlacedOutline outline, Shape other, double k) {
    if (outline.size == 1) {
      return 0;
    }
    double[] xy = outline.xy;
    int least = 1;
    for (int i = 0; i < 2 * outline.edges && least >= 0; i += 2) {
      least =
          Math.min(least, edge(xy[i], xy[i + 1], xy[i + 2], xy[i + 3], outline.slack, other, k));
    }
    if (least <= 0 || !outline.isPolygon()) {
      return least;
    }
    return other instanceof Segment s
        ? inside(outline, (s.x1() + s.x2()) / 2, (s.y1() + s.y2()) / 2)
        : inside(outline, center(Axis.ACROSS, other), center(Axis.DOWN, other));
  }

  private static double center(Axis axis, Shape shape) {
    return axis.start(shape) + axis.size(shape) / 2;
  }

  private static int inside(PlacedOutline polygon, double x, double y) {
    double[] xy = polygon.xy;
    int sign = 1;
    for (int i = 0; i < 2 * polygon.edges; i += 2) {
      if ((xy[i + 1] > y) != (xy[i + 3] > y)) {
        double crossing = xy[i] + (y - xy[i + 1]) / (xy[i + 3] - xy[i + 1]) * (xy[i + 2] - xy[i]);
        sign *= -sure(crossing - x, polygon.slack);
      }
    }
    return sign;
  }

  private static int edge(
      double x1, double y1, double x2, double y2, double slack, Shape other, double k) {
    if (other instanceof Segment s) {
      double dx = s.x2() - s.x1();
      double dy = s.y2() - s.y1();
      double toX = s.x1() + dx * (1 - k) / 2 - x1;
      double toY = s.y1() + dy * (1 - k) / 2 - y1;
      return crossing(x2 - x1, y2 - y1, toX, toY, dx * k, dy * k, slack + slack(s, k));
    }
    double x = center(Axis.ACROSS, other);
    double y = center(Axis.DOWN, other);
    if (other instanceof Rect r) {
      double doubt = slack + DOUBT * (abs(r.x()) + abs(r.y()) + (r.w() + r.h()) * (1 + k));
      double toX = x - (x1 + x2) / 2;
      double toY = y - (y1 + y2) / 2;
      return block(x2 - x1, y2 - y1, toX, toY, r.w() * k / 2, r.h() * k / 2, doubt);
    }
    double r = Shapes.radius(other) * k;
    double doubt = 2 * (slack + DOUBT * (abs(x) + abs(y) + r));
    return sure(Math.sqrt(squaredDistance(x - x1, y - y1, x2 - x1, y2 - y1)) - r, doubt);
  }

  /** Two segments at their full size. */
  static int segments(Segment a, Segment b) {
    double dx = a.x2() - a.x1();
    double dy = a.y2() - a.y1();
    double slack = DOUBT * (abs(a.x1()) + abs(a.y1()));
    return crossing(
        dx, dy, b.x1() - a.x1(), b.y1() - a.y1(), b.x2() - b.x1(), b.y2() - b.y1(), slack);
  }

  /** One segment runs from the origin to (dx, dy). The other starts at (x, y) and goes (ex, ey). */
  private static int crossing(
      double dx, double dy, double x, double y, double ex, double ey, double slack) {
    double span = abs(dx) + abs(dy) + abs(x) + abs(y) + abs(ex) + abs(ey);
    double doubt = (2 * slack + DOUBT * span) * (span + slack);
    double half = (dx * ey - dy * ex) / 2;
    // The sides of two ends have opposite signs if their mean is less than half their difference.
    double first = abs(dx * y - dy * x + half);
    double second = abs(ey * x - ex * y - half);
    return sure(Math.max(first, second) - abs(half), doubt);
  }

  /** A segment about the origin and a rectangle about (x, y), on their three separating axes. */
  private static int block(
      double dx, double dy, double x, double y, double halfW, double halfH, double slack) {
    double upright = Math.max(abs(x) - abs(dx) / 2 - halfW, abs(y) - abs(dy) / 2 - halfH);
    double across = abs(dx * y - dy * x) - abs(dx) * halfH - abs(dy) * halfW;
    double span = abs(dx) + abs(dy) + abs(x) + abs(y) + halfW + halfH + slack;
    return Math.max(sure(upright, 2 * slack), sure(across, 2 * slack * span));
  }

  /** From (x, y) to the nearest point of the segment from the origin to (dx, dy). */
  static double squaredDistance(double x, double y, double dx, double dy) {
    double part = x * dx + y * dy;
    double whole = dx * dx + dy * dy;
    double t = part <= 0 ? 0 : part >= whole ? 1 : part / whole;
    return (x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy);
  }

  /** Two outlines. Convex ones are apart if one has an edge with all of the other outside it. */
  static int outlines(PlacedOutline a, PlacedOutline b) {
    if (a.isRound() || b.isRound()) {
      return 0;
    }
    int plain = a.discs.compare(b.discs);
    if (plain != 0) {
      return plain;
    }
    if (!a.box.meet(0, b.box, 0)) {
      return 1;
    }
    if (!a.convex || !b.convex || !a.isPolygon() || !b.isPolygon() || a.size * b.size > FEW_PAIRS) {
      return 0;
    }
    double slack = a.slack + b.slack;
    double doubt = 2 * slack * (a.box.span(0) + b.box.span(0) + slack);
    int first = outsideAnEdge(a, b, doubt);
    return first > 0 ? 1 : Math.max(first, outsideAnEdge(b, a, doubt));
  }

  private static int outsideAnEdge(PlacedOutline a, PlacedOutline b, double doubt) {
    double[] own = a.xy;
    double[] other = b.xy;
    int best = -1;
    for (int i = 0; i < own.length - 3; i += 2) {
      double dx = (own[i + 2] - own[i]) * a.winding;
      double dy = (own[i + 3] - own[i + 1]) * a.winding;
      int outside = 1;
      for (int j = 0; j < other.length - 3; j += 2) {
        double depth = dx * (other[j + 1] - own[i + 1]) - dy * (other[j] - own[i]);
        if (depth > doubt) {
          outside = -1;
          break;
        }
        outside = depth >= -doubt ? 0 : outside;
      }
      if (outside > 0) {
        return 1;
      }
      best = Math.max(best, outside);
    }
    return best;
  }

  /** Whether a whole run of b's edges surely lies on one side of the line through an edge of a. */
  static boolean passesRun(PlacedOutline a, int edge, PlacedOutline b, int run) {
    double x = a.xy[2 * edge];
    double y = a.xy[2 * edge + 1];
    double dx = a.xy[2 * edge + 2] - x;
    double dy = a.xy[2 * edge + 3] - y;
    double slack = a.slack + b.slack;
    double doubt = 2 * slack * (a.edgeBoxes.span(edge) + b.runBoxes.span(run) + slack);
    int first = 2 * run * PlacedOutline.RUN;
    int last = 2 * Math.min(b.edges, (run + 1) * PlacedOutline.RUN);
    double sign = Math.signum(dx * (b.xy[first + 1] - y) - dy * (b.xy[first] - x));
    for (int j = first; j <= last; j += 2) {
      if (sign * (dx * (b.xy[j + 1] - y) - dy * (b.xy[j] - x)) <= doubt) {
        return false;
      }
    }
    return true;
  }

  private static int sure(double gap, double doubt) {
    return abs(gap) > doubt ? Signs.ofNonZero(gap) : 0;
  }
}
