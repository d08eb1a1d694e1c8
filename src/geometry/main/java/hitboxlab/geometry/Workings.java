package hitboxlab.geometry;

import static hitboxlab.geometry.Shapes.isBlock;
import static hitboxlab.geometry.Shapes.radius;

/** Chooses the working that suits a pair of shapes. */
final class Workings {
  private Workings() {}

  static Working of(HitTest test, Shape a, Shape b, Form form) {
    Verdict verdict = test.verdict(a, b);
    Sheet sheet = new Sheet(test);
    if (Shapes.isSlanted(a) || Shapes.isSlanted(b)) {
      OutlineWorking working =
          new OutlineWorking(sheet, PlacedOutline.of(a, sheet.k()), PlacedOutline.of(b, sheet.k()));
      return sheet.finish(verdict, working.write(form, verdict));
    }
    return sheet.finish(verdict, write(sheet, a, b, form));
  }

  /** Writes the steps, and returns the gap. */
  private static Amount write(Sheet sheet, Shape a, Shape b, Form form) {
    DistanceWorking distance = new DistanceWorking(sheet, form);
    if (!isBlock(a) && !isBlock(b)) {
      return distance.centers(a, b);
    }
    if (radius(a) > 0) {
      return distance.nearestPoint(a, Side.FIRST, b);
    }
    if (radius(b) > 0) {
      return distance.nearestPoint(b, Side.SECOND, a);
    }
    RectWorking rects = new RectWorking(sheet, a, b);
    return isBlock(a) && isBlock(b) && form != Form.EDGES ? rects.centers() : rects.edges();
  }
}
