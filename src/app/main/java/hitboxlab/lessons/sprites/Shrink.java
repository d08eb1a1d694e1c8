package hitboxlab.lessons.sprites;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Role;
import hitboxlab.geometry.Shape;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Chapter;
import hitboxlab.lesson.Code;
import hitboxlab.lesson.Findings;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Handle;
import hitboxlab.lesson.Outcome;
import hitboxlab.lesson.Script;
import hitboxlab.lesson.Spec;
import hitboxlab.lesson.StillLesson;
import hitboxlab.lesson.Task;
import hitboxlab.lesson.View;
import hitboxlab.lessons.pair.Body;
import hitboxlab.lessons.pair.Diagrams;
import hitboxlab.lessons.pair.HitMap;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.lessons.pair.Shrunk;
import hitboxlab.lessons.pair.Side;
import hitboxlab.param.ChoiceParam;
import hitboxlab.param.Group;
import hitboxlab.param.NumberParam;
import hitboxlab.param.SwitchParam;
import hitboxlab.param.Values;
import hitboxlab.picture.Area;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Path;
import hitboxlab.picture.Sketch;
import hitboxlab.picture.Spot;
import hitboxlab.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How much to shrink: false and missed hits against the factor, measured from the pixels. */
public final class Shrink implements StillLesson {
  private static final Body.RectBody A = new Body.RectBody(Side.A);
  private static final Body.RectBody B = new Body.RectBody(Side.B);
  private static final Group CIRCLES = Group.of("circles", Role.PLAIN).onlyWhen(Shrink::isRound);
  private static final String WALL = "pictures=wall hitbox=boxes w1=360 w2=10 shrink=0.9";

  /** Facts: the most accurate factor, and the largest with few false hits. */
  private static final String BEST = "best";

  private static final String LENIENT = "lenient";
  private static final double FEW = 0.03;

  private static final Spec SPEC =
      Spec.lesson("shrink", Chapter.SPRITES)
          .params(
              PairScene.SHRINK,
              ChoiceParam.of("hitbox", Group.TEST, "boxes", "circles"),
              NumberParam.of("r1", CIRCLES, 1, 300),
              NumberParam.of("r2", CIRCLES, 1, 300),
              ChoiceParam.of("pictures", Group.SHOW, "characters", "wall"),
              SwitchParam.on("map", Group.SHOW),
              SwitchParam.off("best", Group.SHOW))
          .params(sizes(Side.A))
          .params(sizes(Side.B))
          .params(Side.A.position())
          .params(Side.B.position())
          .params(Camera.VIRTUAL_WIDTH)
          .preset("boxes", "x1=240 y1=150 w1=280 h1=180 r1=140 x2=490 y2=285 w2=140 h2=200 r2=100")
          .preset("circles", "hitbox=circles x2=495 y2=255")
          .preset("cost", WALL + " x1=220 y1=190 h1=120 r1=180 x2=570 y2=298 h2=40 r2=20")
          .task(Task.of("accurate", "boxes", "shrink=0.83", (v, f) -> isAt(v, f, BEST, 0.015)))
          .task(
              new Task(
                  "lenient",
                  Script.of("boxes").setting("best=on"),
                  Script.of("boxes").setting("best=on shrink=0.73"),
                  (v, f) -> isAt(v, f, LENIENT, 0.005)))
          .task(Task.of("cost", "cost", "x2=561", Shrink::hitsAtTheEdge))
          .symptoms("unfair", "graze")
          .build();

  @Override
  public Spec spec() {
    return SPEC;
  }

  @Override
  public Frame show(Values values, Findings findings) {
    boolean round = isRound(values);
    double k = values.number(PairScene.SHRINK.key());
    Area a = Path.of(A.shape(values), 1).bounds();
    Area b = Path.of(B.shape(values), 1).bounds();
    Couple couple = couple(values);
    Optional<Couple.Survey> survey = findings.latest(couple);
    Optional<Couple.Errors> errors =
        survey.flatMap(known -> findings.latest(new Couple.AtFactor(known, round, k)));
    Outcome outcome = Shrunk.outcome(hitbox(A, values), hitbox(B, values), Shrunk.test(values));

    Sketch sketch = new Sketch();
    List<Frame.Key> legend =
        errors
            .filter(known -> values.isOn("map"))
            .map(known -> moved(known.map(), a.center()))
            .map(map -> map.draw(sketch, false, Text.of("legend.mover", Side.B.name())))
            .orElse(List.of());
    sketch.add(couple.art(Side.A).in(a));
    sketch.add(couple.art(Side.B).in(b));
    Camera camera = Camera.over(Camera.USUAL_STAGE, values);
    measure(sketch, outcome, camera);
    Spot apart = b.center().minus(a.center());
    survey
        .map(known -> known.pixelsMeet(apart.x(), apart.y()))
        .map(meet -> Shares.lamp(b.center().plus(0, b.h() / 2), meet, outcome.working().hit()))
        .ifPresent(sketch::add);

    Optional<Couple.Curve> curve = survey.map(known -> known.curve(round));
    Map<String, Double> facts =
        curve
            .map(c -> Map.of(BEST, c.mostAccurate(), LENIENT, c.largestWithFalseUnder(FEW)))
            .orElse(Map.of());
    boolean found = k != 1 && Math.abs(k - facts.getOrDefault(BEST, 0.0)) < 0.025;
    List<Handle> handles =
        List.of(
            Handle.body("x2", "y2", Ink.B, Path.box(b), values),
            Handle.body("x1", "y1", Ink.A, Path.box(a), values));
    List<View> views =
        List.of(
            Panes.scene(camera, sketch.marks(), handles),
            ShrinkCharts.plot(curve, k, found || values.isOn("best")),
            ShrinkCharts.table(errors, round));
    Code code = Shrunk.code(values.choice("hitbox"), outcome.a(), outcome.b(), outcome.test());
    return new Frame(views, Optional.of(outcome), code, legend, facts);
  }

  private static List<NumberParam> sizes(Side side) {
    Group group = side.group("picture");
    return List.of(
        NumberParam.of(side.key("w"), group, 4, 400), NumberParam.of(side.key("h"), group, 4, 400));
  }

  private static boolean isRound(Values values) {
    return values.is("hitbox", "circles");
  }

  private static Couple couple(Values v) {
    return new Couple(
        v.is("pictures", "wall"),
        new Spot(v.number("w1"), v.number("h1")),
        new Spot(v.number("w2"), v.number("h2")),
        v.number("r1") + v.number("r2"));
  }

  private static Shape hitbox(Body.RectBody body, Values values) {
    Rect box = body.shape(values);
    double r = values.number(body.side().key("r"));
    return isRound(values) ? new Circle(box.x() + box.w() / 2, box.y() + box.h() / 2, r) : box;
  }

  private static HitMap moved(HitMap map, Spot by) {
    return new HitMap(
        map.hits(), map.falseHits().mapped(by::plus), map.missedHits().mapped(by::plus));
  }

  private static void measure(Sketch sketch, Outcome outcome, Camera camera) {
    double k = outcome.test().shrink();
    List<Path> hitboxes = List.of(Path.of(outcome.a(), k), Path.of(outcome.b(), k));
    sketch.figure(Path.of(outcome.a(), 1), Ink.A, Look.GUIDE);
    sketch.figure(Path.of(outcome.b(), 1), Ink.B, Look.GUIDE);
    sketch.figure(hitboxes.get(0), Ink.A, Look.HITBOX);
    sketch.figure(hitboxes.get(1), Ink.B, Look.HITBOX);
    sketch.add(new Mark.Hatch(hitboxes, Ink.HIT, -1, Look.THIN));
    Camera spacing = Panes.spacing(camera);
    if (outcome.a() instanceof Circle) {
      Spot a = PairScene.center(outcome.a());
      Spot b = PairScene.center(outcome.b());
      Diagrams.distance(sketch, a, b, outcome.working(), spacing);
      sketch.dot(a, Ink.A);
      sketch.dot(b, Ink.B);
    } else {
      Diagrams.centers(sketch, outcome, spacing);
    }
  }

  private static boolean isAt(Values values, Frame frame, String fact, double slack) {
    return values.match("pictures=characters hitbox=boxes")
        && Math.abs(values.number("shrink") - frame.fact(fact)) < slack;
  }

  private static boolean hitsAtTheEdge(Values values, Frame frame) {
    return values.match(WALL)
        && frame.hit()
        && Diagrams.value(frame.outcome().orElseThrow().working(), "dx") >= 166;
  }
}
