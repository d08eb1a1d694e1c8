package hitboxlab.cli;

import hitboxlab.lesson.Lesson;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Opens the window in a lesson. */
final class Open implements Action {
  @Parameters(paramLabel = "ID", arity = "0..1")
  @Nullable String id;

  @Mixin SceneOptions scene = new SceneOptions();

  @Override
  public int run(Context context) {
    Lesson<?> lesson =
        id == null ? context.catalog().lessons().get(0) : context.catalog().lesson(id);
    context
        .window()
        .open(context.catalog(), context.words().language(), lesson, scene.script(lesson.spec()));
    return Cli.DONE;
  }
}
