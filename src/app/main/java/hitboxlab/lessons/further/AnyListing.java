package hitboxlab.lessons.further;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Point;
import hitboxlab.geometry.Polygon;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Segment;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Code;
import hitboxlab.lesson.Outcome;
import hitboxlab.lessons.pair.Side;
import hitboxlab.picture.Path;
import hitboxlab.picture.Spot;
import hitboxlab.text.ShapeWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the listing for two kinds of flat shape, and fills in its names. */
final class AnyListing {
  /** From the simplest. A listing calls the simpler shape's side i, and the other's j. */
  private static final List<String> KINDS =
      List.of("point", "circle", "rect", "segment", "polygon");

  private AnyListing() {}

  static Code of(Outcome outcome) {
    List<Shape> shapes = List.of(collapsed(outcome.a()), collapsed(outcome.b()));
    List<String> kinds =
        shapes.stream()
            .map(ShapeWriter::kind)
            .sorted(Comparator.comparing(KINDS::indexOf))
            .toList();
    return filled(listing(kinds.get(0), kinds.get(1)), shapes, outcome);
  }

  /** A listing that the lesson has chosen itself. */
  static Code of(Outcome outcome, String listing) {
    return filled(listing, List.of(outcome.a(), outcome.b()), outcome);
  }

  private static Code filled(String listing, List<Shape> shapes, Outcome outcome) {
    List<String> kinds = shapes.stream().map(ShapeWriter::kind).toList();
    int i = KINDS.indexOf(kinds.get(0)) <= KINDS.indexOf(kinds.get(1)) ? 0 : 1;
    Map<String, Double> inputs = new HashMap<>(Map.of("k", outcome.test().shrink()));
    Map<String, List<Spot>> outlines = new HashMap<>();
    Set<String> flags = new HashSet<>(List.of("i=" + (i + 1), "j=" + (2 - i)));
    List<String> radii = new ArrayList<>();
    for (Side side : Side.values()) {
      Shape shape = shapes.get(side.index());
      List<String> names = new ArrayList<>();
      if (shape instanceof Segment || shape instanceof Polygon || listing.equals("outlines")) {
        names.add(side.key("points"));
        outlines.put(side.key("points"), Path.of(shape, 1).runs().get(0));
      } else {
        String letters = shape instanceof Point ? "xy" : shape instanceof Circle ? "xyr" : "xywh";
        double[] numbers = ShapeWriter.numbers(shape);
        for (int n = 0; n < numbers.length; n++) {
          names.add(side.key(letters.substring(n, n + 1)));
          inputs.put(names.get(n), numbers[n]);
        }
      }
      String type = names.size() == 1 ? "double[][] " : "double ";
      flags.add(side.key("names") + "=" + String.join(", ", names));
      flags.add(side.key("typed") + "=" + type + String.join(", " + type, names));
      if (shape instanceof Circle) {
        radii.add(side.key("r"));
      }
    }
    flags.add("radii=" + (radii.isEmpty() ? "0" : String.join(" + ", radii)));
    Map.of(
            Code.SHRINK,
            outcome.test().shrink() != 1,
            Code.TOUCHING,
            outcome.test().touchingCounts(),
            "a-first",
            i == 0,
            "area",
            kinds.contains("polygon"))
        .entrySet()
        .stream()
        .filter(Map.Entry::getValue)
        .forEach(flag -> flags.add(flag.getKey()));
    return new Code(listing, flags, inputs, outlines);
  }

  private static String listing(String simpler, String other) {
    return switch (simpler + " " + other) {
      case "point point" -> "points";
      case "point circle", "circle circle" -> "centers";
      case "point rect" -> "point-rect";
      case "circle rect" -> "circle-rect";
      case "rect rect" -> "rects";
      case "point segment" -> "point-segment";
      case "circle segment", "point polygon", "circle polygon" -> "nearest";
      case "segment segment" -> "segments";
      default -> "outlines";
    };
  }

  /** A shape with no size at all is a point, and needs a point's listing. */
  private static Shape collapsed(Shape shape) {
    boolean sizeless =
        (shape instanceof Circle c && c.r() == 0)
            || (shape instanceof Rect r && r.w() == 0 && r.h() == 0)
            || (shape instanceof Segment s && s.x1() == s.x2() && s.y1() == s.y2());
    double[] numbers = ShapeWriter.numbers(shape);
    return sizeless ? new Point(numbers[0], numbers[1]) : shape;
  }
}
