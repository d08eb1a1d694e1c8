package hitboxlab.practice.script;

import hitboxlab.exercise.Signature;
import hitboxlab.text.BadInput;
import hitboxlab.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Picks a script's hit test: {@code hit}, or else the one function that takes the right number of
 * arguments.
 *
 * @param globals the script's variables that a function reads
 */
record Choice(
    List<Declared> functions, Signature signature, Function<Declared, List<String>> globals) {

  /** The function, or else {@link Trouble} that says why there is none. */
  Declared function() {
    List<Integer> counts = new ArrayList<>(List.of(signature.parameters().size()));
    if (!signature.objects().isEmpty()) {
      counts.add(signature.objects().size());
    }
    Optional<Declared> hit = functions.stream().filter(f -> f.name().equals("hit")).findFirst();
    if (hit.isPresent() && counts.stream().anyMatch(hit.get()::takes)) {
      return hit.get();
    }
    // A hit() with no parameters may be what a game does after a hit, so the search goes on.
    if (hit.isPresent() && hit.get().most() > 0) {
      throw unfit(hit.get());
    }
    for (int count : counts) {
      List<Declared> fitting =
          functions.stream().filter(f -> f.takes(count) && f.most() <= count + 1).toList();
      if (fitting.size() == 1) {
        return fitting.get(0);
      }
      if (!fitting.isEmpty()) {
        String names = fitting.stream().map(Declared::name).collect(Collectors.joining(", "));
        throw Trouble.ofForm(Text.of("script.several", count, BadInput.quote(names)));
      }
    }
    throw hit.or(this::readerOfGlobals)
        .map(this::unfit)
        .orElseGet(() -> Trouble.ofForm(Text.of("script.none", counts.get(0))));
  }

  /** The likely test of a sketch that keeps its shapes in globals. */
  private Optional<Declared> readerOfGlobals() {
    return functions.stream()
        .filter(f -> !f.name().matches("setup|draw|(mouse|key|touch)[A-Z].*"))
        .filter(f -> f.tokens().stream().anyMatch(token -> token.is("return")))
        .filter(f -> !globals.apply(f).isEmpty())
        .findFirst();
  }

  private Trouble unfit(Declared function) {
    Text count =
        Text.of("script.count", function.name(), function.least(), signature.parameters().size());
    List<String> read = globals.apply(function);
    return Trouble.ofForm(
        read.isEmpty()
            ? count
            : Text.of("script.and", count, Program.readsGlobals(function.name(), read)));
  }
}
