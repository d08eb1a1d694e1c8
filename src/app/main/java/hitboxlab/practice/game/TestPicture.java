package hitboxlab.practice.game;

import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Point;
import hitboxlab.geometry.Segment;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Chapter;
import hitboxlab.lesson.Code;
import hitboxlab.lesson.Findings;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Handle;
import hitboxlab.lesson.Spec;
import hitboxlab.lesson.StillLesson;
import hitboxlab.lesson.View;
import hitboxlab.param.Group;
import hitboxlab.param.NumberParam;
import hitboxlab.param.Values;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Path;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.review.result.Judgment;
import hitboxlab.review.result.TestScene;
import hitboxlab.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The picture of one hit test: its two shapes over its map. It is a lesson whose two values say how
 * far shape A has been moved, so it is dragged and drawn as any lesson is.
 */
public final class TestPicture implements StillLesson {
  private static final String ACROSS = "dx";
  private static final String DOWN = "dy";
  private static final double FARTHEST = 50_000;
  private static final Spec SPEC =
      Spec.lesson("check-my-game", Chapter.GOING_FURTHER)
          .params(move(ACROSS), move(DOWN))
          .preset("start", "")
          .build();

  private final TestScene scene;
  private final Judgment judgment;
  private final TestStage stage;

  public TestPicture(TestScene scene, Judgment judgment) {
    this.scene = scene;
    this.judgment = judgment;
    this.stage = TestStage.around(scene);
  }

  private static NumberParam move(String key) {
    return NumberParam.of(key, Group.POSITIONS, -FARTHEST, FARTHEST).startingAt(0);
  }

  @Override
  public Spec spec() {
    return SPEC;
  }

  /** What the picture and the code say with shape A where these values put it. */
  public TestReadout readout(Values values) {
    Spot move = move(values);
    return TestReadout.of(scene, judgment, move.x(), move.y());
  }

  @Override
  public Frame show(Values values, Findings findings) {
    Sketch sketch = new Sketch();
    Spot move = move(values);
    Shape a = scene.a(move.x(), move.y());
    Text name = Text.verbatim(scene.nameOfA());
    Text mover = a instanceof Point ? name : Text.of("legend.mover", name);
    List<Frame.Key> legend =
        findings
            .of(new TestMap.Survey(scene, stage, judgment == Judgment.WRONG))
            .map(map -> map.draw(sketch, mover))
            .orElse(List.of());
    Path outlineOfA = stage.outline(a);
    Path outlineOfB = stage.outline(scene.b());
    boolean above = middle(outlineOfA).y() <= middle(outlineOfB).y();
    draw(sketch, scene.b(), scene.nameOfB(), Ink.B, above ? Spot.DOWN : Spot.UP);
    draw(sketch, a, scene.nameOfA(), Ink.A, above ? Spot.UP : Spot.DOWN);
    if (hasInside(a) && hasInside(scene.b()) && HitTest.PLAIN.hits(a, scene.b())) {
      sketch.add(new Mark.Hatch(List.of(outlineOfA, outlineOfB), Ink.HIT, -1, Look.THIN));
    }
    sketch.dot(middle(outlineOfA), Ink.A);
    Camera camera = new Camera(stage.area(), stage.area().w(), stage.magnification() == 1);
    Handle handle = Handle.body(ACROSS, DOWN, Ink.A, grabArea(a, camera), values);
    View view = View.whole(camera, sketch.marks(), List.of(handle));
    return new Frame(List.of(view), Optional.empty(), new Code("", Set.of(), Map.of()), legend);
  }

  private Spot move(Values values) {
    return stage.inGame(new Spot(values.number(ACROSS), values.number(DOWN)));
  }

  private void draw(Sketch sketch, Shape shape, String name, Ink ink, Spot side) {
    Path outline = stage.outline(shape);
    Area box = outline.bounds();
    if (shape instanceof Point) {
      sketch.add(new Mark.Dot(box.center(), ink, 6));
    } else {
      sketch.figure(outline, ink, shape instanceof Segment ? Look.LINE : Look.SOLID);
    }
    double out = shape instanceof Segment ? 0 : box.h() / 2;
    sketch.label(box.center().plus(side.times(out)), side, Text.verbatim(name), ink);
  }

  /** A point, a segment or a small shape is given room to be grabbed by. */
  private Path grabArea(Shape shape, Camera camera) {
    Area box = stage.outline(shape).bounds();
    double least = 30 * camera.unit();
    return Path.box(Area.around(box.center(), Math.max(least, box.w()), Math.max(least, box.h())));
  }

  private static boolean hasInside(Shape shape) {
    return !(shape instanceof Point || shape instanceof Segment);
  }

  private static Spot middle(Path outline) {
    return outline.bounds().center();
  }
}
