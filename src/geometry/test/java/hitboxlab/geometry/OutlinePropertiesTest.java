package hitboxlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import hitboxlab.geometry.Doodle.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.relateng.RelateNG;

/** Seeded random segments and polygons against every flat shape, with JTS as a second opinion. */
class OutlinePropertiesTest {
  private static final GeometryFactory JTS = new GeometryFactory();
  private static final Kind[] STRAIGHT = {
    Kind.POINT, Kind.RECT, Kind.SEGMENT, Kind.POLYGON, Kind.POLYGON
  };
  private static final double[] FACTORS = {1, 1, 1, 0.5, 0.8, 1.2, 2};

  private final Random random = new Random(17);

  @Test
  void jtsAgreesOnWholeNumbers() {
    int[] seen = new int[3];
    for (int i = 0; i < 12_000; i++) {
      Shape a = Doodle.any(random, STRAIGHT).shape();
      Shape b = Doodle.any(random, STRAIGHT).shape();
      Verdict expected = relate(jts(a), jts(b));
      assertThat(HitTest.PLAIN.verdict(a, b)).as("%s %s", a, b).isEqualTo(expected);
      seen[expected.ordinal()]++;
    }
    assertThat(seen[Verdict.TOUCHING.ordinal()]).isGreaterThan(500);
  }

  @Test
  void jtsAgreesOnPolygonsOfManyVertices() {
    for (int i = 0; i < 200; i++) {
      Shape a = skyline(1, 0);
      Shape b = skyline(-1, 4 + random.nextInt(4));
      assertThat(HitTest.PLAIN.verdict(a, b)).isEqualTo(relate(jts(a), jts(b)));
      assertThat(Math.max(0, HitTest.PLAIN.explain(a, b).gap().toDouble()))
          .isCloseTo(jts(a).distance(jts(b)), within(1e-9));
    }
  }

  @Test
  void jtsAgreesOnTheDistanceToACircleAndOnWhichPolygonsAreValid() {
    for (int i = 0; i < 2000; i++) {
      Shape shape = Doodle.any(random, Kind.SEGMENT, Kind.POLYGON).shape();
      Circle circle = new Circle(random.nextInt(9), random.nextInt(9), 1 + random.nextInt(2));
      double gap = jts(shape).distance(jts(new Point(circle.x(), circle.y()))) - circle.r();
      assertThat(HitTest.PLAIN.verdict(circle, shape))
          .isEqualTo(
              Math.abs(gap) < 1e-9
                  ? Verdict.TOUCHING
                  : gap > 0 ? Verdict.APART : Verdict.OVERLAPPING);

      List<Point> scribble = new ArrayList<>();
      for (int n = 3 + random.nextInt(4); n > 0; n--) {
        scribble.add(new Point(random.nextInt(4), random.nextInt(4)));
      }
      assertThat(catchThrowable(() -> new Polygon(scribble)) == null)
          .as("%s", scribble)
          .isEqualTo(ring(scribble).isValid());
    }
  }

  @Test
  void orderShiftWindingAndFirstVertexChangeNoVerdict() {
    for (int i = 0; i < 8000; i++) {
      Doodle a = Doodle.any(random, Kind.values());
      Doodle b = Doodle.any(random, Kind.SEGMENT, Kind.POLYGON);
      HitTest test = anyTest();
      int places = 1 + random.nextInt(7);
      long shift = random.nextInt(2_000_000_000) - 1_000_000_000;
      Shape first = a.redrawn(random).placed(places, shift);
      Shape second = b.redrawn(random).placed(places, shift);
      assertThat(test.verdict(second, first))
          .as("%s %s %s", test, first, second)
          .isEqualTo(test.verdict(a.shape(), b.shape()));
    }
  }

  @Test
  void shrinkingByHalfIsTheSameAsTestingTheHalvedCorners() {
    for (int i = 0; i < 3000; i++) {
      Shape a = Doodle.any(random, STRAIGHT).shape();
      Shape b = Doodle.any(random, STRAIGHT).shape();
      assertThat(HitTest.shrunkBy(0.5).verdict(a, b))
          .isEqualTo(relate(halved(jts(a)), halved(jts(b))));
    }
  }

  @Test
  void aRotatedShapeIsTestedWhereJtsTurnsIt() {
    for (int i = 0; i < 3000; i++) {
      Shape a = Doodle.any(random, STRAIGHT).shape();
      Shape b = Doodle.any(random, STRAIGHT).shape();
      int quarters = random.nextInt(9) - 4;
      Coordinate center = jts(a).getEnvelopeInternal().centre();
      double sin = Math.rint(Math.sin(quarters * Math.PI / 2));
      double cos = Math.rint(Math.cos(quarters * Math.PI / 2));
      Geometry turned =
          AffineTransformation.rotationInstance(sin, cos, center.x, center.y).transform(jts(a));
      assertThat(HitTest.PLAIN.verdict(new Rotated(a, 90.0 * quarters), b))
          .isEqualTo(relate(turned, jts(b)));
    }
  }

  @Test
  void theWorkingAgreesWithTheVerdictAndStaysShort() {
    for (int i = 0; i < 400; i++) {
      Shape a = Doodle.any(random, Kind.values()).placed(1, 77);
      Shape b = Doodle.any(random, Kind.values()).placed(1, 77);
      Shape turned = i % 2 == 0 ? new Rotated(a, 15.0 * random.nextInt(24)) : a;
      HitTest test = anyTest();
      WorkingChecks.agrees(test, turned, b, test.verdict(b, turned));
      assertThat(test.explain(turned, b).steps()).hasSizeLessThanOrEqualTo(9);
    }
  }

  private HitTest anyTest() {
    return HitTest.shrunkBy(FACTORS[random.nextInt(FACTORS.length)]);
  }

  /** A jagged ridge that points down (1) or up (-1) from a level base. */
  private Polygon skyline(int direction, int base) {
    List<Point> points = new ArrayList<>(List.of(new Point(0, base)));
    int offset = random.nextInt(2);
    for (int x = 0; x < 60; x++) {
      points.add(
          new Point(2 * x + offset, base + direction * (random.nextInt(12) == 0 ? 3 : 1 + x % 2)));
    }
    points.add(new Point(120, base));
    return new Polygon(points);
  }

  private static Verdict relate(Geometry a, Geometry b) {
    IntersectionMatrix matrix = RelateNG.relate(a, b);
    return matrix.isDisjoint()
        ? Verdict.APART
        : matrix.matches("T********") ? Verdict.OVERLAPPING : Verdict.TOUCHING;
  }

  private static Geometry halved(Geometry shape) {
    Coordinate center = shape.getEnvelopeInternal().centre();
    return AffineTransformation.scaleInstance(0.5, 0.5, center.x, center.y).transform(shape);
  }

  private static Geometry jts(Shape shape) {
    if (shape instanceof Polygon polygon) {
      return ring(polygon.vertices());
    }
    if (shape instanceof Rect r) {
      return r.w() * r.h() == 0
          ? jts(new Segment(r.x(), r.y(), r.x() + r.w(), r.y() + r.h()))
          : JTS.toGeometry(new Envelope(r.x(), r.x() + r.w(), r.y(), r.y() + r.h()));
    }
    if (shape instanceof Segment s) {
      Coordinate[] ends = {new Coordinate(s.x1(), s.y1()), new Coordinate(s.x2(), s.y2())};
      return ends[0].equals(ends[1]) ? JTS.createPoint(ends[0]) : JTS.createLineString(ends);
    }
    Point point = (Point) shape;
    return JTS.createPoint(new Coordinate(point.x(), point.y()));
  }

  private static Geometry ring(List<Point> points) {
    List<Point> closed = new ArrayList<>(points);
    closed.add(points.get(0));
    return JTS.createPolygon(
        closed.stream().map(p -> new Coordinate(p.x(), p.y())).toArray(Coordinate[]::new));
  }
}
