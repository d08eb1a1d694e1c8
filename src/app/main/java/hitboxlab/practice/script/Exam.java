package hitboxlab.practice.script;

import hitboxlab.exercise.Signature;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Cases that many scripts are to meet. Reading them in takes an engine longer than answering them,
 * so it is done once, before any student's code, and each script starts from a copy of that engine.
 */
public final class Exam {
  private final Signature signature;
  private final List<List<Double>> cases;
  private final Sandbox.Snapshot ready;

  /** Reads the cases in, as arguments for the usual parameters. */
  public Exam(Signature signature, List<List<Double>> cases) {
    this.signature = signature;
    this.cases = List.copyOf(cases);
    this.ready =
        Sandbox.after(Map.of("kind", "stock", "cases", Signature.calls(signature.usual(), cases)));
  }

  Signature signature() {
    return signature;
  }

  List<List<Double>> cases() {
    return cases;
  }

  Sandbox open(Duration limit) {
    return new Sandbox(ready, limit);
  }
}
