package hitboxlab.practice.questions;

import hitboxlab.geometry.Box;
import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Point;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Shape;
import hitboxlab.geometry.Sphere;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A shape as a row of numbers. This is all that questions know of the kinds of shape.
 *
 * @param type the shape's name, as {@code check} reads it
 * @param letters what each number is: a position x, y or z, a side w, h or d, or a radius r
 */
record Dimensions(String type, String letters, List<Double> numbers) {
  private static final String POSITIONS = "xyz";
  private static final String SIDES = "whd";

  static Optional<Dimensions> of(Shape shape) {
    if (shape instanceof Point p) {
      return row("point", "xy", p.x(), p.y());
    }
    if (shape instanceof Circle c) {
      return row("circle", "xyr", c.x(), c.y(), c.r());
    }
    if (shape instanceof Rect r) {
      return row("rect", "xywh", r.x(), r.y(), r.w(), r.h());
    }
    if (shape instanceof Sphere s) {
      return row("sphere", "xyzr", s.x(), s.y(), s.z(), s.r());
    }
    if (shape instanceof Box b) {
      return row("box", "xyzwhd", b.x(), b.y(), b.z(), b.w(), b.h(), b.d());
    }
    return Optional.empty();
  }

  private static Optional<Dimensions> row(String type, String letters, Double... numbers) {
    return Optional.of(new Dimensions(type, letters, List.of(numbers)));
  }

  Shape shape() {
    return switch (type) {
      case "point" -> new Point(at(0), at(1));
      case "circle" -> new Circle(at(0), at(1), at(2));
      case "rect" -> new Rect(at(0), at(1), at(2), at(3));
      case "sphere" -> new Sphere(at(0), at(1), at(2), at(3));
      default -> new Box(at(0), at(1), at(2), at(3), at(4), at(5));
    };
  }

  double at(int index) {
    return numbers.get(index);
  }

  int count() {
    return numbers.size();
  }

  int axes() {
    return letters.contains("z") ? 3 : 2;
  }

  /** The axis of a position, or -1 for a size. */
  int axisOf(int index) {
    return POSITIONS.indexOf(letters.charAt(index));
  }

  double radius() {
    return named('r');
  }

  /** Half the length of its core, which is the box that is left when the radius is taken away. */
  double half(int axis) {
    return named(SIDES.charAt(axis)) / 2;
  }

  double center(int axis) {
    return at(axis) + half(axis);
  }

  /** Half the length of the box around it. */
  double reach(int axis) {
    return half(axis) + radius();
  }

  Dimensions with(IntToDoubleFunction number) {
    // Sums of short decimals are short decimals, once the error in the last bit is dropped.
    DoubleStream tidy =
        IntStream.range(0, count()).mapToDouble(number).map(n -> Math.rint(n * 1e6) / 1e6 + 0.0);
    return new Dimensions(type, letters, tidy.boxed().toList());
  }

  Dimensions moved(double[] by) {
    return with(i -> axisOf(i) < 0 ? at(i) : at(i) + by[axisOf(i)]);
  }

  private double named(char letter) {
    int index = letters.indexOf(letter);
    return index < 0 ? 0 : at(index);
  }
}
