package hitboxlab.review.evaluate;

import hitboxlab.review.source.SourceRange;
import hitboxlab.review.syntax.Expr;
import hitboxlab.review.syntax.Expr.Nothing;
import hitboxlab.review.syntax.Expr.Str;
import hitboxlab.review.term.Constant;
import hitboxlab.review.term.Operation;
import hitboxlab.review.term.Operator;
import hitboxlab.review.term.Term;
import hitboxlab.review.term.Terms;
import hitboxlab.review.term.Value;
import hitboxlab.text.Digits;
import hitboxlab.text.Text;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Applies operators to values of any kind, by the rules of the program's language. */
final class Operators {
  /** A scan gives up on a formula that is deeper, as all that reads one does so by recursion. */
  private static final int DEEPEST_FORMULA = 120;

  private static final Map<Operator, String> SPECIAL_METHODS =
      Map.of(
          Operator.ADD, "add",
          Operator.SUBTRACT, "sub",
          Operator.MULTIPLY, "mul",
          Operator.DIVIDE, "truediv",
          Operator.NEGATE, "neg");
  private static final Set<Operator> DIVISIONS =
      EnumSet.of(Operator.DIVIDE, Operator.FLOOR_DIVIDE, Operator.MODULO);
  private static final Set<Operator> BITWISE = EnumSet.range(Operator.XOR, Operator.SHIFT_RIGHT);

  private final Evaluator run;

  Operators(Evaluator run) {
    this.run = run;
  }

  Value apply(Expr.Apply written, List<Value> operands) {
    Operator operator = written.operator();
    SourceRange at = written.range();
    Value first = operands.get(0);
    Value last = operands.get(operands.size() - 1);
    if (operator == Operator.NOT) {
      return Terms.not(truth(first, at));
    }
    if (operator == Operator.EQUAL || operator == Operator.UNEQUAL) {
      Term equal = equal(first, last, written.loose(), at);
      return operator == Operator.EQUAL ? equal : Terms.not(equal);
    }
    if (!(first instanceof Constant && last instanceof Constant)) {
      Optional<Value> result = onObjects(operator, operands, at);
      if (result.isPresent()) {
        return result.get();
      }
    }
    return compute(operator, operands, at);
  }

  Value compute(Operator operator, List<Value> operands, SourceRange at) {
    List<Term> terms = new ArrayList<>(operands.size());
    for (Value operand : operands) {
      terms.add(number(operand, at));
    }
    Term first = terms.get(0);
    Term last = terms.get(terms.size() - 1);
    if (first.isBoolean() && last.isBoolean() && run.isPython() && BITWISE.contains(operator)) {
      if (operator == Operator.BIT_AND || operator == Operator.BIT_OR) {
        return Terms.of(operator == Operator.BIT_AND ? Operator.AND : Operator.OR, first, last);
      }
    }
    if (run.isPython() && first instanceof Constant a && last instanceof Constant b) {
      Optional<Text> fault = pythonFault(operator, a.number(), b.number());
      if (fault.isPresent()) {
        return run.error(fault.get(), at);
      }
    }
    boolean placed = operator.isComparison() && run.isScan();
    Operation.Site site =
        placed ? new Operation.Site(run.inProgram(at), run.library.holds(at)) : null;
    Term result = Terms.make(operator, terms, site);
    if (result instanceof Operation operation && operation.site().isPresent()) {
      run.scan().noteComparison(operation);
    }
    return result instanceof Operation deep && deep.depth() > DEEPEST_FORMULA
        ? run.unknown(at)
        : result;
  }

  private static Optional<Text> pythonFault(Operator operator, double a, double b) {
    if ((DIVISIONS.contains(operator) && b == 0)
        || (operator == Operator.POWER && a == 0 && b < 0)) {
      return Optional.of(Text.of("evaluate.zero"));
    }
    if (BITWISE.contains(operator) && (a % 1 != 0 || b % 1 != 0)) {
      return Optional.of(Text.of("evaluate.bits"));
    }
    boolean outside = Double.isNaN(operator.apply(a, b, 0)) && !Double.isNaN(a + b);
    return outside ? Optional.of(Text.of("evaluate.domain")) : Optional.empty();
  }

  private Optional<Value> onObjects(Operator operator, List<Value> operands, SourceRange at) {
    Value first = operands.get(0);
    Value last = operands.get(operands.size() - 1);
    if (operator == Operator.ADD && (first instanceof Str || last instanceof Str)) {
      return Optional.of(text(operands, "", at));
    }
    String name = SPECIAL_METHODS.get(operator);
    if (name == null || !run.isPython()) {
      return Optional.empty();
    }
    return run.members
        .special(first, "__" + name + "__", operands.subList(1, operands.size()), at)
        .or(() -> run.members.special(last, "__r" + name + "__", List.of(first), at))
        .or(() -> onLists(operator, first, last, at));
  }

  private Optional<Value> onLists(Operator operator, Value list, Value other, SourceRange at) {
    if (!run.members.isList(list) || (operator != Operator.ADD && operator != Operator.MULTIPLY)) {
      return Optional.empty();
    }
    List<Value> items = new ArrayList<>();
    if (operator == Operator.ADD) {
      items.addAll(run.members.items(list, at));
      items.addAll(run.members.items(other, at));
    } else {
      double copies = other instanceof Constant count && !run.isScan() ? count.number() : 1;
      for (int i = 0; i < copies; i++) {
        items.addAll(run.members.items(list, at));
      }
    }
    return Optional.of(Instance.list(items));
  }

  private Term equal(Value a, Value b, boolean loose, SourceRange at) {
    if (a instanceof Term first && b instanceof Term second) {
      return equalTerms(first, second, loose || run.isPython(), at);
    }
    if (run.isScan() && !run.library.holds(at)) {
      return truth(run.unknown(at), at);
    }
    if (run.isPython()
        && a instanceof Instance
        && b instanceof Instance
        && run.members.isList(run.members.iterable(a, at))) {
      List<Value> first = run.members.items(a, at);
      List<Value> second = run.members.items(b, at);
      Term same = Constant.of(first.size() == second.size());
      for (int i = 0; i < first.size() && same.equals(Constant.TRUE); i++) {
        boolean nested = first.get(i) instanceof Instance && first.get(i).equals(a);
        same = nested ? Constant.TRUE : equal(first.get(i), second.get(i), loose, at);
      }
      return same;
    }
    return Constant.of(a.equals(b) || (loose && a instanceof Nothing && b instanceof Nothing));
  }

  private Term equalTerms(Term a, Term b, boolean converts, SourceRange at) {
    if (a instanceof Constant
        && b instanceof Constant
        && a.isBoolean() != b.isBoolean()
        && !converts) {
      return Constant.FALSE;
    }
    if (b instanceof Constant known && a instanceof Operation operation) {
      if (a.isBoolean() && (known.number() == 0 || known.number() == 1)) {
        return known.number() == 1 ? a : Terms.not(a);
      }
      if (operation.operator() == Operator.CHOOSE && operation.depth() < DEEPEST_FORMULA / 4) {
        run.spend(1, at);
        return Terms.choose(
            operation.operand(0),
            equalTerms(operation.operand(1), b, converts, at),
            equalTerms(operation.operand(2), b, converts, at));
      }
    }
    return number(compute(Operator.EQUAL, List.of(a, b), at), at);
  }

  Term truth(Value value, SourceRange at) {
    if (value instanceof Term term) {
      boolean nan = term instanceof Constant constant && Double.isNaN(constant.number());
      return nan ? Constant.of(run.isPython()) : Terms.truthy(term);
    }
    if (run.isScan() && !run.library.holds(at)) {
      return truth(run.unknown(at), at); // A scan keeps only one of the values that it may have.
    }
    if (value instanceof Instance object && run.isPython() && object.type().isEmpty()) {
      return Constant.of(!object.items.isEmpty() || !object.fields.isEmpty());
    }
    return Constant.of(
        value instanceof Str string ? !string.text().isEmpty() : !(value instanceof Nothing));
  }

  Term number(Value value, SourceRange at) {
    if (value instanceof Term term) {
      return term;
    }
    if (value instanceof Str || value instanceof Instance) {
      return number(run.unknown(at), at);
    }
    if (run.isPython()) {
      return number(run.error(Text.of("evaluate.not-number"), at), at);
    }
    return Constant.of(value == Nothing.NULL ? 0 : Double.NaN);
  }

  /** Values as they are printed, one after another. */
  Value text(List<Value> values, String separator, SourceRange at) {
    String text =
        values.stream().map(value -> text(value, 2)).collect(Collectors.joining(separator));
    run.spend(text.length(), at);
    return new Str(text);
  }

  private String text(Value value, int depth) {
    boolean python = run.isPython();
    if (value instanceof Constant number && number.isBoolean()) {
      String word = String.valueOf(number.number() != 0);
      return python ? word.replace('t', 'T').replace('f', 'F') : word;
    } else if (value instanceof Constant number) {
      return Double.isFinite(number.number())
          ? Digits.typed(number.number())
          : String.valueOf(number.number());
    } else if (value instanceof Instance list && list.isList() && depth > 0) {
      return list.items.stream()
          .limit(20)
          .map(item -> text(item.get(run.guard), depth - 1))
          .toList()
          .toString();
    } else if (value instanceof Nothing) {
      return python ? "None" : value.toString().toLowerCase(Locale.ROOT);
    }
    return value instanceof Str string ? string.text() : "…";
  }
}
