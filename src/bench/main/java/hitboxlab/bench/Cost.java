package hitboxlab.bench;

/** What one contestant spends on one piece of work: a pair, or a frame. */
record Cost(String name, double nanos, double bytes) {
  Cost(String name, double nanos) {
    this(name, nanos, 0);
  }

  Cost named(String other) {
    return new Cost(other, nanos, bytes);
  }
}
