package hitboxlab.lesson;

import hitboxlab.picture.Spot;
import java.util.List;
import java.util.stream.Stream;

/**
 * A way to reach a scene: a preset, then settings, then clicks, then steps.
 *
 * @param preset the preset's id
 * @param settings each as {@code KEY=VALUE}
 * @param clicks in virtual units
 * @param steps how many steps to run
 */
public record Script(String preset, List<String> settings, List<Spot> clicks, int steps) {
  public static Script of(String preset) {
    return new Script(preset, List.of(), List.of(), 0);
  }

  /** Adds settings separated by spaces. */
  public Script setting(String more) {
    Stream<String> added = Stream.of(more.split(" ", -1)).filter(setting -> !setting.isEmpty());
    return new Script(preset, Stream.concat(settings.stream(), added).toList(), clicks, steps);
  }

  public Script clicking(double x, double y) {
    List<Spot> all = Stream.concat(clicks.stream(), Stream.of(new Spot(x, y))).toList();
    return new Script(preset, settings, all, steps);
  }

  public Script running(int count) {
    return new Script(preset, settings, clicks, count);
  }
}
