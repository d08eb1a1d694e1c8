package hitboxlab.practice.script;

import hitboxlab.text.Text;

/** Why a student's code could not be judged, in words for the student. */
public final class Trouble extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Text text;
  private final int line;
  private final boolean needsOutline;

  private Trouble(Text text, int line, boolean needsOutline) {
    super(text.key(), null, false, false);
    this.text = text;
    this.line = line;
    this.needsOutline = needsOutline;
  }

  Trouble(String key, Object... arguments) {
    this(Text.of(key, arguments), 0, false);
  }

  /** The function is missing or has the wrong form, so it helps to see the one to fill in. */
  public static Trouble ofForm(Text text) {
    return new Trouble(text, 0, true);
  }

  /** The source is longer than {@link Program#MOST_BYTES}. */
  public static Trouble ofLength() {
    return new Trouble("script.long", Program.MOST_BYTES / 1024);
  }

  Trouble atLine(int number) {
    Text placed = Text.of("error.at", Text.of("place.line", number), text);
    return number == 0 ? this : new Trouble(placed, number, needsOutline);
  }

  /** The same trouble, with the call in which it arose. */
  Trouble during(String call) {
    return new Trouble(Text.of("script.during", text, call), line, needsOutline);
  }

  public Text text() {
    return text;
  }

  /** The student's own line, from 1, or 0 if it is not known. */
  public int line() {
    return line;
  }

  public boolean needsOutline() {
    return needsOutline;
  }
}
