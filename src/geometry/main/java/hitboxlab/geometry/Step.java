package hitboxlab.geometry;

import java.util.List;

/** One line of a working. */
public sealed interface Step {
  /** Returns the line's name, which is unique within its working. */
  String id();

  /**
   * A number worked out from others.
   *
   * @param result the number
   * @param formula how it is made, with {@code {0}}, {@code {1}} and so on for the inputs; empty
   *     for a number that is counted or searched for, which its symbol then explains
   * @param inputs the numbers that it is made from
   */
  record Calculation(Term result, String formula, List<Term> inputs) implements Step {
    /** Makes a calculation with its own copy of the inputs. */
    public Calculation {
      inputs = List.copyOf(inputs);
    }

    @Override
    public String id() {
      return result.symbol();
    }
  }

  /**
   * A question with a yes or no answer.
   *
   * @param id the question's name
   * @param left the number before the sign
   * @param relation the sign
   * @param right the number after the sign
   * @param order the exact sign of left minus right
   * @param decides whether the outcome rests on this answer
   */
  record Comparison(String id, Term left, Relation relation, Term right, int order, boolean decides)
      implements Step {
    /** Returns whether the answer is yes. */
    public boolean holds() {
      return relation.holds(order);
    }
  }
}
