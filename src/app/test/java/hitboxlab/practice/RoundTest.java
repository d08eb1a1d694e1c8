package hitboxlab.practice;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Verdict;
import hitboxlab.practice.questions.Kind;
import hitboxlab.store.Home;
import hitboxlab.store.Progress;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundTest {
  @TempDir Path folder;

  private Progress progress() {
    return new Progress(new Home(folder, notice -> {}));
  }

  private Round round() {
    return new Round("circles", EnumSet.allOf(Kind.class), progress(), new Random(1));
  }

  private static Map<Kind, Long> drawn(Round round) {
    return Stream.generate(round::nextKind)
        .limit(2000)
        .collect(Collectors.groupingBy(kind -> kind, Collectors.counting()));
  }

  @Test
  void questionsLeanTowardNearMisses() {
    Map<Kind, Long> drawn = drawn(round());
    assertThat(drawn.get(Kind.NEAR_MISS)).isGreaterThan(3 * drawn.get(Kind.MISS));
  }

  @Test
  void aKindThatWasGotWrongComesUpMoreOftenUntilItIsGotRight() {
    long usual = drawn(round()).get(Kind.INSIDE);
    round().answer(Kind.INSIDE, Verdict.APART);
    assertThat(drawn(round()).get(Kind.INSIDE)).isGreaterThan(2 * usual);
    round().answer(Kind.INSIDE, Verdict.OVERLAPPING);
    round().answer(Kind.INSIDE, Verdict.OVERLAPPING);
    assertThat(drawn(round()).get(Kind.INSIDE)).isEqualTo(usual);
  }

  @Test
  void onlyARoundWithNoWrongAnswerEarnsTheTick() {
    for (Verdict last : List.of(Verdict.APART, Verdict.TOUCHING)) {
      Round round = round();
      IntStream.range(1, Round.LENGTH).forEach(i -> round.answer(Kind.MISS, Verdict.APART));
      round.answer(Kind.TOUCH, last);
      assertThat(progress().isDone(Progress.Kind.ROUNDS, "circles"))
          .isEqualTo(last == Verdict.TOUCHING);
    }
    assertThat(Round.played("circles", progress())).isEqualTo(2);
  }
}
