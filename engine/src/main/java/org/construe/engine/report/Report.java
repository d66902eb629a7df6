package org.construe.engine.report;

import java.util.ArrayList;
import java.util.List;
import org.construe.inventory.text.Skipped;

/**
 * What a check found. Spans index {@code text}, every list is in the order of the text, and edits
 * never overlap.
 *
 * @param language the code of the language that most of the text is in
 * @param flags the detection head's words, with or without an edit
 */
public record Report(
    String language,
    String text,
    List<Edit> edits,
    List<Flag> flags,
    List<Usage> constructions,
    List<Skipped> skipped) {
  public Report {
    edits = List.copyOf(edits);
    flags = List.copyOf(flags);
    constructions = List.copyOf(constructions);
    skipped = List.copyOf(skipped);
  }

  /** The text with every edit applied, and every other character as it came. */
  public String corrected() {
    var result = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits) {
      result.append(text, copied, edit.span().start()).append(edit.replacement());
      copied = edit.span().end();
    }
    return result.append(text, copied, text.length()).toString();
  }

  /** The flags that no edit answers. They are underlined too. */
  public List<Flag> flagsWithoutEdit() {
    var unanswered = new ArrayList<Flag>();
    int next = 0;
    for (Flag flag : flags) {
      // A missing word is flagged on the word after its gap, which may be a space away.
      while (next < edits.size() && edits.get(next).span().end() + 1 < flag.span().start()) {
        next++;
      }
      if (next == edits.size() || edits.get(next).span().start() > flag.span().end()) {
        unanswered.add(flag);
      }
    }
    return unanswered;
  }
}
