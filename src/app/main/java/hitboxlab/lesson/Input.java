package hitboxlab.lesson;

import hitboxlab.picture.Spot;
import java.util.List;

/**
 * What the player did since the last step, in virtual units.
 *
 * @param clicks presses that grabbed no shape
 */
public record Input(List<Spot> clicks) {
  public static final Input NONE = new Input(List.of());
}
