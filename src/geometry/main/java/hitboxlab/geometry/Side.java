package hitboxlab.geometry;

import java.math.BigDecimal;

/** The first or the second shape of a pair, which gives its numbers their names and role. */
enum Side {
  FIRST("1", Role.A),
  SECOND("2", Role.B);

  private final String suffix;
  private final Role role;

  Side(String suffix, Role role) {
    this.suffix = suffix;
    this.role = role;
  }

  Term term(String name, double value) {
    return term(name, Exact.of(value));
  }

  Term term(String name, BigDecimal value) {
    return term(name, Amount.of(value));
  }

  Term term(String name, Amount value) {
    return new Term(name + suffix, role, value);
  }

  Role role() {
    return role;
  }

  Term write(Sheet sheet, String name, BigDecimal value, String formula, Term... inputs) {
    return sheet.write(name + suffix, role, value, formula, inputs);
  }

  Side other() {
    return this == FIRST ? SECOND : FIRST;
  }
}
