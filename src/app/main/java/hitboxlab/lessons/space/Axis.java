package hitboxlab.lessons.space;

/** One of the three directions, with the letters of a position and of a box's size along it. */
enum Axis {
  X("x", "w"),
  Y("y", "h"),
  Z("z", "d");

  final String position;
  final String size;

  Axis(String position, String size) {
    this.position = position;
    this.size = size;
  }

  double of(Vec vec) {
    return this == X ? vec.x() : this == Y ? vec.y() : vec.z();
  }

  /** The same vector with another value along this axis. */
  Vec set(Vec vec, double value) {
    return new Vec(
        this == X ? value : vec.x(), this == Y ? value : vec.y(), this == Z ? value : vec.z());
  }

  Vec direction() {
    return set(Vec.ZERO, 1);
  }

  Axis next() {
    return this == X ? Y : this == Y ? Z : X;
  }

  /** The working's name for the distance along it. */
  String distance() {
    return "d" + position;
  }
}
