package hitboxlab.practice.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class SplitterTest {
  /** Methods to cut up. What they give when whole is what their pieces must give. */
  public static final class Samples {
    /** Loops, both kinds of switch, each type of number, and choices made on a half-full stack. */
    public static double tangle(int n, long seed, int[] steps) {
      double sum = 0;
      for (int i = 0; i < n; i++) {
        seed = seed * 31 + (seed % 3 == 0 ? i : i > 4 ? -7 : 11);
        switch ((int) (seed & 3)) {
          case 0 -> {
            float part = i / 4f;
            sum += part;
          }
          case 1 -> {
            long part = seed >> 60;
            sum -= part;
          }
          case 2 -> i += 2;
          default -> steps[0]++;
        }
        sum +=
            switch (i * 100) {
              case 0 -> 1;
              case 700 -> 2;
              default -> 0.5;
            };
        if (sum > 20) {
          return -sum;
        }
      }
      return sum;
    }

    public static void collatz(int n, boolean twice, int[] steps) {
      while (n != 1) {
        n = n % 2 == 0 ? n / 2 : 3 * n + 1;
        steps[0] += twice ? 2 : 1;
      }
    }

    public static int keepsAnObject(int n) {
      String text = Integer.toString(n);
      return text.length();
    }

    public static int catches(int n) {
      try {
        return 1 / n;
      } catch (ArithmeticException e) {
        return 0;
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 10, 40, 1000})
  void aMethodInPiecesDoesAsTheWholeDid(int length) throws Exception {
    Method pieces = split("tangle", length);
    Random random = new Random(length);
    for (int i = 0; i < 500; i++) {
      int n = random.nextInt(40);
      long seed = random.nextLong();
      int[] whole = {0};
      int[] cut = {0};
      assertThat(pieces.invoke(null, n, seed, cut)).isEqualTo(Samples.tangle(n, seed, whole));
      assertThat(cut).isEqualTo(whole);
    }
  }

  @Test
  void aMethodNeedNotReturnAValue() throws Exception {
    int[] steps = {0};
    split("collatz", 1).invoke(null, 27, true, steps);
    assertThat(steps).containsExactly(2 * 111);
  }

  @Test
  void whatCannotBeCutIsRefused() {
    assertThatThrownBy(() -> split("keepsAnObject", 1)).hasMessageContaining("an object");
    assertThatThrownBy(() -> split("catches", 1)).hasMessageContaining("catches exceptions");
  }

  /** Steps average under 3 bytes, and Java compiles methods of up to 8,000. */
  @Test
  void theEnginesLongestMethodIsTheOneThatIsCutAndItsPiecesAreShort() {
    assertThat(longest(QuickLoop.original()).name).isEqualTo(QuickLoop.METHOD);
    byte[] pieces =
        Splitter.split(QuickLoop.original(), QuickLoop.METHOD, QuickLoop.STEPS_IN_A_PIECE).get(0);
    assertThat(longest(QuickLoop.original()).instructions.size()).isGreaterThan(8000);
    assertThat(longest(pieces).instructions.size()).isLessThan(8000 / 4);
  }

  private static MethodNode longest(byte[] classFile) {
    ClassNode read = new ClassNode();
    new ClassReader(classFile).accept(read, ClassReader.SKIP_FRAMES);
    return read.methods.stream()
        .max(Comparator.comparingInt(method -> method.instructions.size()))
        .orElseThrow();
  }

  private static Method split(String name, int length) throws IOException {
    List<byte[]> classFiles;
    try (InputStream in = Samples.class.getResourceAsStream("SplitterTest$Samples.class")) {
      classFiles = Splitter.split(in.readAllBytes(), name, length);
    }
    var loader =
        new ClassLoader(null) {
          Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
          }
        };
    loader.define(classFiles.get(0));
    return Arrays.stream(loader.define(classFiles.get(1)).getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
