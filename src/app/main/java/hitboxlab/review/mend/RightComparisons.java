package hitboxlab.review.mend;

import hitboxlab.exercise.Exercise;
import hitboxlab.review.find.HitRegion;
import hitboxlab.review.judge.JudgedTest;
import hitboxlab.review.judge.Outline;
import hitboxlab.review.judge.Outline.Form;
import hitboxlab.review.scan.Names;
import hitboxlab.review.term.Input;
import hitboxlab.review.term.Term;
import hitboxlab.review.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the comparisons that agree with a test's two shapes. */
final class RightComparisons {
  private final List<Outline> shapes;
  private final TermWriter writer;
  private final TestCode code;
  private final JudgedTest test;

  RightComparisons(JudgedTest test, TermWriter writer, TestCode code) {
    this.shapes = test.outlines();
    this.writer = writer;
    this.code = code;
    this.test = test;
  }

  Optional<String> write(Term term) {
    return writer.write(term);
  }

  /** A shape's edge along an axis: its start for the sign -1, and its end for 1. */
  Term edge(int which, int axis, int sign) {
    return Terms.plus(
        shapes.get(which).center(axis), Terms.times(shapes.get(which).half(axis), sign));
  }

  Term reach(int axis) {
    return Terms.plus(shapes.get(0).half(axis), shapes.get(1).half(axis));
  }

  Term offset(int axis) {
    return Terms.minus(shapes.get(0).center(axis), shapes.get(1).center(axis));
  }

  /** The comparison that closes one of the four sides, numbered as in a hit region. */
  Optional<String> side(int side) {
    int sign = -HitRegion.sign(side);
    return write(edge(0, side / 2, sign))
        .flatMap(a -> write(edge(1, side / 2, -sign)).map(b -> a + (sign > 0 ? " > " : " < ") + b));
  }

  Optional<String> absoluteOffset(int axis) {
    return write(offset(axis)).map(offset -> call("abs", List.of(offset)));
  }

  /** Whole conditions, the one that suits the shapes best first. */
  List<String> whole() {
    boolean[] round = {isRound(0), isRound(1)};
    boolean anyBox =
        shapes.stream().anyMatch(shape -> shape.form() == Form.BOX || shape.form() == Form.SPRITE);
    Optional<String> boxes =
        joined(IntStream.of(0, 1, 2, 3).mapToObj(this::side).toList())
            .map(sides -> String.join(" " + code.and() + " ", sides));
    Optional<String> curved =
        !anyBox
            ? circles()
            : round[0] || round[1] ? circleAndBox(round[0] ? 0 : 1) : Optional.empty();
    return Stream.of(curved, boxes).flatMap(Optional::stream).toList();
  }

  private boolean isRound(int which) {
    return shapes.get(which).form() == Form.ROUND;
  }

  private Optional<String> circles() {
    List<Optional<String>> offsets = new ArrayList<>(List.of(write(offset(0)), write(offset(1))));
    List<Input> zs =
        writer.used().stream().filter(input -> Names.axis(input.cell()) == 2).distinct().toList();
    if (test.finding().pair() == Exercise.SPHERES && zs.size() == 2) {
      offsets.add(write(Terms.minus(zs.get(0), zs.get(1))));
    }
    return joined(offsets).flatMap(parts -> write(reach(0)).map(limit -> closer(parts, limit)));
  }

  /** The distance from the circle's center to the box's nearest point, against the radius. */
  private Optional<String> circleAndBox(int circle) {
    List<Optional<String>> offsets = new ArrayList<>();
    for (int axis = 0; axis < 2; axis++) {
      offsets.add(
          joined(
                  List.of(
                      write(shapes.get(circle).center(axis)),
                      write(edge(1 - circle, axis, -1)),
                      write(edge(1 - circle, axis, 1))))
              .map(
                  n ->
                      n.get(0)
                          + " - "
                          + (isP5()
                              ? "constrain(" + String.join(", ", n) + ")"
                              : call(
                                  "max",
                                  List.of(n.get(1), call("min", List.of(n.get(0), n.get(2))))))));
    }
    return joined(offsets)
        .flatMap(parts -> write(shapes.get(circle).half(0)).map(limit -> closer(parts, limit)));
  }

  private String closer(List<String> offsets, String limit) {
    if (code.isPython && !code.fileHas("import math")) {
      return offsets.stream()
              .map(offset -> TermWriter.grouped(offset) + " ** 2")
              .collect(Collectors.joining(" + "))
          + " < "
          + TermWriter.grouped(limit)
          + " ** 2";
    }
    return (code.isPython ? "math" : "Math")
        + ".hypot("
        + String.join(", ", offsets)
        + ") < "
        + limit;
  }

  private boolean isP5() {
    return !code.isPython && code.fileHas("function setup(") && code.fileHas("createCanvas(");
  }

  private String call(String function, List<String> arguments) {
    return (code.isPython || isP5() ? "" : "Math.")
        + function
        + "("
        + String.join(", ", arguments)
        + ")";
  }

  private static Optional<List<String>> joined(List<Optional<String>> parts) {
    return parts.stream().allMatch(Optional::isPresent)
        ? Optional.of(parts.stream().map(Optional::orElseThrow).toList())
        : Optional.empty();
  }
}
