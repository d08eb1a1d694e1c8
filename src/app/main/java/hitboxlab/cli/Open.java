package hitboxlab.cli;

import hitboxlab.lesson.Lesson;
import hitboxlab.lessons.Catalog;
import hitboxlab.store.DeckFile;
import hitboxlab.store.Disk;
import hitboxlab.store.Scene;
import hitboxlab.store.Start;
import hitboxlab.text.BadInput;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens the window: in a lesson, on a file of scenes, or where the user left off. */
final class Open implements Action {
  @Parameters(paramLabel = "ID", arity = "0..1")
  @Nullable String name;

  @Mixin SceneOptions options = new SceneOptions();

  @Option(names = "--present")
  boolean present;

  @Override
  public int run(Context context) {
    Catalog catalog = context.catalog();
    Optional<Scene> scene = Optional.empty();
    Optional<DeckFile> file = Optional.empty();
    if (name != null && !SceneOptions.namesFile(name, catalog)) {
      Lesson<?> lesson = catalog.lesson(name);
      scene = Optional.of(Scene.of(lesson, options.script(lesson.spec())));
    } else if (options.isGiven()) {
      throw new BadInput("error.open.lesson");
    } else if (name != null) {
      file = Optional.of(DeckFile.open(Disk.path(name), catalog));
    }
    context.window().open(new Start(catalog, context.chosen(), scene, file, present));
    return Cli.DONE;
  }
}
