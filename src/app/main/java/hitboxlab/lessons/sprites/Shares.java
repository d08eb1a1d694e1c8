package hitboxlab.lessons.sprites;

import hitboxlab.geometry.Fairness;
import hitboxlab.picture.Ink;
import hitboxlab.picture.Ledger;
import hitboxlab.picture.Mark;
import hitboxlab.picture.Spot;
import hitboxlab.text.Text;
import java.util.Locale;

/** Fairness as the rows of a table. */
final class Shares {
  static final Ledger.Row HEADING =
      Ledger.Row.of(
          Ink.MUTED,
          Text.of("share.hitbox"),
          Text.of("share.false"),
          Text.of("share.missed"),
          Text.of("share.wrong"));

  private Shares() {}

  static Ledger.Row row(Ink ink, Text name, Fairness fairness) {
    return Ledger.Row.of(
        ink,
        name,
        percent(fairness.falseShare()),
        percent(fairness.missedShare()),
        percent(fairness.wrongShare()));
  }

  /** Whether the pictures' pixels meet, and what it is called if the hitbox says otherwise. */
  static Mark lamp(Spot at, boolean pixelsMeet, boolean hit) {
    String agreed = hit ? "pixels.meet" : "pixels.apart";
    String wrong = hit ? "pixels.false" : "pixels.missed";
    return new Mark.Lamp(at, Spot.DOWN, Text.of(pixelsMeet == hit ? agreed : wrong), pixelsMeet);
  }

  private static Text percent(double share) {
    String rounded = String.format(Locale.ROOT, "≈%.1f", 100 * share);
    return Text.of("share.percent", share == 0 ? "0" : rounded);
  }
}
