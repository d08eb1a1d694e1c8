package hitboxlab.lessons.first;

import static java.lang.Math.abs;

import hitboxlab.geometry.Form;
import hitboxlab.geometry.Rect;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Chapter;
import hitboxlab.lesson.Findings;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Mistake;
import hitboxlab.lesson.Outcome;
import hitboxlab.lesson.Spec;
import hitboxlab.lesson.StillLesson;
import hitboxlab.lesson.Task;
import hitboxlab.lessons.pair.Body;
import hitboxlab.lessons.pair.Diagrams;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.lessons.pair.Side;
import hitboxlab.lessons.pair.WrongTest;
import hitboxlab.param.Group;
import hitboxlab.param.SwitchParam;
import hitboxlab.param.Values;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Look;
import hitboxlab.picture.Path;
import java.util.List;

/** Rectangles by centers: the form of the rectangle test that takes a shrink factor. */
public final class RectCenters implements StillLesson {
  private static final String NEAR_MISS = "x1=150 y1=120 w1=160 h1=240 x2=295 y2=180 w2=360 h2=280";
  private static final String CORNERS = "x1=150 y1=70 h1=180 x2=285 y2=225 w2=280 h2=240";

  private static final PairScene<Rect, Rect> SCENE =
      new PairScene<>(
          new Body.RectBody(Side.A),
          new Body.RectBody(Side.B),
          Side.B,
          List.of(
              new WrongTest<>(
                  Mistake.of("no-abs", "drag", ""),
                  (a, b, k) ->
                      near(
                          (a.x() + a.w() / 2) - (b.x() + b.w() / 2),
                          (a.y() + a.h() / 2) - (b.y() + b.h() / 2),
                          a,
                          b,
                          k)),
              new WrongTest<>(
                  Mistake.of("corners", "drag", "x2=320"),
                  (a, b, k) -> near(abs(a.x() - b.x()), abs(a.y() - b.y()), a, b, k))));

  private static final Spec SPEC =
      Spec.lesson("rect-centers", Chapter.FIRST_TESTS)
          .params(SCENE.a().sizes(Side.A.group("rect")))
          .params(SCENE.b().sizes(Side.B.group("rect")))
          .params(PairScene.params())
          .params(SwitchParam.off("characters", Group.SHOW))
          .preset("drag", "x1=100 y1=100 w1=160 h1=240 x2=400 y2=200 w2=360 h2=280")
          .preset("near-miss", NEAR_MISS + " shrink=0.9")
          .preset("characters", "characters=on x1=150 y1=90 h1=180 x2=420 y2=220 w2=280 h2=240")
          .task(Task.of("unfair", "characters", CORNERS, RectCenters::isUnfair))
          .task(
              Task.of(
                  "smallest-factor",
                  "near-miss",
                  "shrink=0.95",
                  (values, frame) -> values.match(NEAR_MISS + " shrink=0.95")))
          .task(Task.of("both-limits", "near-miss", "x2=284 y2=334", RectCenters::isAtBothLimits))
          .mistakes(SCENE.mistakes())
          .symptoms("early", "one-side")
          .build();

  @Override
  public Spec spec() {
    return SPEC;
  }

  @Override
  public Frame show(Values values, Findings findings) {
    return SCENE.show(
        values,
        findings,
        Camera.USUAL_STAGE,
        Form.USUAL,
        "centers",
        (sketch, outcome, camera) -> {
          if (values.isOn("characters")) {
            new RoundCharacter(Path.of(outcome.a(), 1).bounds()).draw(sketch, Ink.A, 1);
            new RoundCharacter(Path.of(outcome.b(), 1).bounds()).draw(sketch, Ink.B, -1);
            if (values.isOn("hitboxes")) {
              sketch.figure(Path.of(outcome.a(), outcome.test().shrink()), Ink.A, Look.HITBOX);
              sketch.figure(Path.of(outcome.b(), outcome.test().shrink()), Ink.B, Look.HITBOX);
            }
          }
          Diagrams.centers(sketch, outcome, camera);
        });
  }

  private static boolean near(double dx, double dy, Rect a, Rect b, double k) {
    return dx < (a.w() / 2 + b.w() / 2) * k && dy < (a.h() / 2 + b.h() / 2) * k;
  }

  private static boolean isUnfair(Values values, Frame frame) {
    Outcome outcome = frame.outcome().orElseThrow();
    RoundCharacter a = new RoundCharacter(Path.of(outcome.a(), 1).bounds());
    RoundCharacter b = new RoundCharacter(Path.of(outcome.b(), 1).bounds());
    return values.isOn("characters") && frame.hit() && a.looksApartFrom(b);
  }

  private static boolean isAtBothLimits(Values values, Frame frame) {
    return values.number("shrink") < 1
        && frame.outcome().orElseThrow().working().comparisons().stream()
            .allMatch(comparison -> comparison.order() == 0);
  }
}
