package hitboxlab.param;

import hitboxlab.geometry.Role;
import java.util.function.Predicate;

/**
 * A heading in the Explore tab, with the parameters that name it below.
 *
 * @param id its text is {@code group.<id>}
 * @param role the color of its heading and sliders
 * @param folded whether it starts closed
 * @param applies whether its parameters have any effect with these values; if not, it is hidden
 */
public record Group(String id, Role role, boolean folded, Predicate<Values> applies) {
  public static final Group POSITIONS = new Group("positions", Role.PLAIN, true, values -> true);
  public static final Group TEST = of("test", Role.LIMIT);
  public static final Group SCREEN = of("screen", Role.PLAIN);
  public static final Group SHOW = of("show", Role.PLAIN);
  public static final Group MISTAKE = of("mistake", Role.PLAIN);

  public static Group of(String id, Role role) {
    return new Group(id, role, false, values -> true);
  }

  public Group onlyWhen(Predicate<Values> condition) {
    return new Group(id, role, folded, condition);
  }
}
