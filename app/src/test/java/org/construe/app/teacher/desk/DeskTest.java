package org.construe.app.teacher.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.construe.app.shell.workspace.Rulebook;
import org.construe.app.shell.workspace.TestBench;
import org.construe.app.teacher.desk.Desk.Page;
import org.construe.app.teacher.desk.screens.Sheet;
import org.construe.app.teacher.marking.Assignment;
import org.construe.app.teacher.marking.Brief;
import org.construe.app.teacher.marking.Diagnosis;
import org.construe.app.teacher.marking.Essay.Stage;
import org.construe.app.teacher.marking.Mark;
import org.construe.app.teacher.marking.Mark.Verdict;
import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Origin;
import org.construe.app.teacher.marking.Pupil;
import org.construe.app.teacher.marking.Rubric;
import org.construe.app.teacher.marking.Written;
import org.construe.app.teacher.store.Essays;
import org.construe.app.teacher.store.Pupils;
import org.construe.app.writing.Topic;
import org.construe.engine.CheckOptions;
import org.construe.engine.Sensitivity;
import org.construe.engine.report.Report;
import org.construe.inventory.language.Tongue;
import org.construe.inventory.language.Variant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The desk's view models, with no window. */
class DeskTest {
  private static final String ESSAY =
      "%s: my parents lives here. We ate delicous soup for three day.";

  @TempDir Path root;
  private final Rulebook rulebook = new Rulebook();
  private final Semaphore checks = new Semaphore(1000);
  private final List<CheckOptions> asked = new CopyOnWriteArrayList<>();
  private TestBench bench;
  private Desk desk;

  @BeforeEach
  void start() throws IOException {
    Files.createDirectories(root.resolve("class"));
    for (String pupil : List.of("Ana", "Ben", "Cai")) {
      Files.writeString(root.resolve("class/" + pupil + ".txt"), ESSAY.formatted(pupil));
    }
    bench = new TestBench(root.resolve("home"), _ -> this::check);
    desk = new Desk(bench.workbench());
  }

  @AfterEach
  void stop() {
    desk.close();
    checks.release(1000);
    bench.close();
  }

  @Test
  void aDecisionIsOnTheDiskWithoutAClose() throws IOException {
    MarkingSession session = mark(checked(Brief.DEFAULT), 1);
    session.decide(Verdict.ACCEPTED);
    session.grade("7", "Good");
    bench.settle();
    // A copy of the open file is what a kill would leave.
    Path copy = Files.createDirectory(root.resolve("copy"));
    Files.copy(root.resolve("home/library.mv.db"), copy.resolve("library.mv.db"));
    try (var later = new TestBench(copy, _ -> rulebook)) {
      var reopened = new Desk(later.workbench());
      reopened.start();
      later.until(() -> reopened.openAssignment().flatMap(OpenAssignment::next).isPresent());
      OpenAssignment open = reopened.openAssignment().orElseThrow();
      var resumed = new MarkingSession(open, open.next().orElseThrow().id(), () -> {});
      assertThat(resumed.stateProperty().get()).isEqualTo(session.stateProperty().get());
      assertThat(resumed.current().map(Mark::topic)).contains(Topic.SPELLING);
    }
  }

  @Test
  void anEssayDoesNotOpenOnARejectedMark() {
    OpenAssignment open = checked(Brief.DEFAULT);
    MarkingSession session = mark(open, 1);
    session.decide(Verdict.REJECTED);
    Mark next = session.current().orElseThrow();
    session.move(-1);

    assertThat(mark(open, 1).current()).contains(next);
  }

  @Test
  void aLibraryThatWillNotOpenSaysWhyUntilItDoes() throws IOException {
    Path home = Files.writeString(root.resolve("blocked"), "A file is in the folder's way.");
    try (var later = new TestBench(home, _ -> rulebook)) {
      var blocked = new Desk(later.workbench());
      blocked.start();
      later.until(() -> !(blocked.pageProperty().get() instanceof Desk.Page.Opening));
      assertThat(blocked.pageProperty().get())
          .isInstanceOfSatisfying(
              Desk.Page.Failed.class, page -> assertThat(page.reason()).contains(home.toString()));

      Files.delete(home);
      blocked.start();
      later.until(() -> blocked.pageProperty().get() instanceof Desk.Page.Welcome);
    }
  }

  @Test
  void aPupilHasTheClasssLanguageUntilGivenTheirOwn() {
    Assignment assignment = checked(Brief.DEFAULT).assignment();
    var pupils = new Pupils(bench.workbench().library());
    List<Pupil> roll = pupils.of(assignment.classId()).join();

    pupils.setTongue(roll.get(0), Tongue.of("zh")).join();
    pupils.setTongue(roll.get(1), Tongue.ENGLISH).join();
    pupils.setTongue(assignment.classId(), Tongue.of("es")).join();

    assertThat(new Essays(bench.workbench().library()).pile(assignment.id()).join().essays())
        .extracting(essay -> essay.pupil().tongue().code())
        .containsExactly("zh", "es", "es");
  }

  @Test
  void aClassRejectionReachesEssaysThatWaitAndCanBeUndone() {
    checks.drainPermits();
    checks.release();
    OpenAssignment open = opened(Brief.DEFAULT);
    bench.until(() -> open.count(Stage.CHECKED) == 1);
    MarkingSession session = mark(open, 0);
    session.move(1);
    session.rejectForClass();
    checks.release(1000);
    bench.until(() -> open.count(Stage.WAITING) == 0);
    assertThat(open.essays()).allMatch(essay -> essay.undecided(Brief.DEFAULT) == 2);
    session.undo();
    bench.until(() -> open.count(Stage.WAITING) == 0);
    assertThat(open.essays()).allMatch(essay -> essay.undecided(Brief.DEFAULT) == 3);
  }

  @Test
  void theSureMarksAreAcceptedTogetherAndNoOthers() throws IOException {
    Files.writeString(root.resolve("class/Ana.txt"), ESSAY.formatted("Ana") + " Come somewhen.");
    MarkingSession session = mark(checked(Brief.DEFAULT), 0);
    assertThat(session.essay().marks())
        .extracting(Mark::origin)
        .containsExactly(Origin.SURE, Origin.LIKELY, Origin.SURE, Origin.UNDERLINE);

    session.acceptSure();
    assertThat(session.essay().approved())
        .extracting(Mark::correction)
        .containsExactly("live", "days");
    assertThat(session.current().map(Mark::correction)).contains("delicious");
    session.undo();
    assertThat(session.essay().approved()).isEmpty();
  }

  @Test
  void theTeachersCorrectionIsProposedInEssaysThatWaitAndCanBeUndone() {
    checks.drainPermits();
    checks.release();
    OpenAssignment open = opened(Brief.DEFAULT);
    bench.until(() -> open.count(Stage.CHECKED) == 1);
    MarkingSession session = mark(open, 0);
    Mark own = Mark.own(Mark.Kind.ERROR, Written.spanOf(session.essay(), "ate"), Topic.OTHER, "");
    session.add(Diagnosis.of(own, "eat", session.essay()));
    checks.release(1000);
    bench.until(() -> open.count(Stage.WAITING) == 0);
    assertThat(open.essays().subList(1, 3))
        .allSatisfy(
            essay ->
                assertThat(essay.marks())
                    .hasSize(4)
                    .filteredOn(mark -> mark.origin() == Origin.RECURRING)
                    .extracting(Mark::correction, Mark::verdict)
                    .containsExactly(tuple("eat", Verdict.PENDING)));

    session.undo();
    bench.until(() -> open.count(Stage.WAITING) == 0);
    assertThat(open.essays()).allSatisfy(essay -> assertThat(essay.marks()).hasSize(3));
  }

  @Test
  void aClassListClaimsTheEssaysAndKeepsThoseWhoHaveNone() throws IOException {
    Files.move(root.resolve("class/Cai.txt"), root.resolve("class/Cold Soup - Cai Wen.txt"));
    OpenAssignment open = checked(Brief.DEFAULT);
    open.enrol(
        Files.writeString(
            root.resolve("list.csv"), "Name\nAna Silva\nBen Okoro\nCai Wen\nDara Novak\n"));
    bench.until(() -> open.absentProperty().get().size() == 1);
    assertThat(open.essays())
        .extracting(essay -> essay.pupil().name())
        .containsExactly("Ana Silva", "Ben Okoro", "Cai Wen");
    assertThat(open.absentProperty().get()).extracting(Pupil::name).containsExactly("Dara Novak");

    open.attribute(open.essays().getFirst(), "Dara Novak");
    open.delete(open.essays().get(1));
    bench.until(() -> open.absentProperty().get().size() == 2);
    assertThat(open.absentProperty().get())
        .extracting(Pupil::name)
        .containsExactly("Ana Silva", "Ben Okoro");
  }

  @Test
  void finishingCanBeUndone() {
    OpenAssignment open = checked(Brief.DEFAULT);
    MarkingSession session = mark(open, 0);
    session.finish();
    assertThat(session.essay().pupil().name()).isEqualTo("Ben");
    session.undo();
    assertThat(session.essay().pupil().name()).isEqualTo("Ana");
    assertThat(open.count(Stage.FINISHED)).isZero();
  }

  @Test
  void theFocusHidesOtherMarksAndANewWordListChecksAgain() {
    OpenAssignment open = checked(brief(Set.of(Topic.NUMBER), ""));
    MarkingSession session = mark(open, 0);
    assertThat(session.stateProperty().get().shown())
        .extracting(Mark::topic)
        .containsExactly(Topic.NUMBER);
    session.decide(Verdict.ACCEPTED);
    Assignment old = open.assignment();
    open.change(
        new Assignment(
            old.id(),
            old.classId(),
            "",
            old.date(),
            brief(Set.of(), "Ralph, delicous"),
            null,
            Rubric.NONE));
    bench.until(() -> open.count(Stage.WAITING) == 0);
    assertThat(session.essay().marks())
        .extracting(Mark::verdict)
        .containsExactly(Verdict.PENDING, Verdict.ACCEPTED);
    assertThat(asked)
        .allMatch(o -> o.variant() == Variant.BRITISH && o.sensitivity() == Sensitivity.CAREFUL);
  }

  @Test
  void namesAreCorrectedAndAPupilGoesWithAllTheirWork() {
    OpenAssignment open = checked(Brief.DEFAULT);
    open.attribute(open.essays().get(0), "=1+1");
    open.attribute(open.essays().get(2), "ben");
    open.add(List.of(root.resolve("class")));
    bench.until(() -> open.readingProperty().get() == 0);
    assertThat(open.essays())
        .extracting(essay -> essay.pupil().name())
        .containsExactly("=1+1", "Ben", "Ben");
    desk.open(desk.shelf().classes().getFirst());
    Roll roll = ((Page.Register) desk.pageProperty().get()).roll();
    bench.until(() -> roll.stateProperty().get().pupils().size() == 2);
    roll.delete(roll.stateProperty().get().pupils().getLast());
    bench.until(() -> roll.stateProperty().get().pupils().size() == 1);
    CompletableFuture<List<String>> script =
        bench
            .workbench()
            .library()
            .read(handle -> handle.select("SCRIPT").mapTo(String.class).list());
    assertThat(bench.await(script).toString()).contains("Ana: my").doesNotContain("Ben", "Cai");
  }

  @Test
  void theSheetWritesCorrectionsInAndFindsItsWayBack() {
    MarkedEssay essay = Written.checked("Ana", "It {go|goes|R:VERB:SVA}.\r\nSee{| the|M:DET} end");
    var sheet = new Sheet(essay.essay(), List.of(), essay.marks(), _ -> List.of());
    assertThat(sheet.text()).isEqualTo("It go\u2009goes.\nSee the end");
    assertThat(sheet.sourceOf(sheet.text().indexOf("end"))).isEqualTo(essay.text().indexOf("end"));
  }

  private Report check(String text, CheckOptions options) {
    checks.acquireUninterruptibly();
    asked.add(options);
    return rulebook.check(text, options);
  }

  private OpenAssignment opened(Brief brief) {
    var form = new Assignment(0, 0, "Soup", LocalDate.of(2031, 5, 4), brief, null, Rubric.NONE);
    desk.save("9B", form, List.of(root.resolve("class")), () -> {});
    bench.until(() -> desk.openAssignment().filter(open -> open.essays().size() == 3).isPresent());
    return desk.openAssignment().orElseThrow();
  }

  private OpenAssignment checked(Brief brief) {
    OpenAssignment open = opened(brief);
    bench.until(() -> open.count(Stage.CHECKED) == 3);
    return open;
  }

  private static MarkingSession mark(OpenAssignment open, int row) {
    return new MarkingSession(open, open.essays().get(row).id(), () -> {});
  }

  private static Brief brief(Set<Topic> focus, String words) {
    return new Brief(focus, Variant.BRITISH, Sensitivity.CAREFUL, words, "", false);
  }
}
