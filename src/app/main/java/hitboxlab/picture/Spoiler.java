package hitboxlab.picture;

import java.util.List;

/**
 * Marks that give the verdict away whatever their ink, such as where a bullet stopped. They are
 * hidden whenever hits are.
 */
public record Spoiler(List<Mark> marks) implements Mark {
  @Override
  public void draw(Pen pen) {
    if (pen.shows(Ink.HIT, Look.LINE)) {
      marks.forEach(mark -> mark.draw(pen));
    }
  }
}
