package hitboxlab.practice.script;

import hitboxlab.text.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The ways in which a hit test may be called. A case is always a list of numbers, which a layout
 * gathers into arguments.
 *
 * @param parameters the usual parameters
 * @param usual the layout for those, which is empty if each is just one of the numbers
 * @param objects the layout with an object for each shape, which is empty if there is none
 */
public record Signature(List<String> parameters, List<Part> usual, List<Part> objects) {
  /**
   * One argument.
   *
   * @param kind {@code number}, or the name of a shape
   * @param from the place of its first number
   */
  public record Part(String kind, int from) {}

  /** The call as a student would write it, such as {@code hit(px, py, x, y, r)}. */
  public String heading() {
    return "hit(" + String.join(", ", parameters) + ")";
  }

  static String call(String name, List<Part> layout, List<Double> numbers) {
    List<String> typed = numbers.stream().map(Digits::typed).toList();
    List<String> arguments = new ArrayList<>(layout.isEmpty() ? typed : List.of());
    for (int i = 0; i < layout.size(); i++) {
      int to = i + 1 < layout.size() ? layout.get(i + 1).from() : typed.size();
      arguments.add(argument(layout.get(i).kind(), typed.subList(layout.get(i).from(), to)));
    }
    return name + "(" + String.join(", ", arguments) + ")";
  }

  /** A call of {@code hit} with the usual parameters. */
  public String call(List<Double> numbers) {
    return call("hit", usual, numbers);
  }

  private static String argument(String kind, List<String> numbers) {
    if (kind.equals("number")) {
      return numbers.get(0);
    }
    if (kind.equals("polygon")) {
      return IntStream.range(0, numbers.size() / 2)
          .mapToObj(i -> argument("point", numbers.subList(2 * i, 2 * i + 2)))
          .collect(Collectors.joining(", ", "[", "]"));
    }
    String letters = kind.equals("rect") ? "xywh" : kind.equals("sphere") ? "xyzr" : "xyr";
    return IntStream.range(0, numbers.size())
        .mapToObj(i -> letters.charAt(i) + ": " + numbers.get(i))
        .collect(Collectors.joining(", ", "{", "}"));
  }
}
