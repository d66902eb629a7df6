package org.construe.app.cli;

import java.util.Locale;
import org.construe.app.documents.Document;
import org.construe.engine.CheckOptions;
import org.construe.engine.Checker;
import org.construe.inventory.ConstrueException;
import org.jspecify.annotations.Nullable;

/** Checks documents. The model opens at the first, so that a mistyped name costs no wait. */
final class FileChecker implements AutoCloseable {
  private final ModelFlags model;
  private final CheckOptions options;
  private final Terminal terminal;
  private final Inputs inputs;
  private @Nullable Checker checker;

  FileChecker(ModelFlags model, boolean byLines, Terminal terminal) {
    this.model = model;
    this.options = model.personalCheckOptions().withByLines(byLines);
    this.terminal = terminal;
    this.inputs = new Inputs(terminal.in());
  }

  /** A failure here is the file's alone, whereas one in {@link #check} would befall every file. */
  Document read(String name) {
    Document document = inputs.read(name);
    int length = document.text().length();
    if (length > Checker.MAX_CHARACTERS) {
      throw new ConstrueException(
          String.format(
              Locale.ROOT,
              "Cannot check %s: it has %,d characters, and the limit is %,d",
              name,
              length,
              Checker.MAX_CHARACTERS));
    }
    return document;
  }

  CheckedFile check(String name, Document document) {
    if (checker == null) {
      checker = model.open(terminal.progress());
    }
    String preamble = document.encoding().bom() ? "\uFEFF" : "";
    return new CheckedFile(
        name, preamble, checker.check(document.text(), options), options.byLines());
  }

  @Override
  public void close() {
    if (checker != null) {
      checker.close();
    }
  }
}
