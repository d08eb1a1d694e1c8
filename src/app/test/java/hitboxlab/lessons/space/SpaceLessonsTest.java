package hitboxlab.lessons.space;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Sphere;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Lesson;
import hitboxlab.lesson.Script;
import hitboxlab.lesson.Session;
import hitboxlab.lessons.pair.HitMap;
import hitboxlab.testing.Command;
import hitboxlab.testing.Recording;
import hitboxlab.text.Language;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpaceLessonsTest {
  @Test
  void onePresetOverlapsInAllThreeFlatViewsAndIsStillApart() {
    Command shown = Command.run("show", "spheres", "--preset", "three-views");
    assertThat(shown.text()).contains("81.41"); // 47 × √3, against 70
    assertThat(shown.lastLine()).isEqualTo("apart");
    assertThat(texts(new Spheres(), Script.of("three-views")))
        .filteredOn(text -> text.contains("meet"))
        .containsExactly("✓ meet", "✓ meet", "✓ meet");
  }

  @Test
  void oneGapPutsOutItsOwnLampAlone() {
    assertThat(texts(new Boxes(), Script.of("drag").setting("x2=95 y2=50 z2=70")))
        .contains("✓ x", "✓ y", "× z", "× dz = 64 < 50");
    assertThat(Command.run("show", "boxes", "--preset", "stacked").lastLine())
        .isEqualTo("touching");
    assertThat(Command.run("show", "boxes", "--preset", "cross").lastLine())
        .isEqualTo("overlapping");
  }

  @Test
  void leavingZOutHitsAllUpAColumnAndMissesNothing() {
    Camera camera = new Camera(SpaceScene.FLOOR, 260, true);
    HitMap map =
        new SliceMaps(
                new Sphere(80, 55, 20, 20), new Sphere(0, 55, 0, 10), HitTest.PLAIN, true, camera)
            .run(done -> {})
            .get(Facing.FRONT);
    FlatView front = new FlatView(Facing.FRONT, camera);
    assertThat(map.falseHits().contains(front.see(new Vec(107, 55, 110)))).isTrue();
    assertThat(map.falseHits().contains(front.see(new Vec(113, 55, 110)))).isFalse();
    assertThat(map.falseHits().contains(front.see(new Vec(80, 55, 47)))).isFalse();
    assertThat(map.hits().contains(front.see(new Vec(80, 55, 47)))).isTrue();
    assertThat(map.missedHits().isEmpty()).isTrue();
  }

  @Test
  void aSolidOfNoSizeIsRefusedWithTheRange() {
    Command refused = Command.run("show", "boxes", "--set", "d2=0");
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).singleElement().asString().contains("d2", "from 1 to 180");
  }

  private static List<String> texts(Lesson<?> lesson, Script script) {
    Frame frame = Session.after(lesson, script).frame();
    return Recording.of(frame, lesson.spec().words(Language.ENGLISH)).texts();
  }
}
