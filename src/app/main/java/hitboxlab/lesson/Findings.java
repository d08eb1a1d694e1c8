package hitboxlab.lesson;

import java.util.Optional;

/** Where a lesson gets the results of its slow work. */
public interface Findings {
  /** Does the work at once, and waits for it. */
  Findings AWAITED =
      new Findings() {
        @Override
        public <R> Optional<R> of(Analysis<R> analysis) {
          return Optional.of(analysis.run(done -> {}));
        }
      };

  /** The result if it is ready. If not, the lesson is shown again once it is. */
  <R> Optional<R> of(Analysis<R> analysis);

  /** The result, or until that is ready the last one of its class, so that a map never blinks. */
  default <R> Optional<R> latest(Analysis<R> analysis) {
    return of(analysis);
  }

  /** Says that a frame is complete. Work that it did not ask for is no longer wanted. */
  default void frameShown() {}
}
