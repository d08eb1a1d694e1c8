package hitboxlab.cli;

import hitboxlab.geometry.Working;
import hitboxlab.lessons.Catalog;
import hitboxlab.text.Span;
import hitboxlab.text.Words;
import hitboxlab.text.WorkingText;

/** What a command works with. */
record Context(Catalog catalog, Terminal terminal, Words words, Cli.Window window) {
  void print(Working working, Words in) {
    Table table = new Table();
    for (WorkingText.Line line : new WorkingText(working, in).lines()) {
      table.add(Span.join(line.name()), Span.join(line.middle()), Span.join(line.result()));
    }
    table.printTo(terminal);
  }
}
