package hitboxlab.project;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import hitboxlab.review.source.ProgramLanguage;
import hitboxlab.review.source.SourceFile;
import hitboxlab.review.source.SourceParser;
import hitboxlab.review.source.SourceRange;
import hitboxlab.review.source.SyntaxNode;
import hitboxlab.text.BadInput;
import hitboxlab.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.treesitter.TSInputEncoding;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSReader;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;
import org.treesitter.TreeSitterJavascript;
import org.treesitter.TreeSitterPython;

/** Parses with tree-sitter, and copies its tree out of native memory. */
public final class TreeSitterParser implements SourceParser {
  /** Every later stage walks the tree by recursion. */
  private static final int DEEPEST = 200;

  private static final int BUFFER_BYTES = 8192;

  @Override
  public SyntaxNode parse(SourceFile file) {
    try {
      return tree(file);
    } catch (UnreadableCode e) {
      UnreadFile unread = e.in(file.name());
      throw new BadInput("error.at", unread.name() + ":" + unread.line(), unread.reason());
    }
  }

  /** Throws {@link UnreadableCode}. */
  static SyntaxNode tree(SourceFile file) {
    // In UTF-16, an offset in bytes is simply twice the offset in Java's string.
    byte[] bytes = file.code().getBytes(UTF_16LE);
    TSReader reader =
        (buffer, offset, point) -> {
          int count = Math.max(0, Math.min(buffer.length, bytes.length - offset));
          System.arraycopy(bytes, Math.min(offset, bytes.length), buffer, 0, count);
          return count;
        };
    try (TSParser parser = new TSParser()) {
      parser.setLanguage(
          file.language() == ProgramLanguage.PYTHON
              ? new TreeSitterPython()
              : new TreeSitterJavascript());
      try (TSTree tree =
              parser.parse(
                  new byte[BUFFER_BYTES], null, reader, TSInputEncoding.TSInputEncodingUTF16LE);
          TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
        return copy(cursor, file, 0);
      }
    }
  }

  private static SyntaxNode copy(TSTreeCursor cursor, SourceFile file, int depth) {
    TSNode node = cursor.currentNode();
    String field = Objects.requireNonNullElse(cursor.currentFieldName(), "");
    SourceRange range = new SourceRange(file, node.getStartByte() / 2, node.getEndByte() / 2);
    if (depth > DEEPEST) {
      throw new UnreadableCode(range.line(), Text.of("review.error.deep", DEEPEST));
    }
    List<SyntaxNode> children = new ArrayList<>();
    if (cursor.gotoFirstChild()) {
      do {
        SyntaxNode child = copy(cursor, file, depth + 1);
        if (!child.type().equals("comment") && !child.type().equals("line_continuation")) {
          children.add(child);
        }
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    return new SyntaxNode(
        node.getType(), field, node.isNamed(), node.isMissing(), range, List.copyOf(children));
  }
}
