package hitboxlab.lessons.games;

import hitboxlab.geometry.Circle;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Role;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Chapter;
import hitboxlab.lesson.Code;
import hitboxlab.lesson.Findings;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Input;
import hitboxlab.lesson.Lesson;
import hitboxlab.lesson.Mistake;
import hitboxlab.lesson.Outcome;
import hitboxlab.lesson.Script;
import hitboxlab.lesson.Spec;
import hitboxlab.lesson.Task;
import hitboxlab.lesson.View;
import hitboxlab.lessons.games.PongCourt.End;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.lessons.pair.Shrunk;
import hitboxlab.param.ChoiceParam;
import hitboxlab.param.Group;
import hitboxlab.param.NumberParam;
import hitboxlab.param.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Pong: finding the hit is half the work, and the other half is what the game does about it. */
public final class Pong implements Lesson<PongGame> {
  private static final Group PLAYERS = Group.of("players", Role.PLAIN);
  private static final Group BALL = Group.of("ball", Role.A);
  private static final Group PADDLES = Group.of("paddles", Role.B);

  private static final Script SHUDDER = serve("mistake=reverse", 240, 128);
  private static final Spec SPEC =
      Spec.lesson("pong", Chapter.IN_GAMES)
          .params(
              ChoiceParam.of(End.LEFT.key, PLAYERS, "player", "computer"),
              ChoiceParam.of(End.RIGHT.key, PLAYERS, "computer", "player"),
              NumberParam.of("r1", BALL, 6, 40),
              NumberParam.of("speed", BALL, 1, 20),
              NumberParam.of("w2", PADDLES, 6, 60),
              NumberParam.of("h2", PADDLES, 30, 200),
              NumberParam.of("computer-speed", PADDLES, 1, 16),
              PairScene.SHRINK,
              Camera.VIRTUAL_WIDTH,
              Arcade.HITBOXES)
          .preset("play", "r1=16 speed=5 w2=28 h2=90 computer-speed=3")
          .preset("two-players", "right=player")
          .preset("watch", "left=computer computer-speed=5")
          .preset("fast", "r1=10 speed=11 w2=16 computer-speed=8")
          .task(task("corner", "speed=3", serve("speed=3", 222, 153), "corners"))
          .task(task("thin-air", "", serve("shrink=1.2", 175, 107), "thin-air"))
          .task(
              new Task(
                  "shudder",
                  Script.of("play").setting("speed=3 mistake=reverse"),
                  SHUDDER,
                  (values, frame) ->
                      values.is(Mistake.KEY, "reverse") && frame.fact("shudders") > 0))
          .mistakes(
              List.of(
                  new Mistake("reverse", "", SHUDDER),
                  new Mistake("wrong-axis", "", serve("mistake=wrong-axis", 175, 116))))
          .symptoms("shudder", "no-bounce")
          .build();

  @Override
  public Spec spec() {
    return SPEC;
  }

  @Override
  public PongGame start(Values values, long seed) {
    return PongGame.ready(seed);
  }

  @Override
  public PongGame step(PongGame game, Values values, Input input) {
    return game.step(values, input);
  }

  @Override
  public Frame show(PongGame game, Values values, Findings findings) {
    PongCourt court = PongCourt.of(values);
    Circle ball = court.ball(game.ball().at());
    Rect paddle = game.paddleNear(game.ball(), court);
    Outcome outcome = Shrunk.outcome(ball, paddle, court.test());
    Code code = Shrunk.code(Arcade.listing(values), ball, paddle, court.test());
    Map<String, Double> facts = new HashMap<>(game.tally().facts());

    facts.put("right-score", (double) game.right().score());
    View view =
        View.whole(
            Camera.over(Camera.USUAL_STAGE, values),
            PongPicture.of(game, values, outcome),
            List.of());
    return new Frame(List.of(view), Optional.of(outcome), code, List.of(), facts);
  }

  /** The first serve, which is always the same, with the left paddle waiting at some height. */
  private static Script serve(String settings, double y, int steps) {
    return Script.of("play").setting(settings).clicking(100, y).running(steps);
  }

  private static Task task(String id, String settings, Script solution, String fact) {
    return new Task(
        id, Script.of("play").setting(settings), solution, (values, frame) -> frame.fact(fact) > 0);
  }
}
