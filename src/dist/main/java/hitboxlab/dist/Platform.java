package hitboxlab.dist;

import java.util.Locale;

/** The kind of system that the package is made on, and so made for. */
enum Platform {
  LINUX("lib", "png"),
  WINDOWS("bin", "ico"),
  MACOS("lib", "icns");

  /** Where JavaFX looks for its native libraries, within a runtime. */
  final String natives;

  final String iconEnding;

  Platform(String natives, String iconEnding) {
    this.natives = natives;
    this.iconEnding = iconEnding;
  }

  static Platform current() {
    String name = System.getProperty("os.name", "");
    return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT) + "-" + System.getProperty("os.arch");
  }
}
