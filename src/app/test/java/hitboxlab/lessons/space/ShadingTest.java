package hitboxlab.lessons.space;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Box;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Path;
import hitboxlab.picture.Spot;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the painting to a ray tracer that knows only which points are inside each solid. */
class ShadingTest {
  private static final double MARGIN = 1.5;

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, false"})
  void theSolidPaintedLastIsTheOneThatALineOfSightMeetsFirst(boolean roundA, boolean roundB) {
    Random random = new Random(15);
    int[] seen = new int[2];
    for (int scene = 0; scene < 60; scene++) {
      Eye eye = Eye.of(random.nextInt(-180, 180), random.nextInt(0, 91), Spot.ZERO);
      Solid a = solid(roundA, random);
      Solid b = solid(roundB, random);
      List<Shading.Patch> patches = new Shading(a, b, eye).patches(true);
      for (int ray = 0; ray < 40; ray++) {
        Vec through = position(random).plus(new Vec(0.3, 0.2, 0.1));
        double nearA = entry(a, eye, through, -MARGIN);
        double nearB = entry(b, eye, through, -MARGIN);
        boolean isA = nearA < entry(b, eye, through, MARGIN);
        if (isA || nearB < entry(a, eye, through, MARGIN)) {
          seen[isA ? 0 : 1]++;
          assertThat(painted(patches, eye.see(through)))
              .as("%s and %s from %s through %s", a, b, eye, through)
              .contains(isA ? Ink.A : Ink.B);
        }
      }
    }
    assertThat(Math.min(seen[0], seen[1])).isGreaterThan(400);
  }

  @Test
  void whatIsUnderTheFloorIsLeftOutOfTheSolidPainting() {
    Eye eye = Eye.of(0, 5, Spot.ZERO);
    Shading shading =
        new Shading(new Ball(new Vec(130, 70, 0), 40), new Ball(new Vec(0, 0, 90), 5), eye);
    Spot sunk = eye.see(new Vec(130, 70, -30));
    assertThat(painted(shading.patches(true), sunk)).contains(Ink.A);
    assertThat(painted(shading.patches(false), sunk)).isEmpty();
    assertThat(painted(shading.patches(false), eye.see(new Vec(130, 70, 30)))).contains(Ink.A);
  }

  @Test
  void ofTwoBallsWithOneCenterTheLargerShows() {
    Vec center = new Vec(100, 50, 60);
    Eye eye = Eye.of(30, 30, Spot.ZERO);
    for (int r : List.of(10, 50)) {
      Shading shading = new Shading(new Ball(center, 30), new Ball(center, r), eye);
      assertThat(painted(shading.patches(false), eye.see(center))).contains(r < 30 ? Ink.A : Ink.B);
    }
  }

  @Test
  void theHatchedOutlineCoversTheSharedSpaceAndNotWhatOnlyLooksShared() {
    Eye eye = Eye.of(0, 0, Spot.ZERO);
    Solid wall = Solid.of(new Box(0, 0, 0, 260, 40, 120), 1);
    // 32 in front of the wall, a ball of 40 cuts a circle of 24 out of it.
    Path overlap = new Shading(new Ball(new Vec(130, 72, 45), 40), wall, eye).overlap().path();
    assertThat(overlap.contains(eye.see(new Vec(152, 40, 46)))).isTrue();
    assertThat(overlap.contains(eye.see(new Vec(156, 40, 46)))).isFalse();
  }

  private static Optional<Ink> painted(List<Shading.Patch> patches, Spot spot) {
    return patches.stream()
        .filter(patch -> patch.path().contains(spot))
        .map(Shading.Patch::ink)
        .reduce((under, over) -> over);
  }

  /** How far from the eye a line of sight enters the solid, grown by a margin. */
  private static double entry(Solid solid, Eye eye, Vec through, double margin) {
    Vec sight = through.minus(eye.position()).unit();
    Vec half = solid.half().plus(new Vec(margin, margin, margin));
    for (int far = 660; far < 940; far++) {
      Vec at = eye.position().plus(sight.times(far)).minus(solid.center());
      boolean inBox =
          Math.abs(at.x()) < half.x() && Math.abs(at.y()) < half.y() && Math.abs(at.z()) < half.z();
      if (inBox && (solid instanceof Block || at.length() < half.x())) {
        return far;
      }
    }
    return Double.POSITIVE_INFINITY;
  }

  private static Solid solid(boolean round, Random random) {
    return round
        ? new Ball(position(random), random.nextInt(15, 50))
        : new Block(
            position(random),
            new Vec(random.nextInt(8, 45), random.nextInt(8, 45), random.nextInt(8, 45)));
  }

  private static Vec position(Random random) {
    return new Vec(random.nextInt(100, 160), random.nextInt(40, 100), random.nextInt(15, 75));
  }
}
