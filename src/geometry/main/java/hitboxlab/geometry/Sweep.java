package hitboxlab.geometry;

import static java.lang.Math.abs;

import java.util.Optional;

/**
 * Tests two shapes along their whole way through one step, so that a fast one cannot jump over a
 * thin one. Both move in a straight line at a steady speed.
 *
 * <p>Two tricks make it a test of one line. Seen from the second shape, only the first moves, by
 * the difference of the two moves. And if the second grows by the size of the first, the first
 * becomes a point.
 *
 * <pre>
 *   +-+           +---+              +-----+
 *   | |-------    |   |      o-------x---  |     x is the first contact
 *   +-+           +---+              +-----+
 * </pre>
 *
 * <p>It takes points, circles and rectangles, in any pairing, and is exact. Any other shape, or a
 * move that is out of a coordinate's range, is refused with a {@link GeometryException}.
 *
 * @param test gives the factor by which both shapes are shrunk, and whether a graze is a hit
 */
public record Sweep(HitTest test) {
  /** Returns the most contact that the shapes have at any moment of the step, its ends included. */
  public Verdict verdict(Shape a, Vector2 moveA, Shape b, Vector2 moveB) {
    return staysClear(a, moveA, b, moveB) ? Verdict.APART : flight(a, moveA, b, moveB).verdict();
  }

  /** Returns whether the shapes hit at any moment of the step. */
  public boolean hits(Shape a, Vector2 moveA, Shape b, Vector2 moveB) {
    return test.isHit(verdict(a, moveA, b, moveB));
  }

  /** Returns the first contact, even if it is only a graze, or nothing if they stay apart. */
  public Optional<Impact> impact(Shape a, Vector2 moveA, Shape b, Vector2 moveB) {
    if (staysClear(a, moveA, b, moveB)) {
      return Optional.empty();
    }
    Flight flight = flight(a, moveA, b, moveB);
    return flight
        .time()
        .map(
            time -> {
              Vector2 centerA = center(a, moveA, time);
              Vector2 centerB = center(b, moveB, time);
              Vector2 normal = flight.normal(time);
              Vector2 contact = contact(a, centerA, b, centerB, normal);
              return new Impact(
                  flight.verdict(), time.toDouble(), centerA, centerB, contact, normal);
            });
  }

  /**
   * Returns the verdict with its arithmetic. Where there is a contact, the term {@code time} is its
   * exact time. The gap is that of the closest approach, and not above zero for a contact.
   */
  public Working explain(Shape a, Vector2 moveA, Shape b, Vector2 moveB) {
    Verdict verdict = verdict(a, moveA, b, moveB);
    Flight flight = flight(a, moveA, b, moveB);
    Sheet sheet = new Sheet(test);
    new SweepWorking(sheet, flight).write();
    return sheet.finish(verdict, flight.closest().minus(flight.radius()));
  }

  private Flight flight(Shape a, Vector2 moveA, Shape b, Vector2 moveB) {
    return Flight.of(a, b, ExactVector.of(moveA).minus(ExactVector.of(moveB)), test.shrink());
  }

  /** Most pairs are nowhere near each other, which doubles can tell. */
  private boolean staysClear(Shape a, Vector2 moveA, Shape b, Vector2 moveB) {
    require(a, moveA);
    require(b, moveB);
    return staysClear(Axis.ACROSS, a, moveA.x(), b, moveB.x())
        || staysClear(Axis.DOWN, a, moveA.y(), b, moveB.y());
  }

  private boolean staysClear(Axis axis, Shape a, double moveA, Shape b, double moveB) {
    double move = moveA - moveB;
    double sizes = axis.size(a) + axis.size(b) + 2 * (Shapes.radius(a) + Shapes.radius(b));
    double halfway = axis.start(a) - axis.start(b) + (axis.size(a) - axis.size(b) + move) / 2;
    double most = abs(axis.start(a)) + abs(axis.start(b)) + abs(moveA) + abs(moveB);
    double doubt = Signs.DOUBT * (most + sizes * (1 + test.shrink()));
    return abs(halfway) - (abs(move) + sizes * test.shrink()) / 2 > doubt;
  }

  private static void require(Shape shape, Vector2 move) {
    if (!(shape instanceof Point || shape instanceof Circle || shape instanceof Rect)) {
      throw new GeometryException(GeometryException.Reason.NOT_SWEPT, "shape", Double.NaN);
    }
    Limits.coordinate("dx", move.x());
    Limits.coordinate("dy", move.y());
  }

  private Vector2 contact(Shape a, Vector2 centerA, Shape b, Vector2 centerB, Vector2 normal) {
    if (!(a instanceof Rect)) {
      return centerA.minus(normal.times(Shapes.radius(a) * test.shrink()));
    }
    if (!(b instanceof Rect)) {
      return centerB.plus(normal.times(Shapes.radius(b) * test.shrink()));
    }
    return new Vector2(
        shared(Axis.ACROSS, a, centerA.x(), b, centerB.x()),
        shared(Axis.DOWN, a, centerA.y(), b, centerB.y()));
  }

  private double shared(Axis axis, Shape a, double centerA, Shape b, double centerB) {
    double halfA = axis.size(a) * test.shrink() / 2;
    double halfB = axis.size(b) * test.shrink() / 2;
    double start = Math.max(centerA - halfA, centerB - halfB);
    return (start + Math.min(centerA + halfA, centerB + halfB)) / 2;
  }

  private static Vector2 center(Shape shape, Vector2 move, Amount time) {
    ExactVector start = Flight.center(shape);
    return new Vector2(
        time.times(Exact.of(move.x())).plus(start.x()).toDouble(),
        time.times(Exact.of(move.y())).plus(start.y()).toDouble());
  }
}
