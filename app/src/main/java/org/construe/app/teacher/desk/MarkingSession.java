package org.construe.app.teacher.desk;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Subscription;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.teacher.marking.Bookmark;
import org.construe.app.teacher.marking.Diagnosis;
import org.construe.app.teacher.marking.Essay;
import org.construe.app.teacher.marking.Mark;
import org.construe.app.teacher.marking.Mark.Verdict;
import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Origin;
import org.construe.app.teacher.marking.Rubric;
import org.construe.app.teacher.marking.Slip;
import org.jspecify.annotations.Nullable;

/** The teacher at work on one essay after another. Every step is saved, and can be undone. */
public final class MarkingSession {
  /**
   * What the marking screen shows.
   *
   * @param shown the marks in the assignment's focus, or all of them
   * @param current the mark in hand; none when it is time for the grade
   */
  public record State(MarkedEssay essay, List<Mark> shown, @Nullable Mark current) {}

  /** What was so before a step. */
  private record Undo(List<MarkedEssay> essays, Set<String> rejected, @Nullable Mark current) {}

  private static final Strings STRINGS = Strings.named("desk");

  private final OpenAssignment assignment;
  private final Runnable onDone;
  private final ReadOnlyObjectWrapper<State> state;
  private final Deque<Undo> history = new ArrayDeque<>();
  private final Subscription watching;
  private @Nullable Long justFinished;
  private boolean showsAll;

  /** Opens an essay. {@code onDone} runs when no essay is left to mark. */
  MarkingSession(OpenAssignment assignment, long essayId, Runnable onDone) {
    this.assignment = assignment;
    this.onDone = onDone;
    MarkedEssay essay = assignment.essay(essayId).orElseThrow();
    state = new ReadOnlyObjectWrapper<>(new State(essay, List.of(), null));
    open(essay);
    watching = assignment.essays().subscribe(this::follow);
  }

  public OpenAssignment assignment() {
    return assignment;
  }

  public ReadOnlyObjectProperty<State> stateProperty() {
    return state.getReadOnlyProperty();
  }

  public MarkedEssay essay() {
    return state.get().essay();
  }

  public Optional<Mark> current() {
    return Optional.ofNullable(state.get().current());
  }

  /** How many suggestions lie outside the assignment's focus. */
  public long outsideFocus() {
    return essay().marks().stream().filter(mark -> !assignment.brief().covers(mark)).count();
  }

  public void showAll(boolean all) {
    showsAll = all;
    MarkedEssay essay = essay();
    moveTo(current().filter(shownOf(essay)::contains).orElseGet(() -> nextPending(essay, null)));
  }

  public void decide(Verdict verdict) {
    current().ifPresent(mark -> replace(mark, settled(mark, verdict)));
  }

  /** Leaves a suggestion undecided, and goes on. */
  public void skip() {
    if (current().filter(mark -> mark.verdict() == Verdict.PENDING).isPresent()) {
      decide(Verdict.SKIPPED);
    } else {
      move(1);
    }
  }

  /** The sure marks that wait for a decision. One that the teacher skipped is left alone. */
  public List<Mark> sure() {
    return state.get().shown().stream()
        .filter(
            mark -> mark.origin().isSure() && mark.verdict() == Verdict.PENDING && !mark.isGuess())
        .toList();
  }

  public void acceptSure() {
    List<Mark> sure = sure();
    if (!sure.isEmpty()) {
      MarkedEssay essay =
          essay().withEach(mark -> sure.contains(mark) ? mark.with(Verdict.ACCEPTED) : mark);
      step(List.of(essay), assignment.rejected(), nextPending(essay, null));
    }
  }

  /** Writes the next guess into the mark in hand, which stays undecided. */
  public void guess() {
    current()
        .filter(Mark::isUndecided)
        .ifPresent(
            mark -> {
              Mark next = mark.withNextGuess();
              commit(List.of(essay().without(mark).plus(next)), assignment.rejected(), next);
            });
  }

  /** A guess that is accepted gets its own kind and reason. */
  private Mark settled(Mark mark, Verdict verdict) {
    String guess = mark.correction();
    boolean isTaken = mark.isGuess() && verdict == Verdict.ACCEPTED;
    return (guess != null && isTaken ? Diagnosis.of(mark, guess, essay()) : mark).with(verdict);
  }

  /** Puts a changed mark in place of one, and goes on to the next. */
  public void replace(Mark old, Mark changed) {
    MarkedEssay rest = essay().without(old);
    boolean withdrawn = changed.origin() == Origin.OWN && !changed.isApproved();
    MarkedEssay essay = withdrawn ? rest : rest.plus(changed);
    write(essay, changed, spread -> nextPending(spread, changed));
  }

  /** Adds one of the teacher's own marks, and stays at the suggestion in hand. */
  public void add(Mark mark) {
    write(
        essay().plus(mark),
        mark,
        spread ->
            current().filter(spread.marks()::contains).orElseGet(() -> nextPending(spread, mark)));
  }

  /**
   * Saves the essay with a mark, and proposes the teacher's correction wherever its slip recurs.
   */
  private void write(MarkedEssay here, Mark mark, Function<MarkedEssay, @Nullable Mark> next) {
    List<Slip> slip = Slip.of(mark, here.text()).filter(_ -> mark.isApproved()).stream().toList();
    MarkedEssay spread = Slip.proposedIn(here, slip, assignment.brief());
    var changed = new ArrayList<>(List.of(spread));
    long places = countNew(here, spread);
    for (MarkedEssay other : assignment.essays()) {
      MarkedEssay after =
          other.id() == here.id() ? other : Slip.proposedIn(other, slip, assignment.brief());
      if (!after.equals(other)) {
        changed.add(after);
        places += countNew(other, after);
      }
    }
    step(changed, assignment.rejected(), next.apply(spread));
    if (places > 0) {
      assignment.workbench().notices().tell(STRINGS.get("marking.recurs", places));
    }
  }

  private static long countNew(MarkedEssay before, MarkedEssay after) {
    return after.marks().stream().filter(mark -> !before.marks().contains(mark)).count();
  }

  /**
   * Rejects the suggestion in hand and its like in every essay, those still to be checked included.
   * Says how many it rejected.
   */
  public long rejectForClass() {
    Mark mark = state.get().current();
    if (mark == null || mark.suggestion() == null || mark.origin() == Origin.OWN) {
      return 0;
    }
    Set<String> likeness = Set.of(mark.likenessIn(essay().text()));
    MarkedEssay here = essay().without(mark).plus(mark.with(Verdict.REJECTED)).rejecting(likeness);
    var changed = new ArrayList<MarkedEssay>();
    long count = 0;
    for (MarkedEssay before : assignment.essays()) {
      MarkedEssay after = before.id() == here.id() ? here : before.rejecting(likeness);
      count += countNew(before, after);
      if (after.id() == here.id() || !after.equals(before)) {
        changed.add(after);
      }
    }
    var rejected = new HashSet<>(assignment.rejected());
    rejected.addAll(likeness);
    step(changed, rejected, nextPending(here, mark));
    return count;
  }

  /** Takes back the last step in this essay, or else the finishing of the one before. */
  public void undo() {
    Undo last = history.poll();
    if (last == null) {
      Optional.ofNullable(justFinished).flatMap(assignment::essay).ifPresent(this::reopen);
      return;
    }

    var restored = new ArrayList<MarkedEssay>();
    for (MarkedEssay before : last.essays()) {
      assignment
          .essay(before.id())
          .map(now -> new MarkedEssay(now.pupil(), now.essay(), before.marks(), now.phrases()))
          .map(now -> wasWaiting(before) ? requeued(now) : now)
          .ifPresent(restored::add);
    }
    commit(restored, last.rejected(), last.current());
    assignment.hurry(essay().id());
  }

  /** Moves among the marks, decided or not. Past either end is the grade. */
  public void move(int by) {
    List<Mark> shown = state.get().shown();
    int from = current().map(shown::indexOf).orElse(shown.size());
    int to = Math.floorMod(from + by, shown.size() + 1);
    moveTo(to == shown.size() ? null : shown.get(to));
  }

  public void moveTo(@Nullable Mark mark) {
    commit(List.of(), assignment.rejected(), mark);
  }

  public void grade(String grade, String note) {
    Essay graded = essay().essay().graded(grade.strip(), note.strip());
    if (!graded.equals(essay().essay())) {
      commit(List.of(essay().with(graded)), assignment.rejected(), state.get().current());
    }
  }

  /** Calls the essay marked, and opens the next that is not. An unchecked essay has to wait. */
  public void finish() {
    MarkedEssay essay = essay();
    if (!essay.essay().isChecked()) {
      return;
    }
    commit(
        List.of(essay.with(essay.essay().at(Essay.Stage.FINISHED))), assignment.rejected(), null);
    List<MarkedEssay> all = assignment.essays();
    Stream.concat(all.stream().dropWhile(each -> each.id() != essay.id()), all.stream())
        .filter(OpenAssignment::isToDo)
        .findFirst()
        .ifPresentOrElse(this::open, onDone);
    justFinished = essay.id();
  }

  private void reopen(MarkedEssay finished) {
    assignment.unfinish(finished);
    assignment.essay(finished.id()).ifPresent(this::open);
  }

  /** Gives the essay a band of the assignment's rubric. */
  public void score(Rubric.Score score) {
    Essay scored = assignment.assignment().rubric().scoring(essay().essay(), score);
    commit(List.of(essay().with(scored)), assignment.rejected(), state.get().current());
  }

  /** Opens the essay before or after this one. */
  public void turn(int by) {
    List<MarkedEssay> readable = assignment.readable();
    int to = number() - 1 + by;
    if (to >= 0 && to < readable.size()) {
      open(readable.get(to));
    }
  }

  /** This essay's place among those that can be read, from 1. */
  public int number() {
    return assignment.readable().stream().map(MarkedEssay::id).toList().indexOf(essay().id()) + 1;
  }

  public void close() {
    watching.unsubscribe();
  }

  private void open(MarkedEssay essay) {
    history.clear();
    justFinished = null;
    List<Mark> shown = shownOf(essay);
    Mark start =
        assignment
            .bookmark()
            .filter(place -> place.essayId() == essay.id())
            .filter(place -> place.mark() >= 0 && place.mark() < essay.marks().size())
            .map(place -> essay.marks().get(place.mark()))
            .filter(mark -> shown.contains(mark) && mark.verdict() != Verdict.REJECTED)
            .orElseGet(() -> nextPending(essay, null));
    state.set(new State(essay, shown, start));
    moveTo(start);
    assignment.hurry(essay.id());
  }

  /** Takes up a change from elsewhere, such as the check of the essay in hand. */
  private void follow() {
    MarkedEssay now = assignment.essay(essay().id()).orElse(null);
    if (now == null || !now.essay().isReadable()) {
      onDone.run();
    } else if (!now.equals(essay())) {
      if (!now.marks().equals(essay().marks())) {
        history.clear();
      }
      Mark mark = current().filter(now.marks()::contains).orElseGet(() -> nextPending(now, null));
      boolean sameMarks = now.marks().equals(essay().marks());
      state.set(new State(now, shownOf(now), sameMarks ? state.get().current() : mark));
    }
  }

  private void step(List<MarkedEssay> changed, Set<String> rejected, @Nullable Mark next) {
    var before = new ArrayList<MarkedEssay>();
    changed.forEach(each -> assignment.essay(each.id()).ifPresent(before::add));
    if (!rejected.equals(assignment.rejected())) {
      // The essays that wait will be sifted by the new rejection as they are checked.
      assignment.essays().stream()
          .filter(each -> wasWaiting(each) && !before.contains(each))
          .forEach(before::add);
    }
    history.push(new Undo(before, assignment.rejected(), state.get().current()));
    commit(changed, rejected, next);
  }

  private void commit(List<MarkedEssay> changed, Set<String> rejected, @Nullable Mark current) {
    MarkedEssay essay =
        changed.stream().filter(each -> each.id() == essay().id()).findAny().orElse(essay());
    state.set(new State(essay, shownOf(essay), current));
    int index = current == null ? -1 : essay.marks().indexOf(current);
    assignment.save(changed, rejected, new Bookmark(essay.id(), index));
  }

  private static boolean wasWaiting(MarkedEssay essay) {
    return essay.essay().stage() == Essay.Stage.WAITING;
  }

  private static MarkedEssay requeued(MarkedEssay essay) {
    return essay.essay().isReadable() ? essay.with(essay.essay().at(Essay.Stage.WAITING)) : essay;
  }

  private List<Mark> shownOf(MarkedEssay essay) {
    return essay.marks().stream().filter(m -> showsAll || assignment.brief().covers(m)).toList();
  }

  /** The first pending mark from the place of {@code after} on, or else the first of all. */
  private @Nullable Mark nextPending(MarkedEssay essay, @Nullable Mark after) {
    List<Mark> pending =
        shownOf(essay).stream().filter(mark -> mark.verdict() == Verdict.PENDING).toList();
    return Stream.concat(
            pending.stream()
                .filter(mark -> after == null || mark.span().compareTo(after.span()) > 0),
            pending.stream())
        .findFirst()
        .orElse(null);
  }
}
