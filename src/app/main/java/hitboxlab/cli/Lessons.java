package hitboxlab.cli;

import hitboxlab.lesson.Lesson;
import hitboxlab.lesson.Preset;
import hitboxlab.lesson.Spec;
import hitboxlab.param.Param;
import hitboxlab.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** Lists the lessons, or one lesson's parameters and presets. */
final class Lessons implements Action {
  @Parameters(paramLabel = "ID", arity = "0..1")
  @Nullable String id;

  @Override
  public int run(Context context) {
    if (id == null) {
      list(context);
    } else {
      describe(context.catalog().lesson(id).spec(), context);
    }
    return Cli.DONE;
  }

  private static void list(Context context) {
    Table table = new Table();
    for (Lesson<?> lesson : context.catalog().lessons()) {
      Words words = lesson.spec().words(context.words().language());
      table.add(lesson.spec().id(), words.say("title"), words.say("question"));
    }
    table.printTo(context.terminal());
  }

  private static void describe(Spec spec, Context context) {
    Words words = spec.words(context.words().language());
    Terminal terminal = context.terminal();
    terminal.print(spec.id() + "  " + words.say("title"));
    terminal.print("");
    terminal.print(words.say("lessons.params"));
    Table params = new Table();
    for (Param<?> param : spec.params()) {
      String start = param.write(spec.start().values());
      params.add("  " + param.key(), start, words.say(param.label()), words.say(param.range()));
    }
    params.printTo(terminal);
    terminal.print("");
    terminal.print(words.say("lessons.presets"));
    Table presets = new Table();
    for (Preset preset : spec.presets()) {
      presets.add("  " + preset.id(), words.say(preset.title()));
    }
    presets.printTo(terminal);
  }
}
