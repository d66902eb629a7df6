package org.construe.app.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.construe.app.workspace.Workbench;
import org.construe.inventory.text.Span;

/** The constructions that are highlighted in the manuscript, in step with its text. */
final class Highlights {
  private final Workbench workbench;
  private List<Highlight> found = List.of();

  Highlights(Workbench workbench, Manuscript manuscript) {
    this.workbench = workbench;
    manuscript.loads().subscribe(_ -> found = List.of());
    manuscript.typings().subscribe(this::follow);
    manuscript.applications().subscribe(changes -> changes.forEach(this::follow));
  }

  /** None, if the writer has switched them off. */
  List<Highlight> shown() {
    return workbench.settings().highlights() ? found : List.of();
  }

  /** The highlight over the character at an index. */
  Optional<Highlight> over(int index) {
    return shown().stream().filter(h -> h.span().contains(new Span(index, index + 1))).findFirst();
  }

  void take(Review review) {
    found =
        Stream.concat(
                found.stream().filter(old -> !review.covers().overlaps(old.span())),
                review.highlights().stream())
            .toList();
  }

  private void follow(Change change) {
    found =
        found.stream()
            .flatMap(
                old -> change.moved(old.span()).map(s -> new Highlight(s, old.pattern())).stream())
            .toList();
  }
}
