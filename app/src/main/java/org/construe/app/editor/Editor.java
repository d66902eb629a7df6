package org.construe.app.editor;

import java.time.Duration;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.construe.app.workspace.Workbench;

/** The editor without its window: its parts, joined up. The views only bind to them. */
final class Editor {
  private static final Duration RECOUNT = Duration.ofMillis(150);

  final Workbench workbench;
  final Manuscript manuscript = new Manuscript();
  final Suggestions suggestions;
  final Highlights highlights;
  final Hints hints;
  final Search search = new Search(manuscript);
  final Drafting drafting;
  final Checking checking;
  final Research research;

  private final Journal journal;
  private final ReadOnlyStringWrapper length = new ReadOnlyStringWrapper(Words.lengthOf(""));
  private final ReadOnlyObjectWrapper<List<String>> skipped =
      new ReadOnlyObjectWrapper<>(List.of());
  private boolean isRecountDue;

  Editor(Workbench workbench, Duration pause) {
    this.workbench = workbench;
    highlights = new Highlights(workbench, manuscript);
    suggestions = new Suggestions(workbench, manuscript);
    hints = new Hints(workbench, manuscript, suggestions);
    drafting = new Drafting(workbench, manuscript);
    journal = new Journal(workbench, manuscript);
    checking = new Checking(workbench, manuscript, pause);
    research = new Research(workbench, manuscript, checking);
    checking.parts().subscribe(this::take);
    checking.wholes().subscribe(this::finish);
    manuscript.loads().subscribe(text -> length.set(Words.lengthOf(text)));
    manuscript.changes().subscribe(_ -> recountSoon());
  }

  /** How many words or characters there are, as the user is told. */
  ReadOnlyStringProperty lengthProperty() {
    return length.getReadOnlyProperty();
  }

  /** Why parts of the text were not checked. */
  ReadOnlyObjectProperty<List<String>> skippedProperty() {
    return skipped.getReadOnlyProperty();
  }

  void close() {
    checking.close();
    research.close();
    drafting.autosave().close();
  }

  private void take(Review review) {
    highlights.take(review);
    suggestions.take(review);
  }

  private void finish(Review review) {
    take(review);
    skipped.set(review.skipped());
    hints.checked();
    drafting.autosave().flush();
    journal.note(drafting.draft(), suggestions.openProperty().get(), review);
  }

  private void recountSoon() {
    if (!isRecountDue) {
      isRecountDue = true;
      workbench.after(
          RECOUNT,
          () -> {
            isRecountDue = false;
            length.set(Words.lengthOf(manuscript.text()));
          });
    }
  }
}
