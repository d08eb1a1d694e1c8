package hitboxlab.cli;

import hitboxlab.geometry.HitTest;
import hitboxlab.text.BadInput;
import hitboxlab.text.PairsFile;
import hitboxlab.text.PairsFile.Pair;
import hitboxlab.text.ShapeReader;
import hitboxlab.text.Text;
import hitboxlab.text.WorkingText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the verdict for a pair of shapes, or for each pair in a file. */
final class Check implements Action {
  @Parameters List<String> shapes = new ArrayList<>();

  @Option(names = "--shrink")
  @Nullable String shrink;

  @Option(names = "--explain")
  boolean explain;

  @Option(names = "--file")
  @Nullable String file;

  private int exitCode = Cli.DONE;

  @Override
  public int run(Context context) {
    if (file == null) {
      answer(pair(), context);
    } else if (!shapes.isEmpty() || shrink != null || explain) {
      throw new BadInput("error.check.file");
    } else {
      answerFile(file, context);
    }
    return exitCode;
  }

  private Pair pair() {
    if (shapes.size() != 2) {
      throw new BadInput("error.check.shapes", shapes.size());
    }
    HitTest test = shrink == null ? HitTest.PLAIN : ShapeReader.readShrink(shrink);
    return new Pair(ShapeReader.read(shapes.get(0)), ShapeReader.read(shapes.get(1)), test);
  }

  private void answer(Pair pair, Context context) {
    if (explain) {
      context.print(pair.test().explain(pair.a(), pair.b()), context.words());
    }
    context.terminal().print(WorkingText.word(pair.verdict()));
  }

  private void answerFile(String name, Context context) {
    try (InputStream in = open(Path.of(name))) {
      PairsFile.read(
          in,
          pair -> answer(pair, context),
          bad -> {
            context.terminal().print("error");
            Text reason = bad.at(name).text();
            context.terminal().complain(context.words().say("error.prefix", reason));
            exitCode = Cli.BAD_INPUT;
          });
    } catch (BadInput e) {
      throw e.at(name);
    } catch (InvalidPathException e) {
      throw new BadInput("error.file.name").at(name);
    } catch (NoSuchFileException e) {
      throw new BadInput("error.file.missing").at(name);
    } catch (AccessDeniedException e) {
      throw new BadInput("error.file.denied").at(name);
    } catch (IOException e) {
      throw new BadInput("error.file.unreadable", String.valueOf(e.getMessage())).at(name);
    }
  }

  private static InputStream open(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new BadInput("error.file.folder");
    }
    return Files.newInputStream(path);
  }
}
