package hitboxlab.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Step.Comparison;
import java.util.List;

/** What must be true of any working. */
final class WorkingChecks {
  private WorkingChecks() {}

  static void agrees(HitTest strict, Shape a, Shape b, Verdict expected) {
    for (Form form : Form.values()) {
      for (boolean touchingCounts : List.of(false, true)) {
        Working working = strict.countingTouch(touchingCounts).explain(a, b, form);
        boolean hit = touchingCounts ? expected != Verdict.APART : expected == Verdict.OVERLAPPING;
        assertThat(working.verdict()).isEqualTo(expected);
        assertThat(working.hit()).isEqualTo(hit);
        assertThat(working.comparisons().stream().allMatch(Comparison::holds)).isEqualTo(hit);
        assertThat(working.comparisons().stream().filter(Comparison::decides))
            .isNotEmpty()
            .allMatch(comparison -> comparison.holds() == hit);
        assertThat(working.gap().rounded(60).signum() > 0).isEqualTo(expected == Verdict.APART);
        assertThat(working.steps().stream().map(Step::id)).doesNotHaveDuplicates();
        for (Comparison c : working.comparisons()) {
          assertThat(c.left().value().rounded(200).compareTo(c.right().value().rounded(200)))
              .isEqualTo(c.order());
        }
      }
    }
  }
}
