package hitboxlab.lessons.space;

import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Analysis;
import hitboxlab.lesson.Camera;
import hitboxlab.lessons.pair.HitMap;
import hitboxlab.picture.Area;
import hitboxlab.picture.Region.Question;
import hitboxlab.picture.Spot;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * For each flat view, what would happen if B were dragged to each place in it. B keeps its distance
 * from the viewer, so each map is a slice through space.
 *
 * @param mistaken whether to map where leaving z out goes wrong
 */
record SliceMaps(Shape a, Shape b, HitTest test, boolean mistaken, Camera camera)
    implements Analysis<Map<Facing, HitMap>> {
  private static final double CELLS_ACROSS = 110;

  @Override
  public Map<Facing, HitMap> run(DoubleConsumer progress) {
    Area area = new Area(0, 0, camera.width(), camera.height()).grown(camera.width() / 5);
    Vec level = Solid.of(b, 1).center();
    Map<Facing, HitMap> maps = new EnumMap<>(Facing.class);
    for (Facing facing : Facing.values()) {
      FlatView view = new FlatView(facing, camera);
      Function<Spot, Shape> moved = spot -> SolidBody.centered(b, view.at(spot, level));
      Question truth = (x, y) -> test.hits(a, moved.apply(new Spot(x, y)));
      Question wrong = (x, y) -> SpaceScene.hitsWithoutZ(a, moved.apply(new Spot(x, y)), test);
      int before = maps.size();
      maps.put(
          facing,
          HitMap.trace(
              mistaken ? area : area.shared(reach(view)),
              camera.width() / CELLS_ACROSS,
              truth,
              mistaken ? Optional.of(wrong) : Optional.empty(),
              done -> progress.accept((before + done) / 3)));
    }
    return maps;
  }

  /** A drag changes the maps in every frame, so places where no hit can be are not asked about. */
  private Area reach(FlatView view) {
    Solid fixed = Solid.of(a, test.shrink());
    Vec both = fixed.half().plus(Solid.of(b, test.shrink()).half());
    return Area.between(view.see(fixed.center().minus(both)), view.see(fixed.center().plus(both)))
        .grown(camera.width() / CELLS_ACROSS);
  }
}
