package hitboxlab.review.term;

/** What an expression gives. Numbers and truth values are {@link Term}s. */
public interface Value {}
