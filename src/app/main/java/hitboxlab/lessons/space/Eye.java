package hitboxlab.lessons.space;

import hitboxlab.picture.Spot;
import java.util.ArrayList;
import java.util.List;

/**
 * Looks at the middle of the room from a distance, in perspective.
 *
 * @param middle where the middle of the room is in the picture
 * @param right the direction that is rightward in the picture
 * @param up the direction that is upward in the picture
 * @param back the direction from the room to the eye
 */
record Eye(Spot middle, Vec right, Vec up, Vec back) {
  private static final Vec TARGET = new Vec(130, 70, 45);

  /** Beyond the reach of the sliders, so that nothing is ever behind the eye. */
  private static final double DISTANCE = 800;

  /** Turned from the front towards the right, and tilted up from level, in degrees. */
  static Eye of(double turn, double tilt, Spot middle) {
    Vec level = new Vec(Math.sin(Math.toRadians(turn)), Math.cos(Math.toRadians(turn)), 0);
    Vec vertical = Axis.Z.direction();
    double sin = Math.sin(Math.toRadians(tilt));
    double cos = Math.cos(Math.toRadians(tilt));
    return new Eye(
        middle,
        new Vec(level.y(), -level.x(), 0),
        vertical.times(cos).minus(level.times(sin)),
        level.times(cos).plus(vertical.times(sin)));
  }

  Vec position() {
    return TARGET.plus(back.times(DISTANCE));
  }

  /** Where a position is in the picture. */
  Spot see(Vec position) {
    Vec from = position.minus(TARGET);
    double scale = DISTANCE / (DISTANCE - from.dot(back));
    return middle.plus(from.dot(right) * scale, -from.dot(up) * scale);
  }

  List<Spot> see(List<Vec> positions) {
    List<Spot> spots = new ArrayList<>(positions.size());
    positions.forEach(position -> spots.add(see(position)));
    return spots;
  }

  /** The move, square to the line of sight, that shifts a position so far in the picture. */
  Vec move(Vec position, Spot shift) {
    return right.times(shift.x()).minus(up.times(shift.y())).times(1 / scaleAt(position));
  }

  /** Whether a position is nearer than the middle of the room. */
  boolean isNear(Vec position) {
    return scaleAt(position) > 1;
  }

  /** The direction to the lamp, which stays above the viewer's left shoulder. */
  Vec light() {
    return back.times(0.7).plus(up.times(0.62)).minus(right.times(0.36)).unit();
  }

  private double scaleAt(Vec position) {
    return DISTANCE / (DISTANCE - position.minus(TARGET).dot(back));
  }
}
