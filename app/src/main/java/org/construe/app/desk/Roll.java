package org.construe.app.desk;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.construe.app.marking.Assignment;
import org.construe.app.marking.Essays;
import org.construe.app.marking.Feedback;
import org.construe.app.marking.MarkedEssay;
import org.construe.app.marking.Pupil;
import org.construe.app.marking.Pupils;
import org.construe.app.marking.SchoolClass;
import org.construe.app.workspace.Workbench;

/** A class's pupils, and how each has done from one assignment to the next. */
final class Roll {
  /** The marked essays of one assignment. */
  record Result(Assignment assignment, List<MarkedEssay> marked) {
    Optional<MarkedEssay> of(Pupil pupil) {
      return marked.stream().filter(essay -> essay.pupil().id() == pupil.id()).reduce((_, b) -> b);
    }

    /** Approved errors in each hundred words, over the whole class. */
    double errorRate() {
      int words = marked.stream().mapToInt(essay -> essay.essay().words()).sum();
      return 100.0 * marked.stream().mapToInt(e -> e.errors().size()).sum() / Math.max(1, words);
    }
  }

  /** The pupils, and the assignments in which something has been marked, the oldest first. */
  record State(List<Pupil> pupils, List<Result> results) {}

  private final Workbench workbench;
  private final SchoolClass schoolClass;
  private final List<Assignment> assignments;
  private final Pupils pupils;
  private final ReadOnlyObjectWrapper<State> state =
      new ReadOnlyObjectWrapper<>(new State(List.of(), List.of()));

  Roll(Workbench workbench, SchoolClass schoolClass, List<Assignment> assignments) {
    this.workbench = workbench;
    this.schoolClass = schoolClass;
    this.assignments = assignments;
    pupils = new Pupils(workbench.library());
    reload();
  }

  SchoolClass schoolClass() {
    return schoolClass;
  }

  ReadOnlyObjectProperty<State> stateProperty() {
    return state.getReadOnlyProperty();
  }

  void rename(Pupil pupil, String name) {
    if (!name.isBlank() && !name.equals(pupil.name())) {
      workbench.then(pupils.rename(schoolClass.id(), pupil, name.strip()), _ -> reload());
    }
  }

  void setFeedback(Pupil pupil, Feedback feedback) {
    workbench.then(pupils.setFeedback(pupil, feedback), _ -> reload());
  }

  void delete(Pupil pupil) {
    workbench.then(pupils.delete(pupil), _ -> reload());
  }

  private void reload() {
    var essays = new Essays(workbench.library());
    CompletableFuture<State> read =
        workbench.inBackground(
            () -> {
              var results = new ArrayList<Result>();
              for (Assignment assignment : assignments) {
                List<MarkedEssay> marked =
                    essays.pile(assignment.id()).join().essays().stream()
                        .filter(MarkedEssay::isMarked)
                        .toList();
                if (!marked.isEmpty()) {
                  results.add(new Result(assignment, marked));
                }
              }
              return new State(pupils.of(schoolClass.id()).join(), results);
            });
    workbench.then(read, state::set);
  }
}
