package hitboxlab.lessons.space;

/** An endless flat surface through a point. Its normal has length 1, and points to its front. */
record Plane(Vec point, Vec normal) {
  static final Plane FLOOR = new Plane(Vec.ZERO, new Vec(0, 0, 1));

  /** How far in front of it a position is. */
  double height(Vec position) {
    return position.minus(point).dot(normal);
  }

  /** The same plane with its front towards a position. */
  Plane facing(Vec position) {
    return height(position) >= 0 ? this : new Plane(point, normal.times(-1));
  }
}
