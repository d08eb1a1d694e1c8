package hitboxlab.cli;

import hitboxlab.lesson.Script;
import hitboxlab.lesson.Spec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a scene within a lesson. */
final class SceneOptions {
  @Option(names = "--preset")
  @Nullable String preset;

  @Option(names = "--set")
  List<String> settings = new ArrayList<>();

  /** The way to the scene, which is known to be good by the time that this returns. */
  Script script(Spec spec) {
    Script script = Script.of(preset == null ? spec.start().id() : preset);
    for (String setting : settings) {
      script = script.then(new Script.Setting(setting));
    }
    spec.values(script);
    return script;
  }
}
