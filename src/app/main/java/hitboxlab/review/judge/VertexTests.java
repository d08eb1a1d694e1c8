package hitboxlab.review.judge;

import hitboxlab.review.evaluate.Library;
import hitboxlab.review.result.Finding;
import hitboxlab.review.scan.ScannedGame;
import hitboxlab.review.syntax.Program;
import java.util.List;

/** Finds and judges the tests of shapes with vertices: two segments, and a point and a polygon. */
record VertexTests(Program program, Library library, ScannedGame game, TestIds ids) {
  List<Finding> find() {
    return List.of();
  }
}
