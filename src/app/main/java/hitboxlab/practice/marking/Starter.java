package hitboxlab.practice.marking;

import hitboxlab.exercise.Case;
import hitboxlab.exercise.Cases;
import hitboxlab.exercise.Exercise;
import hitboxlab.exercise.Slip;
import hitboxlab.exercise.Slips;
import hitboxlab.text.Resources;
import hitboxlab.text.Words;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** An exercise as a p5.js sketch that checks itself, for students who cannot run the app. */
public final class Starter {
  private static final int EACH_ANSWER = 4;

  private Starter() {}

  public static String sketch(Exercise exercise, Words words) {
    return Resources.text("practice/starter.js.txt")
        .replace("$TITLE", words.say(exercise.title()) + " (" + exercise.id() + ")")
        .replace("$BRIEF", comment(words.say(exercise.brief())))
        .replace("$HOW", comment(words.say("starter.how")))
        .replace("$OUTLINE", exercise.outline(words).stripTrailing())
        .replace("$BELOW", words.say("starter.below"))
        .replace("$CHECKS", checks(exercise))
        .replace("$FAILED", words.say("starter.failed", "${call}", "${expected}", "${got}"))
        .replace("$SCORE", words.say("starter.score", "${passed}", "${CHECKS.length}"));
  }

  /** For each known mistake the simplest case that exposes it, and some hits and misses besides. */
  private static String checks(Exercise exercise) {
    List<Case> simple =
        Cases.of(exercise).clear().stream()
            .sorted(Comparator.comparingDouble(Reducer::cost))
            .toList();
    Set<Case> chosen = new LinkedHashSet<>();
    for (boolean hit : new boolean[] {true, false}) {
      simple.stream().filter(c -> c.isHit() == hit).limit(EACH_ANSWER).forEach(chosen::add);
    }
    for (Slip slip : Slips.of(exercise)) {
      if (chosen.stream().noneMatch(slip::failsOn)) {
        simple.stream().filter(slip::failsOn).findFirst().ifPresent(chosen::add);
      }
    }
    return chosen.stream()
        .map(c -> "  [() => " + exercise.signature().call(c.numbers()) + ", " + c.isHit() + "],")
        .collect(Collectors.joining("\n"));
  }

  /** A line for each sentence. */
  private static String comment(String text) {
    return "// " + String.join("\n// ", text.split("(?<=\\.) |(?<=。)"));
  }
}
