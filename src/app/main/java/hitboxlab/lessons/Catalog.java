package hitboxlab.lessons;

import hitboxlab.lesson.Lesson;
import hitboxlab.lessons.first.CircleRect;
import hitboxlab.lessons.first.Circles;
import hitboxlab.lessons.first.Points;
import hitboxlab.lessons.first.RectCenters;
import hitboxlab.lessons.first.RectEdges;
import hitboxlab.lessons.first.VirtualScreens;
import hitboxlab.lessons.further.crowd.Crowd;
import hitboxlab.lessons.further.pushout.PushOut;
import hitboxlab.lessons.further.sandbox.AnyTwoShapes;
import hitboxlab.lessons.further.touching.Touching;
import hitboxlab.lessons.further.tunneling.Tunneling;
import hitboxlab.lessons.games.Bird;
import hitboxlab.lessons.games.CardDrop;
import hitboxlab.lessons.games.Pong;
import hitboxlab.lessons.games.Tiles;
import hitboxlab.lessons.shapes.Polygons;
import hitboxlab.lessons.shapes.RotatedShapes;
import hitboxlab.lessons.shapes.Segments;
import hitboxlab.lessons.space.Boxes;
import hitboxlab.lessons.space.Spheres;
import hitboxlab.lessons.sprites.OwnSprite;
import hitboxlab.lessons.sprites.Shrink;
import hitboxlab.lessons.sprites.SpriteBox;
import hitboxlab.lessons.sprites.StandIn;
import hitboxlab.text.BadInput;
import java.util.List;

/** The lessons, in the order of the course. */
public record Catalog(List<Lesson<?>> lessons) {
  public static Catalog course() {
    return new Catalog(
        List.of(
            new Points(),
            new Circles(),
            new RectEdges(),
            new RectCenters(),
            new CircleRect(),
            new VirtualScreens(),
            new SpriteBox(),
            new StandIn(),
            new Shrink(),
            new OwnSprite(),
            new CardDrop(),
            new Tiles(),
            new Pong(),
            new Bird(),
            new Spheres(),
            new Boxes(),
            new Segments(),
            new Polygons(),
            new RotatedShapes(),
            new Tunneling(),
            new PushOut(),
            new Crowd(),
            new Touching(),
            new AnyTwoShapes()));
  }

  public Lesson<?> lesson(String id) {
    for (Lesson<?> lesson : lessons) {
      if (lesson.spec().id().equals(id)) {
        return lesson;
      }
    }
    List<String> ids = lessons.stream().map(lesson -> lesson.spec().id()).toList();
    throw new BadInput("error.lesson", BadInput.quote(id), String.join(", ", ids));
  }

  /** A lesson's place in the course, from 1. */
  public int number(Lesson<?> lesson) {
    return lessons.indexOf(lesson) + 1;
  }
}
