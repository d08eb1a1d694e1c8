package hitboxlab.exercise;

import hitboxlab.text.Resources;
import java.util.ArrayList;
import java.util.List;

/**
 * A known mistake as code, for a student to expose and mend. Its code is in {@code
 * resources/practice/bugs.js.txt}, under a heading with the exercise's id and the slip's.
 *
 * @param number its place among its exercise's bugs, which is all that a student is told at first
 */
public record Bug(Exercise exercise, Slip slip, int number, String code) {
  private static final List<String> SECTIONS =
      List.of(Resources.text("practice/bugs.js.txt").split("(?m)^//== ", -1));

  public static List<Bug> of(Exercise exercise) {
    List<Bug> bugs = new ArrayList<>();
    for (String section : SECTIONS) {
      String[] parts = section.split("[ \n]", 3);
      if (parts[0].equals(exercise.id())) {
        Slip slip =
            Slips.of(exercise).stream()
                .filter(s -> s.id().equals(parts[1]))
                .findFirst()
                .orElseThrow();
        bugs.add(new Bug(exercise, slip, bugs.size() + 1, parts[2]));
      }
    }
    return bugs;
  }

  /** Its name in the progress file. */
  public String id() {
    return exercise.id() + "/" + slip.id();
  }

  /** A scene in which the code is right, so that there is something to hunt for. */
  public Case start() {
    Case example = exercise.example();
    for (int step = 0; step <= 20; step++) {
      double share = step / 20.0;
      Case nearer =
          example
              .moved(0, example.split(), 'x', Math.rint(share * offset(example, 'x')))
              .moved(0, example.split(), 'y', Math.rint(share * offset(example, 'y')));
      if (nearer.isClear() && !slip.allows(nearer, !nearer.isHit())) {
        return nearer;
      }
    }
    return example;
  }

  private static double offset(Case pair, char axis) {
    return pair.middle(false, axis) - pair.middle(true, axis);
  }
}
