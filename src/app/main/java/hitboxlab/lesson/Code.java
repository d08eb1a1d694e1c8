package hitboxlab.lesson;

import java.util.Map;
import java.util.Set;

/**
 * Which of a lesson's listings to show, and what it would be called with now.
 *
 * @param listing the section of the lesson's code files
 * @param flags the optional fragments to keep
 * @param inputs a value for each of the function's parameters, by its JavaScript name
 */
public record Code(String listing, Set<String> flags, Map<String, Double> inputs) {
  /** The flag that multiplies by the shrink factor. */
  public static final String SHRINK = "k";

  /** The flag that turns {@code <} into {@code <=}. */
  public static final String TOUCHING = "eq";
}
