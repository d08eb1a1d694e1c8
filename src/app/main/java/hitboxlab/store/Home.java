package hitboxlab.store;

import java.nio.file.Path;
import java.util.Map;

/** The folder in which the app keeps its settings, progress and unsaved work. */
public record Home(Path folder) {
  /** {@code HITBOX_LAB_HOME} if that is set, or else the system's usual place. */
  public static Home ofUser() {
    return of(System.getenv(), System.getProperty("os.name", ""), System.getProperty("user.home"));
  }

  static Home of(Map<String, String> variables, String system, String userHome) {
    String chosen = variables.getOrDefault("HITBOX_LAB_HOME", "");
    if (!chosen.isBlank()) {
      return new Home(Disk.path(chosen));
    }
    if (system.startsWith("Mac")) {
      return new Home(Disk.path(userHome).resolve("Library/Application Support/Hitbox Lab"));
    }
    boolean windows = system.startsWith("Windows");
    String named = variables.getOrDefault(windows ? "APPDATA" : "XDG_CONFIG_HOME", "");
    Path usual = Disk.path(userHome).resolve(windows ? "AppData/Roaming" : ".config");
    Path base = named.isBlank() ? usual : Disk.path(named);
    return new Home(base.resolve(windows ? "Hitbox Lab" : "hitbox-lab"));
  }
}
