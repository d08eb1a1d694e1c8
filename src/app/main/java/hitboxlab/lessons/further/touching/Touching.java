package hitboxlab.lessons.further.touching;

import hitboxlab.geometry.Form;
import hitboxlab.geometry.HitTest;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Role;
import hitboxlab.geometry.Verdict;
import hitboxlab.lesson.Camera;
import hitboxlab.lesson.Chapter;
import hitboxlab.lesson.Code;
import hitboxlab.lesson.Findings;
import hitboxlab.lesson.Frame;
import hitboxlab.lesson.Outcome;
import hitboxlab.lesson.Spec;
import hitboxlab.lesson.StillLesson;
import hitboxlab.lesson.Task;
import hitboxlab.lesson.View;
import hitboxlab.lessons.pair.Inputs;
import hitboxlab.lessons.pair.PairScene;
import hitboxlab.lessons.pair.Side;
import hitboxlab.lessons.shapes.ShapeScene;
import hitboxlab.param.ChoiceParam;
import hitboxlab.param.Group;
import hitboxlab.param.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Does touching count? First {@code <} against {@code <=}, and then what rounding does to both. */
public final class Touching implements StillLesson {
  private static final ChoiceParam PART =
      ChoiceParam.of("part", Group.of("part", Role.PLAIN), "tiles", "decimals");
  private static final ChoiceParam FORM = ChoiceParam.of("form", Group.TEST, "edges", "centers");

  private static final int AROUND_THE_GAP = 5;

  private static final Spec SPEC =
      Spec.lesson("touching", Chapter.GOING_FURTHER)
          .params(PART, ShapeScene.TOUCHING, FORM, PairScene.SHRINK)
          .params(TileFloor.params(values -> !isDecimal(values)))
          .params(NumberLine.params(Touching::isDecimal))
          .params(Camera.VIRTUAL_WIDTH)
          .preset("tiles", "x1=210 y1=170 w1=100 h1=100 x2=250 y2=270 w2=100 h2=100")
          .preset("corner", "x1=350 touching-counts=on")
          .preset("decimals", "part=decimals")
          .task(Task.of("most-tiles", "tiles", "x1=350 y1=270 touching-counts=on", Touching::snug))
          .task(
              Task.of(
                  "crack",
                  "decimals",
                  "size1=0.7 start2=0.8",
                  (v, frame) -> touchesAs(v, frame, (edges, centers) -> edges.gap() > 0)))
          .task(
              Task.of(
                  "agree",
                  "decimals",
                  "start1=0.25 size1=0.25 start2=0.5 size2=0.5",
                  (v, frame) ->
                      touchesAs(v, frame, (edges, centers) -> edges.isTie() && centers.isTie())))
          .symptoms("floor", "sometimes")
          .build();

  @Override
  public Spec spec() {
    return SPEC;
  }

  @Override
  public Frame show(Values values, Findings findings) {
    boolean decimal = isDecimal(values);
    Rect a = decimal ? NumberLine.box(Side.A, values) : TileFloor.A.shape(values);
    Rect b = decimal ? NumberLine.box(Side.B, values) : TileFloor.B.shape(values);
    HitTest test = ShapeScene.test(values);
    Form form = values.is(FORM.key(), "edges") ? Form.EDGES : Form.USUAL;
    Outcome outcome = new Outcome(a, b, test, test.explain(a, b, form), Optional.empty());
    View view = decimal ? NumberLine.view(outcome, values) : TileFloor.view(outcome, values);
    Code code = new Code(values.get(FORM), Code.flags(outcome), Inputs.of(outcome));
    return new Frame(List.of(view), Optional.of(outcome), code, List.of());
  }

  private static boolean isDecimal(Values values) {
    return values.is(PART.key(), "decimals");
  }

  private static boolean snug(Values values, Frame frame) {
    Outcome outcome = frame.outcome().orElseThrow();
    return !isDecimal(values)
        && TileFloor.hits(outcome, outcome.test()) >= AROUND_THE_GAP
        && TileFloor.hits(outcome, outcome.test().countingTouch(false)) == 0;
  }

  /** Whether the decimals touch exactly, and the two forms in doubles make this of it. */
  private static boolean touchesAs(Values values, Frame frame, BiPredicate<Seam, Seam> forms) {
    Outcome outcome = frame.outcome().orElseThrow();
    return isDecimal(values)
        && frame.is(Verdict.TOUCHING)
        && forms.test(Seam.byEdges(outcome), Seam.byCenters(outcome));
  }
}
