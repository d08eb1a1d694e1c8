package hitboxlab.lessons.sprites;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Fairness;
import hitboxlab.geometry.Mask;
import hitboxlab.geometry.Point;
import hitboxlab.geometry.Polygon;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Code;
import hitboxlab.picture.Path;
import hitboxlab.picture.Spot;
import hitboxlab.text.Digits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The three kinds of shape that are fitted to a picture: a box, a circle and a convex polygon. */
final class Hitboxes {
  private static final int CORNERS_IN_A_LINE = 4;
  private static final int LINES = 3;

  /** As many as a listing has room for. */
  static final int MOST_CORNERS = LINES * CORNERS_IN_A_LINE;

  private Hitboxes() {}

  /** The outline of a shape, scaled by k about its center. */
  static Path outline(Shape shape, double k) {
    if (shape instanceof Polygon polygon) {
      Path whole =
          Path.polygon(polygon.vertices().stream().map(p -> new Spot(p.x(), p.y())).toList());
      Spot center = whole.bounds().center();
      return whole.mapped(spot -> center.towards(spot, k));
    }
    return Path.of(shape, k);
  }

  private static Spot center(Shape shape) {
    return outline(shape, 0).bounds().center();
  }

  /** The shape scaled about (0, 0), and then moved. */
  static Shape scaled(Shape shape, double scale, Spot by) {
    if (shape instanceof Rect r) {
      return new Rect(by.x() + r.x() * scale, by.y() + r.y() * scale, r.w() * scale, r.h() * scale);
    }
    if (shape instanceof Circle c) {
      return new Circle(by.x() + c.x() * scale, by.y() + c.y() * scale, c.r() * scale);
    }
    return new Polygon(
        ((Polygon) shape)
            .vertices().stream()
                .map(p -> new Point(by.x() + p.x() * scale, by.y() + p.y() * scale))
                .toList());
  }

  /** The fairness of a shape once it is shrunk by k about its center. */
  static Fairness fairness(Mask mask, Shape shape, double k) {
    Shape shrunk = scaled(shape, k, center(shape).times(1 - k));
    if (shrunk instanceof Rect rect) {
      return Fairness.of(mask, rect);
    }
    return shrunk instanceof Circle circle
        ? Fairness.of(mask, circle)
        : Fairness.of(mask, ((Polygon) shrunk).vertices());
  }

  /** The listing for a shape that is given in pixels, with its numbers written in. */
  static Code code(Shape shape, Cutout cutout, Point pointer, double k) {
    Map<String, Double> inputs =
        new HashMap<>(Map.of("x1", pointer.x(), "y1", pointer.y(), "k", k));
    Set<String> flags = new HashSet<>(k == 1 ? Set.of() : Set.of(Code.SHRINK));
    Shape placed = cutout.toStage(shape);
    numbers(shape).forEach((name, value) -> flags.add(name + "=" + Digits.typed(value)));
    if (shape instanceof Polygon polygon) {
      for (int line = 0; line < LINES; line++) {
        flags.add("line" + (line + 1) + "=" + corners(polygon, line));
      }
      inputs.putAll(Map.of("x2", cutout.place().x(), "y2", cutout.place().y(), "s", cutout.zoom()));
      return new Code("outline", flags, inputs);
    }
    numbers(placed).forEach((name, value) -> inputs.put(name + "2", value));
    return new Code(shape instanceof Rect ? "box" : "circle", flags, inputs);
  }

  /** Of a polygon, these are its center's. */
  private static Map<String, Double> numbers(Shape shape) {
    if (shape instanceof Rect r) {
      return Map.of("x", r.x(), "y", r.y(), "w", r.w(), "h", r.h());
    }
    if (shape instanceof Circle c) {
      return Map.of("x", c.x(), "y", c.y(), "r", c.r());
    }
    Spot center = center(shape);
    return Map.of("x", center.x(), "y", center.y());
  }

  private static String corners(Polygon polygon, int line) {
    return polygon.vertices().stream()
        .skip((long) line * CORNERS_IN_A_LINE)
        .limit(CORNERS_IN_A_LINE)
        .map(p -> Digits.typed(p.x()) + "," + Digits.typed(p.y()) + ",")
        .collect(Collectors.joining(" "));
  }
}
