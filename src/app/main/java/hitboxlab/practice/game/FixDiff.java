package hitboxlab.practice.game;

import hitboxlab.review.result.Fix;
import hitboxlab.review.source.Edit;
import hitboxlab.review.source.SourceRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A fix as the lines that it changes, before and after. */
public record FixDiff(List<Hunk> hunks) {
  /**
   * Neighboring lines that change together.
   *
   * @param place where the first of them is
   */
  public record Hunk(SourceRange place, String before, String after) {}

  public static FixDiff of(Fix fix) {
    List<List<Edit>> groups = new ArrayList<>();
    int lastLine = -1;
    for (Edit edit :
        fix.edits().stream().sorted(Comparator.comparingInt(e -> e.range().start())).toList()) {
      if (edit.range().line() > lastLine + 1) {
        groups.add(new ArrayList<>());
      }
      groups.get(groups.size() - 1).add(edit);
      lastLine = edit.range().lastLine();
    }
    return new FixDiff(groups.stream().map(FixDiff::hunk).toList());
  }

  private static Hunk hunk(List<Edit> edits) {
    SourceRange changed = edits.get(0).range().joined(edits.get(edits.size() - 1).range());
    String code = changed.file().code();
    String mended = changed.file().edited(edits).code();
    int start = code.lastIndexOf('\n', changed.start() - 1) + 1;
    int end = (code + "\n").indexOf('\n', changed.end());
    return new Hunk(
        changed,
        code.substring(start, end).stripTrailing(),
        mended.substring(start, end + mended.length() - code.length()).stripTrailing());
  }
}
