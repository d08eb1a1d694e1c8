package hitboxlab.lesson;

import hitboxlab.text.Text;

/** A heading in the sidebar. Its text is {@code chapter.<id>}. */
public record Chapter(String id) {
  public static final Chapter FIRST_TESTS = new Chapter("first-tests");

  public Text title() {
    return Text.of("chapter." + id);
  }
}
