package hitboxlab.geometry;

/** Chooses the working that suits a pair of shapes. */
final class Workings {
  private Workings() {}

  static Working of(HitTest test, Shape a, Shape b, Form form) {
    Sheet sheet = new Sheet(test);
    return sheet.finish(a, b, write(sheet, a, b, form));
  }

  /** Writes the steps, and returns the gap. */
  private static Amount write(Sheet sheet, Shape a, Shape b, Form form) {
    DistanceWorking distance = new DistanceWorking(sheet, form);
    if (!(a instanceof Rect) && !(b instanceof Rect)) {
      return distance.circles(asCircle(a), asCircle(b));
    }
    if (a instanceof Circle circle && circle.r() > 0 && b instanceof Rect rect) {
      return distance.nearestPoint(circle, Side.FIRST, rect);
    }
    if (b instanceof Circle circle && circle.r() > 0 && a instanceof Rect rect) {
      return distance.nearestPoint(circle, Side.SECOND, rect);
    }
    RectWorking rects = new RectWorking(sheet, asRect(a), asRect(b));
    return a instanceof Rect && b instanceof Rect && form != Form.EDGES
        ? rects.centers()
        : rects.edges();
  }

  private static Circle asCircle(Shape shape) {
    return shape instanceof Point point ? new Circle(point.x(), point.y(), 0) : (Circle) shape;
  }

  private static Rect asRect(Shape shape) {
    if (shape instanceof Rect rect) {
      return rect;
    }
    Circle point = asCircle(shape);
    return new Rect(point.x(), point.y(), 0, 0);
  }
}
