package hitboxlab.practice.game;

import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Analysis;
import hitboxlab.lesson.Frame;
import hitboxlab.lessons.pair.HitMap;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Region;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.review.result.TestScene;
import hitboxlab.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * A map of the places for shape A's center. A wrong test's shows where it disagrees with the
 * shapes. Any other's shows where the code says "hit", because a margin is no mistake.
 */
record TestMap(HitMap places, boolean showsFaults) {
  private static final double CELLS_DOWN = 50;

  /** Draws the map, and returns its legend. */
  List<Frame.Key> draw(Sketch sketch, Text mover) {
    if (showsFaults) {
      return places.draw(sketch, false, mover);
    }
    sketch.figure(places.hits(), Ink.REGION, Look.WASH);
    return List.of(new Frame.Key(Ink.REGION, 0, Text.of("game.legend.hit", mover)));
  }

  /** Makes the map. */
  record Survey(TestScene scene, TestStage stage, boolean showsFaults)
      implements Analysis<TestMap> {
    @Override
    public TestMap run(DoubleConsumer progress) {
      Spot start = stage.outline(scene.a(0, 0)).bounds().center();
      Shape b = scene.b();
      Region.Question said =
          (x, y) -> {
            Spot move = stage.inGame(new Spot(x, y).minus(start));
            return scene.saysHit(move.x(), move.y());
          };
      Region.Question drawn =
          (x, y) -> {
            Spot move = stage.inGame(new Spot(x, y).minus(start));
            return HitTest.PLAIN.hits(scene.a(move.x(), move.y()), b);
          };
      // The margin covers the sides of a canvas whose proportions differ from the stage's.
      Area shown = stage.area();
      Area area = Area.around(shown.center(), shown.w() * 2, shown.h() * 1.6);
      double cell = shown.h() / CELLS_DOWN;
      return new TestMap(
          showsFaults
              ? HitMap.trace(area, cell, drawn, Optional.of(said), progress)
              : HitMap.of(Region.trace(area, cell, said, progress)),
          showsFaults);
    }
  }
}
