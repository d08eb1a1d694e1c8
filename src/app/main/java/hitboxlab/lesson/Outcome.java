package hitboxlab.lesson;

import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Shape;
import hitboxlab.geometry.Working;
import hitboxlab.text.ShapeText;
import hitboxlab.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * The test of a lesson's main pair of shapes.
 *
 * @param a the first shape
 * @param b the second shape
 * @param test how they are tested
 * @param working the true arithmetic and verdict, whatever mistake is on
 * @param mistaken whether the mistake that is on, if any, sees a hit
 */
public record Outcome(Shape a, Shape b, HitTest test, Working working, Optional<Boolean> mistaken) {
  /** Whether a mistake is on and gives the wrong answer here. */
  public boolean isMisjudged() {
    return mistaken.filter(hit -> hit != working.hit()).isPresent();
  }

  /** The two shapes' numbers, in words. */
  public List<Text> shapes() {
    return List.of(
        Text.of("chosen", "A", ShapeText.of(a)), Text.of("chosen", "B", ShapeText.of(b)));
  }
}
