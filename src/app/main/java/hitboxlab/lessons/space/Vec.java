package hitboxlab.lessons.space;

/** A position or a direction in space: x to the right, y to the front and z up. */
record Vec(double x, double y, double z) {
  static final Vec ZERO = new Vec(0, 0, 0);

  Vec plus(Vec other) {
    return new Vec(x + other.x, y + other.y, z + other.z);
  }

  /** This, and so much of each of two directions, with nothing made on the way. */
  Vec plus(Vec u, double a, Vec v, double b) {
    return new Vec(x + u.x * a + v.x * b, y + u.y * a + v.y * b, z + u.z * a + v.z * b);
  }

  Vec minus(Vec other) {
    return new Vec(x - other.x, y - other.y, z - other.z);
  }

  Vec times(double factor) {
    return new Vec(x * factor, y * factor, z * factor);
  }

  double dot(Vec other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Vec cross(Vec other) {
    return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  double length() {
    return Math.sqrt(dot(this));
  }

  /** The same direction with length 1. Nowhere counts as rightward. */
  Vec unit() {
    return length() == 0 ? Axis.X.direction() : times(1 / length());
  }

  Vec towards(Vec other, double share) {
    return plus(other.minus(this).times(share));
  }
}
