package hitboxlab.geometry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tables hold verdicts from a reference that works in exact fractions. */
class CasesTest {

  @ParameterizedTest
  @CsvSource({"pairs.csv, 1080", "traps.csv, 17"})
  void everyRowIsRightInBothOrders(String file, int rows) throws IOException {
    List<String[]> cases = read(file);
    assertThat(cases).hasSize(rows);
    for (String[] row : cases) {
      HitTest test = HitTest.shrunkBy(Double.parseDouble(row[2]));
      Verdict expected = Verdict.valueOf(row[3].toUpperCase(Locale.ROOT));
      String name = String.join(",", row);
      assertThat(test.verdict(shape(row[0]), shape(row[1]))).as(name).isEqualTo(expected);
      assertThat(test.verdict(shape(row[1]), shape(row[0]))).as(name).isEqualTo(expected);
      WorkingChecks.agrees(test, shape(row[0]), shape(row[1]), expected);
      WorkingChecks.agrees(test, shape(row[1]), shape(row[0]), expected);
    }
  }

  private static List<String[]> read(String file) throws IOException {
    try (InputStream in = CasesTest.class.getResourceAsStream("/" + file)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(line -> line.split(","))
          .toList();
    }
  }

  private static String kind(String shape) {
    return shape.split(" ")[0];
  }

  private static Shape shape(String text) {
    double[] n = Arrays.stream(text.split(" ")).skip(1).mapToDouble(Double::parseDouble).toArray();
    return switch (kind(text)) {
      case "point" -> new Point(n[0], n[1]);
      case "circle" -> new Circle(n[0], n[1], n[2]);
      case "segment" -> new Segment(n[0], n[1], n[2], n[3]);
      case "polygon" -> Polygon.of(n);
      case "sphere" -> new Sphere(n[0], n[1], n[2], n[3]);
      case "box" -> new Box(n[0], n[1], n[2], n[3], n[4], n[5]);
      default -> new Rect(n[0], n[1], n[2], n[3]);
    };
  }
}
