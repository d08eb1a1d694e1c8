package hitboxlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hitboxlab.geometry.Doodle.Kind;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;

/**
 * A short cut that gave up on everything would still leave the verdicts right, only slow. So each
 * is asked directly, and must decide the cases that it is there for.
 */
class ShortCutsTest {
  private static final double[] FACTORS = {1, 0.5, 2};

  private final Random random = new Random(6);

  @Test
  void doublesDecideASegmentOrAPolygonThatIsNotTouching() {
    for (int i = 0; i < Tries.of(6000); i++) {
      double k = FACTORS[i % 3];
      Shape a = Doodle.any(random, Kind.SEGMENT, Kind.POLYGON).shape();
      Shape b = offTheGrid();
      int sign =
          a instanceof Segment s
              ? Quick.segment(s, b, k)
              : Quick.outline(PlacedOutline.of(a, k), b, k);
      Geometry own = Jts.shrunk(Jts.of(a), k);
      boolean apart =
          b instanceof Circle c
              ? own.distance(Jts.of(new Point(c.x(), c.y()))) > c.r() * k
              : own.distance(Jts.shrunk(Jts.of(b), k)) > 0;
      if (own.getDimension() > 0) {
        assertThat(sign).as("%s %s at %s", a, b, k).isEqualTo(apart ? 1 : -1);
        if (a instanceof Segment first && b instanceof Segment second && k == 1) {
          assertThat(Quick.segments(first, second)).as("%s %s", a, b).isEqualTo(sign);
        }
      }
    }
  }

  @Test
  void doublesDecideTwoSmallConvexPolygonsButNotADentOrACircle() {
    String table =
        """
        polygon 0 0 8 0 0 6     | polygon 7 7 9 1 9 9      | 1
        polygon 0 0 8 0 0 6     | polygon 5 3 9 1 9 9      | 1
        polygon 1 7 9 1 1 1     | polygon 6 4 10 3 10 10   | 1
        polygon 0 0 8 0 0 6     | polygon 3 3 9 1 9 9      | -1
        polygon 1 7 9 1 1 1     | polygon 2 2 3 2 2 3      | -1
        polygon 0 0 8 0 0 6     | polygon 4 3 9 1 9 9      | 0
        polygon 0 0 8 0 2 2 0 6 | polygon 5 3 9 1 9 9      | 0
        polygon 0 0 8 0 0 6     | turned 5 circle 20 0 1   | 0
        polygon 0 0 8 0 0 6     | turned 5 segment 1 1 2 2 | 0
        # Bounding boxes that are apart decide for any polygon.
        polygon 0 0 8 0 2 2 0 6 | polygon 9 3 12 1 12 9    | 1
        polygon 0 0 8 0 2 2 0 6 | polygon 1 7 5 7 1 9      | 1
        """;
    for (Table.Row row : Table.rows(table)) {
      PlacedOutline a = PlacedOutline.of(row.shape(0), 1);
      PlacedOutline b = PlacedOutline.of(row.shape(1), 1);
      assertThat(Quick.outlines(a, b))
          .as("%s", row)
          .isEqualTo(Quick.outlines(b, a))
          .isEqualTo((int) row.number(2));
    }
  }

  @Test
  void aRunOfEdgesIsPassedOnlyIfAllOfItLiesOnOneSideOfALine() {
    // Vertex i is (i, i²). The first run ends at (16, 256), and the second at (32, 1024).
    List<Point> bowl = IntStream.range(0, 40).mapToObj(i -> new Point(i, i * i)).toList();
    PlacedOutline outline = PlacedOutline.of(new Polygon(bowl), 1);
    for (int i = 0; i < Tries.of(2000); i++) {
      int x = random.nextInt(40);
      int y = x * x + random.nextInt(-2, 3) * 20;
      int dx = random.nextInt(1, 4);
      int dy = random.nextInt(-40, 160);
      PlacedOutline lines = PlacedOutline.of(Polygon.of(-9, -9999, x, y, x + dx, y + dy), 1);
      for (int run = 0; run < 3; run++) {
        int[] sides =
            IntStream.rangeClosed(16 * run, Math.min(40, 16 * run + 16))
                .map(v -> Integer.signum(dx * (v % 40 * (v % 40) - y) - dy * (v % 40 - x)))
                .distinct()
                .toArray();
        assertThat(Quick.passesRun(lines, 1, outline, run))
            .isEqualTo(sides.length == 1 && sides[0] != 0);
      }
    }
  }

  @Test
  void doublesDecideCirclesAndRectanglesThatAreNotTouching() {
    String table =
        """
        rect 1 2 4 6 | rect 4 7 3 5 | 1   | -1
        rect 1 2 4 6 | rect 6 3 3 5 | 1   | 1
        rect 1 2 4 6 | rect 2 9 3 5 | 1   | 1
        rect 1 2 4 6 | rect 4 7 3 5 | 0.5 | 1
        rect 1 2 4 6 | rect 5 3 3 5 | 1   | 0
        circle 1 2 3 | circle 4 6 3 | 1   | -1
        circle 1 2 3 | circle 4 6 3 | 0.5 | 1
        """;
    for (Table.Row row : Table.rows(table)) {
      assertThat(Verdicts.commonSign(row.shape(0), row.shape(1), row.number(2)))
          .as("%s", row)
          .isEqualTo((int) row.number(3));
    }
  }

  @Test
  void hundredthsGiveTheSignOfTypedDecimals() {
    for (int i = 0; i < Tries.of(4000); i++) {
      int[] n = random.ints(8, 1, 6).toArray();
      double[] d = IntStream.of(n).mapToDouble(digits -> digits / 100.0).toArray();
      int dx = n[0] - n[3];
      int dy = n[1] - n[4];
      int dz = n[6] - n[7];
      int radii = n[2] + n[5];
      assertThat(Math.signum(Hundredths.circles(d[0], d[1], d[2], d[3], d[4], d[5])))
          .isEqualTo(Integer.signum(dx * dx + dy * dy - radii * radii));
      Sphere a = new Sphere(d[0], d[1], d[6], d[2]);
      Sphere b = new Sphere(d[3], d[4], d[7], d[5]);
      assertThat(Math.signum(Hundredths.distance(a, b, 0.5)))
          .isEqualTo(Integer.signum(4 * (dx * dx + dy * dy + dz * dz) - radii * radii));
      assertThat(Math.signum(Hundredths.gap(d[0], d[1], d[2], d[3], 1)))
          .isEqualTo(Integer.signum(Math.max(n[0] - n[2] - n[3], n[2] - n[0] - n[1])));
    }
  }

  @Test
  void hundredthsDecideSegmentsAsJtsDoesOnWholeNumbers() {
    for (int i = 0; i < Tries.of(4000); i++) {
      int[] n = random.ints(8, 1, 5).toArray();
      if (i % 2 == 0) {
        IntStream.range(0, 4).forEach(end -> n[2 * end + 1] = 2 * n[2 * end] + 1);
      }
      Geometry a = Jts.of(new Segment(n[0], n[1], n[2], n[3]));
      Geometry b = Jts.of(new Segment(n[4], n[5], n[6], n[7]));
      double[] d = IntStream.of(n).mapToDouble(digits -> digits / 100.0).toArray();
      double whole =
          Hundredths.segments(
              new Segment(d[0], d[1], d[2], d[3]), new Segment(d[4], d[5], d[6], d[7]));
      if (a.getLength() == 0 || b.getLength() == 0) {
        assertThat(whole).isNaN();
      } else {
        assertThat(Math.signum(whole)).as("%s %s", a, b).isEqualTo(1 - Jts.relate(a, b).ordinal());
      }
    }
  }

  @Test
  void hundredthsLeaveThousandthsAndLongWaysAlone() {
    assertThat(Hundredths.gap(0.001, 1, 1, 1, 1)).isNaN();
    assertThat(Hundredths.circles(0, 0, 1, 4e5, 0, 1)).isNaN();
    assertThat(Hundredths.circles(0, 0, 1, 0, 4e5, 1)).isNaN();
    assertThat(Hundredths.circles(0, 0, 4e5, 0, 0, 1)).isNaN();
    for (String far :
        List.of("sphere 2e5 0 0 1", "sphere 0 2e5 0 1", "sphere 0 0 2e5 1", "sphere 0 0 0 2e5")) {
      assertThat(Hundredths.distance(new Sphere(0, 0, 0, 1), Table.shape(far), 1)).as(far).isNaN();
    }
    for (String far :
        List.of(
            "segment 0 0 4e5 0",
            "segment 0 0 0 4e5",
            "segment 4e5 0 4e5 1",
            "segment 0 4e5 1 4e5")) {
      assertThat(Hundredths.segments(new Segment(0, 0, 1, 1), (Segment) Table.shape(far)))
          .as(far)
          .isNaN();
    }
  }

  @Test
  void aBoundingBoxRulesOutWhatIsBeyondItAndNothingOnItsEdge() {
    Boxes box = PlacedOutline.of(new Rect(1, 2, 4, 6), 1).box;
    assertThat(box.span(0)).isCloseTo(10, within(1e-9));
    for (int x = -2; x <= 9; x++) {
      for (int y = -2; y <= 12; y++) {
        PlacedOutline point = PlacedOutline.of(new Point(x, y), 1);
        double distance =
            Math.hypot(Math.max(0, Math.abs(x - 3) - 2), Math.max(0, Math.abs(y - 5) - 3));
        assertThat(box.meet(0, point.box, 0)).isEqualTo(distance == 0);
        assertThat(box.isWithin(0, 3, point.at(0))).isEqualTo(distance <= 3);
        assertThat(box.meetsRay(0, point.at(0))).isEqualTo(x <= 5 && y >= 2 && y <= 8);
      }
    }
  }

  /** With random doubles for numbers, it touches nothing. */
  private Shape offTheGrid() {
    double[] n = random.doubles(4, 0, 6).toArray();
    return switch (random.nextInt(4)) {
      case 0 -> new Point(n[0], n[1]);
      case 1 -> new Circle(n[0], n[1], n[2] / 3);
      case 2 -> new Rect(n[0], n[1], n[2] / 2, n[3] / 2);
      default -> new Segment(n[0], n[1], n[2], n[3]);
    };
  }
}
