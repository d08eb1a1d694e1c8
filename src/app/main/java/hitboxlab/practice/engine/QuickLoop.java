package hitboxlab.practice.engine;

import io.roastedroot.quickjs4j.core.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/**
 * Puts QuickJS's main loop in reach of Java's compilers.
 *
 * <p>In QuickJs4J the loop is one method of 57 KB. Java compiles none above 8 KB, and when told to
 * try, both its compilers give up on this one. Left so, JavaScript is run by an interpreter that is
 * itself being interpreted.
 */
public final class QuickLoop {
  /** The loop's name in this version of the library. A test says when it has moved. */
  static final String METHOD = "func_506";

  static final int STEPS_IN_A_PIECE = 500;

  private static final String CLASS = "JavyPluginModuleMachineFuncGroup_0.class";

  private static boolean isInstalled;

  private QuickLoop() {}

  /** Must come before the first engine is built, as that would load the class as it was. */
  public static synchronized void install() {
    if (isInstalled) {
      return;
    }
    try {
      MethodHandles.Lookup library =
          MethodHandles.privateLookupIn(Engine.class, MethodHandles.lookup());
      for (byte[] classFile : Splitter.split(original(), METHOD, STEPS_IN_A_PIECE)) {
        library.defineClass(classFile);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("the JavaScript engine is in a closed module", e);
    }
    isInstalled = true;
  }

  static byte[] original() {
    try (InputStream in = Objects.requireNonNull(Engine.class.getResourceAsStream(CLASS), CLASS)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
