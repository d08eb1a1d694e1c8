package hitboxlab.cli;

import hitboxlab.exercise.Exercise;
import hitboxlab.practice.marking.HandIns;
import hitboxlab.practice.marking.Judge;
import hitboxlab.practice.marking.Marked;
import hitboxlab.store.Disk;
import hitboxlab.text.BadInput;
import hitboxlab.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Marks students' JavaScript, a line for each file. */
final class MarkFiles implements Action {
  @Parameters List<String> arguments = new ArrayList<>();

  @Option(names = "--csv")
  @Nullable String csv;

  @Override
  public int run(Context context) {
    if (arguments.size() < 2) {
      throw new BadInput("error.mark.arguments");
    }
    Judge judge = new Judge(Exercise.withId(arguments.get(0)));
    HandIns handIns = HandIns.among(arguments.stream().skip(1).map(Disk::path).toList());
    Optional<Path> table = Optional.ofNullable(csv).map(Disk::path);
    table.ifPresent(handIns::refuseToOverwrite);
    Terminal terminal = context.terminal();
    Words words = context.words();
    List<Marked> all =
        handIns.mark(
            judge,
            marked -> {
              terminal.print(marked.line(words));
              terminal.flush();
            });
    table.ifPresent(file -> Disk.write(file, Marked.csv(all, words)));
    handIns.remarkOnLeftOut().ifPresent(context::complain);
    return Cli.DONE;
  }
}
