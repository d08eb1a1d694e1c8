package hitboxlab.code;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Point;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Code;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Outcome;
import hitboxlab.lesson.Spec;
import hitboxlab.picture.Area;
import hitboxlab.text.Digits;
import hitboxlab.text.Language;
import hitboxlab.text.Resources;
import hitboxlab.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** A whole p5.js sketch of a scene: its numbers, its listing, and its two hitboxes outlined. */
public final class P5Sketch {
  private P5Sketch() {}

  /** A sketch can be made where the listing takes two flat shapes, as x1, y1, … and x2, y2, …. */
  public static Optional<String> of(Spec spec, Frame frame, Language language) {
    Listing listing = Listing.of(spec, frame.code(), Dialect.JAVASCRIPT);
    List<String> names = listing.parameters();
    return frame
        .outcome()
        .filter(o -> canDraw(o.a()) && canDraw(o.b()))
        .filter(o -> names.containsAll(keys(o.a(), 1)) && names.containsAll(keys(o.b(), 2)))
        .map(outcome -> write(frame, outcome, listing, spec.words(language)));
  }

  private static boolean canDraw(Shape shape) {
    return shape instanceof Point || shape instanceof Circle || shape instanceof Rect;
  }

  private static String write(Frame frame, Outcome outcome, Listing listing, Words words) {
    List<String> names = listing.parameters();
    boolean shrunk = names.contains("k");
    Area stage = frame.views().get(0).camera().stage();
    String moved = outcome.a() instanceof Point ? "1" : "2";
    return Resources.text("ui/sketch.js.txt")
        .replace("$TITLE", words.say("title"))
        .replace("$DRAG", words.say("sketch.drag"))
        .replace("$RADIUS", words.say("sketch.radius"))
        .replace("$NUMBERS", numbers(names, frame.code()))
        .replace("$SIZE", Digits.typed(stage.w()) + ", " + Digits.typed(stage.h()))
        .replace("$MOVED", moved)
        .replace("$CALL", "hit(" + String.join(", ", names) + ")")
        .replace("$SHAPE1", outline(outcome.a(), "1", shrunk))
        .replace("$SHAPE2", outline(outcome.b(), "2", shrunk))
        .replace("$HIT", words.say("verdict.hit"))
        .replace("$MISS", words.say("verdict.miss"))
        .replace("$LISTING", listing.text().stripTrailing());
  }

  private static String numbers(List<String> names, Code code) {
    return names.stream()
        .map(n -> "let " + n + " = " + Digits.typed(Objects.requireNonNull(code.inputs().get(n))))
        .collect(Collectors.joining(";\n", "", ";"));
  }

  private static List<String> keys(Shape shape, int side) {
    String letters = shape instanceof Point ? "xy" : shape instanceof Circle ? "xyr" : "xywh";
    return letters.chars().mapToObj(letter -> Character.toString(letter) + side).toList();
  }

  private static String outline(Shape shape, String side, boolean shrunk) {
    String call;
    if (shape instanceof Point) {
      call = "circle(x#, y#, 3)";
    } else if (shape instanceof Circle) {
      call = shrunk ? "circle(x#, y#, r# * k)" : "circle(x#, y#, r#)";
    } else {
      call =
          shrunk
              ? "rect(x# + w# * (1 - k) / 2, y# + h# * (1 - k) / 2, w# * k, h# * k)"
              : "rect(x#, y#, w#, h#)";
    }
    return call.replace("#", side);
  }
}
