package hitboxlab.lessons.space;

import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Shape;
import hitboxlab.geometry.Sphere;
import hitboxlab.lesson.Analysis;
import hitboxlab.lesson.Camera;
import hitboxlab.lessons.pair.HitMap;
import hitboxlab.picture.Area;
import hitboxlab.picture.Region.Question;
import hitboxlab.picture.Spot;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * What would happen if B were dragged to each place in a flat view. B keeps its distance from the
 * viewer, so the map is a slice through space.
 *
 * @param mistaken whether to map where leaving z out goes wrong
 */
record SliceMap(FlatView view, Shape a, Shape b, HitTest test, boolean mistaken)
    implements Analysis<HitMap> {
  private static final double CELLS_ACROSS = 110;

  /** Where B is within the slice makes no difference, so a drag there finds the map ready. */
  SliceMap {
    b = SolidBody.centered(b, view.at(Spot.ZERO, Solid.of(b, 1).center()));
  }

  @Override
  public Object kind() {
    return view.facing();
  }

  @Override
  public HitMap run(DoubleConsumer progress) {
    Camera camera = view.camera();
    Area area = new Area(0, 0, camera.width(), camera.height()).grown(camera.width() / 5);
    // A disc has no corners for a coarser grid to cut off.
    boolean isDisc = !mistaken && a instanceof Sphere && b instanceof Sphere;
    double cell = camera.width() / CELLS_ACROSS * (isDisc ? 2 : 1);
    Vec level = Solid.of(b, 1).center();
    Function<Spot, Shape> moved = spot -> SolidBody.centered(b, view.at(spot, level));
    Question truth = (x, y) -> test.hits(a, moved.apply(new Spot(x, y)));
    Question wrong = (x, y) -> SpaceScene.hitsWithoutZ(a, moved.apply(new Spot(x, y)), test);
    return mistaken
        ? HitMap.trace(area, cell, truth, Optional.of(wrong), progress)
        : HitMap.trace(area.shared(reach().grown(cell)), cell, truth, Optional.empty(), progress);
  }

  /** No true hit lies outside this. */
  private Area reach() {
    Solid fixed = Solid.of(a, test.shrink());
    Vec both = fixed.half().plus(Solid.of(b, test.shrink()).half());
    return Area.between(view.see(fixed.center().minus(both)), view.see(fixed.center().plus(both)));
  }
}
