package hitboxlab.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hitboxlab.text.SavedLines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Zips as students make them. */
final class ZipArchives {
  private ZipArchives() {}

  /** A name that is not marked as UTF-8 is taken byte for byte, for {@link #name} to decode. */
  static ZipFile open(Path zip) throws IOException {
    return new ZipFile(zip.toFile(), ISO_8859_1);
  }

  /** An entry's path within the project. */
  static String entryPath(ZipEntry entry) {
    return ProjectPaths.resolve("", name(entry)).orElse(ProjectPaths.fileName(name(entry)));
  }

  /** An entry's name. A Mac writes UTF-8 without saying so, and Japanese Windows Shift_JIS. */
  static String name(ZipEntry entry) {
    String name = entry.getName();
    if (ISO_8859_1.newEncoder().canEncode(name)) {
      byte[] bytes = name.getBytes(ISO_8859_1);
      String decoded = new String(bytes, SavedLines.charset(bytes));
      name = decoded.contains("\uFFFD") ? name : decoded;
    }
    return name.replace('\\', '/');
  }
}
