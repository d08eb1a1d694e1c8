package hitboxlab.dist;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs the JDK's tools, and handles folders. Any failure ends the build. */
final class Tools {
  private Tools() {}

  static Path jdk(String tool) {
    return Path.of(System.getProperty("java.home"), "bin", tool);
  }

  /** A list among the words stands for its elements. What is printed is shown only on a failure. */
  static void run(Object... words) throws IOException, InterruptedException {
    List<String> command =
        Stream.of(words)
            .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
            .map(String::valueOf)
            .toList();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", command) + "\n" + printed);
    }
  }

  /** A folder and all that is in it, each folder before its content. */
  static List<Path> walk(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.sorted().toList();
    }
  }

  static void delete(Path folder) throws IOException {
    List<Path> paths = Files.exists(folder) ? walk(folder) : List.of();
    for (int i = paths.size() - 1; i >= 0; i--) {
      paths.get(i).toFile().setWritable(true);
      Files.delete(paths.get(i));
    }
  }

  static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(Objects.requireNonNull(to.getParent()));
    Files.copy(from, to);
  }

  /** Zips a folder with its permissions, so that the launcher can still be run when unzipped. */
  static void zip(Path folder, Path zip) throws IOException {
    boolean posix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
    Map<String, Object> options = Map.of("create", true, "enablePosixFileAttributes", posix);
    try (FileSystem archive = FileSystems.newFileSystem(zip, options)) {
      for (Path path : walk(folder)) {
        String name = Objects.requireNonNull(folder.getParent()).relativize(path).toString();
        Path entry = archive.getPath(name.replace('\\', '/'));
        if (Files.isDirectory(path)) {
          Files.createDirectories(entry);
        } else {
          Files.copy(path, entry);
        }
        if (posix) {
          Files.setPosixFilePermissions(entry, Files.getPosixFilePermissions(path));
        }
      }
    }
  }
}
