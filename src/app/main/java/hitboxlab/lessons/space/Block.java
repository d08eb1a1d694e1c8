package hitboxlab.lessons.space;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A box to draw. */
record Block(Vec center, Vec half) implements Solid {
  private static final int PIECES = 32;

  /** One of its six sides, whose plane faces outward. */
  record Face(Plane plane, List<Vec> corners) {}

  List<Face> faces() {
    List<Face> faces = new ArrayList<>();
    for (Axis axis : Axis.values()) {
      Vec u = reach(axis.next());
      Vec v = reach(axis.next().next());
      for (int sign = -1; sign <= 1; sign += 2) {
        Vec middle = center.plus(reach(axis).times(sign));
        Vec ahead = middle.plus(u);
        Vec behind = middle.minus(u);
        faces.add(
            new Face(
                new Plane(middle, axis.direction().times(sign)),
                List.of(ahead.plus(v), ahead.minus(v), behind.minus(v), behind.plus(v))));
      }
    }
    return faces;
  }

  List<Face> facesSeenBy(Eye eye) {
    return faces().stream().filter(face -> face.plane().height(eye.position()) > 0).toList();
  }

  @Override
  public Vec nearest(Vec position) {
    Vec clamped = position;
    for (Axis axis : Axis.values()) {
      clamped = axis.set(clamped, Math.max(low(axis), Math.min(high(axis), axis.of(position))));
    }
    return clamped;
  }

  /** The line of sight goes through it if it is between all three pairs of faces at once. */
  @Override
  public boolean hides(Vec position, Eye eye) {
    Vec sight = eye.position().minus(position);
    double enters = 0;
    double leaves = 1;
    for (Axis axis : Axis.values()) {
      double first = (low(axis) + HAIR - axis.of(position)) / axis.of(sight);
      double second = (high(axis) - HAIR - axis.of(position)) / axis.of(sight);
      enters = Math.max(enters, Math.min(first, second));
      leaves = Math.min(leaves, Math.max(first, second));
    }
    return enters < leaves;
  }

  @Override
  public List<Vec> rim(Eye eye) {
    return faces().stream().limit(2).flatMap(face -> face.corners().stream()).toList();
  }

  @Override
  public List<Vec> section(Plane plane) {
    List<Vec> crossings = new ArrayList<>();
    for (Face face : faces()) {
      Vec from = face.corners().get(3);
      for (Vec to : face.corners()) {
        double before = plane.height(from) - HAIR;
        double after = plane.height(to) - HAIR;
        if (before > 0 != after > 0) {
          crossings.add(from.towards(to, before / (before - after)));
        }
        from = to;
      }
    }
    return crossings;
  }

  @Override
  public List<List<Vec>> lines(Eye eye) {
    Set<Set<Vec>> done = new HashSet<>();
    List<List<Vec>> lines = new ArrayList<>();
    for (Face face : facesSeenBy(eye)) {
      for (int i = 0; i < 4; i++) {
        Vec from = face.corners().get(i);
        Vec to = face.corners().get((i + 1) % 4);
        if (done.add(Set.of(from, to))) {
          lines.add(
              IntStream.rangeClosed(0, PIECES)
                  .mapToObj(piece -> from.towards(to, (double) piece / PIECES))
                  .toList());
        }
      }
    }
    return lines;
  }

  private Vec reach(Axis axis) {
    return axis.set(Vec.ZERO, axis.of(half));
  }
}
