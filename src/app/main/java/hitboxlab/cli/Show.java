package hitboxlab.cli;

import hitboxlab.lesson.Lesson;
import hitboxlab.lesson.Mistake;
import hitboxlab.lesson.Outcome;
import hitboxlab.lesson.Script;
import hitboxlab.lesson.Session;
import hitboxlab.lesson.Spec;
import hitboxlab.text.BadInput;
import hitboxlab.text.NumberReader;
import hitboxlab.text.Text;
import hitboxlab.text.Words;
import hitboxlab.text.WorkingText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a scene's working and then its verdict. */
final class Show implements Action {
  private static final double MOST_STEPS = 1_000_000;
  private static final double FARTHEST_CLICK = 1e9;

  @Parameters(paramLabel = "ID")
  String id = "";

  @Mixin SceneOptions scene = new SceneOptions();

  @Option(names = "--click")
  List<String> clicks = new ArrayList<>();

  @Option(names = "--steps")
  String steps = "0";

  @Override
  public int run(Context context) {
    Lesson<?> lesson = context.catalog().lesson(id);
    Spec spec = lesson.spec();
    Script script = scene.script(spec);
    for (String click : clicks) {
      script = withClick(script, click);
    }
    Session session = Session.after(lesson, script.running(readSteps()));
    Words words = spec.words(context.words().language());
    Optional<Outcome> outcome = session.frame().outcome();
    outcome.ifPresent(o -> context.print(o.working(), words));
    outcome
        .flatMap(Outcome::mistaken)
        .map(hit -> Text.of(hit ? "verdict.hit" : "verdict.miss"))
        .ifPresent(
            answer -> {
              Text name = Text.of("mistake." + session.values().choice(Mistake.KEY));
              context.terminal().print(words.say("show.mistake", name, answer));
            });
    context
        .terminal()
        .print(outcome.map(o -> WorkingText.word(o.working().verdict())).orElse("none"));
    return Cli.DONE;
  }

  private int readSteps() {
    try {
      double count = NumberReader.read(steps);
      if (count < 0 || count > MOST_STEPS || count != Math.rint(count)) {
        throw new BadInput("error.whole", BadInput.quote(steps), 0, MOST_STEPS);
      }
      return (int) count;
    } catch (BadInput e) {
      throw e.at("--steps");
    }
  }

  private static Script withClick(Script script, String typed) {
    try {
      String[] parts = NumberReader.plain(typed).split(",", -1);
      if (parts.length != 2) {
        throw new BadInput("error.click", BadInput.quote(typed));
      }
      double x = NumberReader.read(parts[0]);
      double y = NumberReader.read(parts[1]);
      if (Math.max(Math.abs(x), Math.abs(y)) > FARTHEST_CLICK) {
        throw new BadInput("error.range", BadInput.quote(typed), -FARTHEST_CLICK, FARTHEST_CLICK);
      }
      return script.clicking(x, y);
    } catch (BadInput e) {
      throw e.at("--click");
    }
  }
}
