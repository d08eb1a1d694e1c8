package hitboxlab.geometry;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.relateng.RelateNG;

/** The JTS library as a second opinion on straight shapes. It is exact on small whole numbers. */
final class Jts {
  private static final GeometryFactory FACTORY = new GeometryFactory();

  private Jts() {}

  static Verdict relate(Geometry a, Geometry b) {
    IntersectionMatrix matrix = RelateNG.relate(a, b);
    return matrix.isDisjoint()
        ? Verdict.APART
        : matrix.matches("T********") ? Verdict.OVERLAPPING : Verdict.TOUCHING;
  }

  static Geometry shrunk(Geometry shape, double k) {
    Coordinate center = shape.getEnvelopeInternal().centre();
    return AffineTransformation.scaleInstance(k, k, center.x, center.y).transform(shape);
  }

  static Geometry of(Shape shape) {
    if (shape instanceof Polygon polygon) {
      return ring(polygon.vertices());
    }
    if (shape instanceof Rect r) {
      return r.w() * r.h() == 0
          ? of(new Segment(r.x(), r.y(), r.x() + r.w(), r.y() + r.h()))
          : FACTORY.toGeometry(new Envelope(r.x(), r.x() + r.w(), r.y(), r.y() + r.h()));
    }
    if (shape instanceof Segment s) {
      Coordinate[] ends = {new Coordinate(s.x1(), s.y1()), new Coordinate(s.x2(), s.y2())};
      return ends[0].equals(ends[1])
          ? FACTORY.createPoint(ends[0])
          : FACTORY.createLineString(ends);
    }
    Point point = (Point) shape;
    return FACTORY.createPoint(new Coordinate(point.x(), point.y()));
  }

  static Geometry ring(List<Point> points) {
    List<Point> closed = new ArrayList<>(points);
    closed.add(points.get(0));
    return FACTORY.createPolygon(
        closed.stream().map(p -> new Coordinate(p.x(), p.y())).toArray(Coordinate[]::new));
  }
}
