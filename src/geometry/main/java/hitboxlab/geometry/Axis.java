package hitboxlab.geometry;

/** One direction of a rectangle, with the names that a working uses along it. */
enum Axis {
  ACROSS("x", "w", "left", "right"),
  DOWN("y", "h", "top", "bottom");

  final String position;
  final String extent;
  final String startEdge;
  final String endEdge;

  Axis(String position, String extent, String startEdge, String endEdge) {
    this.position = position;
    this.extent = extent;
    this.startEdge = startEdge;
    this.endEdge = endEdge;
  }

  double start(Rect rect) {
    return this == ACROSS ? rect.x() : rect.y();
  }

  double size(Rect rect) {
    return this == ACROSS ? rect.w() : rect.h();
  }
}
