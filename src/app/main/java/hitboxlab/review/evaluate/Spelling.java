package hitboxlab.review.evaluate;

import hitboxlab.review.syntax.Expr;
import hitboxlab.review.term.Term;

/** How the program writes a number or an object, such as {@code other.pos.x}. */
public record Spelling(Term term, Expr written) {}
