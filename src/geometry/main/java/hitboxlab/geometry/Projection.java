package hitboxlab.geometry;

import static java.lang.Math.abs;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Two convex outlines seen along one axis, by the corners that cast the ends of their shadows. */
final class Projection {
  final PlacedOutline a;
  final PlacedOutline b;

  private final Line line;

  // Indexes into the turns of each outline.
  private final int lowA;
  private final int highA;
  private final int lowB;
  private final int highB;

  /** An axis that is square to a side, or that runs along the way from a circle's center. */
  private record Line(Role owner, Corner from, Corner to, boolean square) {
    /** The sign of q's shadow minus p's. */
    int order(Corner p, Corner q) {
      return square ? Corner.cross(from, to, p, q) : Corner.dot(from, to, p, q);
    }

    /** Two circles with one center have no line between them, and any axis will do. */
    ExactVector direction() {
      ExactVector way = from.to(to);
      return from.isAt(to) ? ExactVector.of(-1, 0) : square ? way.turned() : way;
    }

    double roughly(Corner p, Corner q) {
      double dx = to.x - from.x;
      double dy = to.y - from.y;
      double product =
          square ? dx * (q.y - p.y) - dy * (q.x - p.x) : dx * (q.x - p.x) + dy * (q.y - p.y);
      return product / length();
    }

    double length() {
      return new Vector2(to.x - from.x, to.y - from.y).length();
    }
  }

  private Projection(PlacedOutline a, PlacedOutline b, Line line, int[] ends) {
    this.a = a;
    this.b = b;
    this.line = line;
    lowA = climb(line, a.turns, ends[0], -1);
    highA = climb(line, a.turns, ends[1], 1);
    lowB = climb(line, b.turns, ends[2], -1);
    highB = climb(line, b.turns, ends[3], 1);
  }

  /** Every axis that could separate them, the first outline's first. Parallel sides share one. */
  static List<Projection> all(PlacedOutline a, PlacedOutline b) {
    List<Projection> all = new ArrayList<>();
    add(all, a, b, Role.A);
    if (!a.isRound() || !b.isRound()) {
      add(all, a, b, Role.B);
    }
    return all;
  }

  private static void add(List<Projection> all, PlacedOutline a, PlacedOutline b, Role owner) {
    PlacedOutline own = owner == Role.A ? a : b;
    int[] ends = new int[4];
    if (own.size == 1) {
      Corner nearest = Nearest.of(owner == Role.A ? b : a, own).corner();
      if (!nearest.isAt(own.at(0)) || a.size == b.size) {
        all.add(new Projection(a, b, new Line(owner, own.at(0), nearest, false), ends));
      }
      return;
    }
    int count = own.turns.length;
    for (int i = 0; i < count; i++) {
      Line line = new Line(owner, own.turns[i], own.turns[(i + 1) % count], true);
      Projection next = new Projection(a, b, line, ends);
      ends = new int[] {next.lowA, next.highA, next.lowB, next.highB};
      int far = ends[(owner == Role.A ? 0 : 2) + (own.winding > 0 ? 1 : 0)];
      // The walk goes forward, so it stops where a parallel side begins.
      if (far >= i || line.order(own.turns[far], own.turns[far + 1]) != 0) {
        all.add(next);
      }
    }
  }

  /**
   * On a convex outline, a corner that casts further than both its neighbors casts the furthest.
   * The next axis is only a little turned, so its walk starts where the last one ended.
   */
  private static int climb(Line line, Corner[] turns, int start, int sign) {
    int at = start;
    for (int step : new int[] {1, turns.length - 1}) {
      while (turns.length > 1 && line.order(turns[at], turns[(at + step) % turns.length]) == sign) {
        at = (at + step) % turns.length;
      }
    }
    return at;
  }

  /** The first of the axes with the widest gap, or with the least overlap. */
  static Projection best(List<Projection> all) {
    double reached =
        all.stream()
            .mapToDouble(each -> each.roughGap() - each.doubt())
            .filter(Double::isFinite)
            .max()
            .orElse(Double.NaN);
    return all.stream()
        .filter(each -> !(each.roughGap() + each.doubt() < reached))
        .reduce((best, next) -> next.gap().compareTo(best.gap()) > 0 ? next : best)
        .orElseThrow();
  }

  /** The radii are left out, as they take the same from every axis. */
  private double roughGap() {
    double after = line.roughly(a.turns[highA], b.turns[lowB]);
    double before = line.roughly(b.turns[highB], a.turns[lowA]);
    return Math.max(after, before);
  }

  /** The shorter the side, the less sure its direction. */
  private double doubt() {
    double apart = abs(a.at(0).x - b.at(0).x) + abs(a.at(0).y - b.at(0).y);
    return 4 * (a.slack + b.slack) * (1 + (apart + a.box.span(0) + b.box.span(0)) / line.length());
  }

  Amount min(Side side) {
    PlacedOutline own = side == Side.FIRST ? a : b;
    return shadow(own.turns[side == Side.FIRST ? lowA : lowB].exact()).minus(own.radius());
  }

  Amount max(Side side) {
    PlacedOutline own = side == Side.FIRST ? a : b;
    return shadow(own.turns[side == Side.FIRST ? highA : highB].exact()).plus(own.radius());
  }

  /** Whether the first shape's shorter way out is forward along the axis. */
  boolean leavesForward() {
    return before().minus(after()).dot(line.direction()).signum() > 0;
  }

  Amount gap() {
    return shadow(across()).minus(radii());
  }

  /** One part of the direction in which the first shape gets away, with length 1. */
  Amount normal(Axis axis) {
    ExactVector way = wayOut();
    return Amount.root(way.squared()).times(way.along(axis)).over(way.squared());
  }

  Vector2 normal() {
    return new Vector2(normal(Axis.ACROSS).toDouble(), normal(Axis.DOWN).toDouble());
  }

  /** The normal times the depth. */
  Amount push(Axis axis) {
    ExactVector way = wayOut();
    Amount scaled = Amount.root(way.squared()).times(radii()).minus(across().dot(line.direction()));
    return scaled.times(way.along(axis)).over(way.squared());
  }

  Shadows shadows() {
    Amount gap = gap();
    return new Shadows(
        line.owner,
        line.from.exact().rounded(),
        line.to.exact().rounded(),
        normal().times(leavesForward() ? 1 : -1),
        min(Side.FIRST).toDouble(),
        max(Side.FIRST).toDouble(),
        min(Side.SECOND).toDouble(),
        max(Side.SECOND).toDouble(),
        gap.toDouble(),
        Verdict.ofGap(gap.signum()));
  }

  private ExactVector wayOut() {
    return leavesForward() ? line.direction() : line.direction().negated();
  }

  private ExactVector across() {
    return leavesForward() ? before() : after();
  }

  private ExactVector before() {
    return b.turns[highB].to(a.turns[lowA]);
  }

  private ExactVector after() {
    return a.turns[highA].to(b.turns[lowB]);
  }

  private BigDecimal radii() {
    return a.radius().add(b.radius());
  }

  private Amount shadow(ExactVector position) {
    ExactVector direction = line.direction();
    BigDecimal squared = direction.squared();
    return Amount.root(squared).times(position.dot(direction)).over(squared);
  }
}
