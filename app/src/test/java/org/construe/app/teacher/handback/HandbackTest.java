package org.construe.app.teacher.handback;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.construe.app.teacher.marking.Written.approved;
import static org.construe.app.teacher.marking.Written.checked;
import static org.construe.app.teacher.marking.Written.spanOf;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.construe.app.documents.Documents;
import org.construe.app.documents.Samples;
import org.construe.app.documents.Submission;
import org.construe.app.documents.Submissions;
import org.construe.app.documents.WordReading;
import org.construe.app.teacher.marking.Assignment;
import org.construe.app.teacher.marking.Brief;
import org.construe.app.teacher.marking.CommonError;
import org.construe.app.teacher.marking.Essay;
import org.construe.app.teacher.marking.Feedback;
import org.construe.app.teacher.marking.Mark;
import org.construe.app.teacher.marking.Mark.Verdict;
import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Pupil;
import org.construe.app.teacher.marking.Result;
import org.construe.app.teacher.marking.Rubric;
import org.construe.app.teacher.marking.Spreadsheet;
import org.construe.app.writing.Topic;
import org.construe.inventory.language.Tongue;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HandbackTest {
  private static final String ESSAY =
      "We {goed|travelled|R:VERB:INFL} to{| the|M:DET} sea.\n\nIt was {gud|pleasant|R:SPELL} {at|in|R:PREP} a calm bay.";

  @TempDir Path folder;

  @Test
  void onlyApprovedMarksBecomeComments() throws IOException {
    assertThat(word(Medium.COMMENTS, Feedback.CORRECTIONS).comments())
        .containsExactly(
            "Ms Oak [goed] goed → travelled / Reason.",
            "Ms Oak [ ] Add “the” before “sea”. / Reason.",
            "Ms Oak [a calm bay] Good: Vivid!",
            "Ms Oak [.] Grade: B+ / Well done.");
  }

  @Test
  void commentsAreInThePupilsLanguage() throws IOException {
    MarkedEssay essay =
        essay(Feedback.CORRECTIONS).with(new Pupil(1, "Ana", Feedback.CODES, Tongue.of("es")));

    assertThat(
            new WordReading(Files.readAllBytes(handback(Medium.COMMENTS).write(essay, null)))
                .comments())
        .contains("Ms Oak [goed] T: Tiempo verbal", "Ms Oak [.] Nota: B+ / Well done.");
    assertThat(handback(Medium.HTML).write(essay, null))
        .content(StandardCharsets.UTF_8)
        .contains("Corregido por Ms Oak", "Códigos", "(falta algo)");
  }

  @Test
  void trackedChangesCanBeRejectedOrAccepted() throws IOException {
    WordReading word = word(Medium.TRACKED, Feedback.CORRECTIONS);
    assertThat(word.rejecting("Ms Oak")).isEqualTo("We goed to sea.\n\nIt was gud at a calm bay.");
    assertThat(word.accepted()).isEqualTo("We travelled to the sea.\n\nIt was gud at a calm bay.");
  }

  @Test
  void codesAndUnderlinesMarkThePlace() throws IOException {
    assertThat(word(Medium.TRACKED, Feedback.CODES).comments())
        .contains(
            "Ms Oak [goed] T: Tense",
            "Ms Oak [ ] Art^: Articles and determiners (something is missing)");
    WordReading underlined = word(Medium.COMMENTS, Feedback.UNDERLINES);
    assertThat(underlined.textWith("u")).isEqualTo("goed ");
    assertThat(underlined.comments()).hasSize(3).contains("Ms Oak [ ] Something is missing here.");
  }

  @ParameterizedTest
  @EnumSource(Medium.class)
  void onlyFullCorrectionsGiveTheAnswerAndNoneAnUnapprovedOne(Medium medium) throws IOException {
    for (Feedback feedback : Feedback.values()) {
      Path file = handback(medium).write(essay(feedback), null);
      String all = Documents.read(file).text();
      if (medium.extension().equals("docx")) {
        all += new WordReading(Files.readAllBytes(file)).comments();
      }
      assertThat(all).contains("Well done.", "B+", "Vivid!").doesNotContain("pleasant");
      assertThat(all.contains("travelled")).isEqualTo(feedback == Feedback.CORRECTIONS);
    }
  }

  @Test
  void aTrackedChangeKeepsItsReason() throws IOException {
    assertThat(word(Medium.TRACKED, Feedback.CORRECTIONS).comments())
        .filteredOn(comment -> comment.endsWith("Reason."))
        .hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"CODES, Art^", "UNDERLINES, ^"})
  void aPageShowsAMissingWordInItsGap(Feedback feedback, String sign) throws IOException {
    var page = Jsoup.parse(handback(Medium.HTML).write(essay(feedback), null));
    assertThat(page.select(".essay").text()).contains("to" + sign + " sea");
    assertThat(page.select(".underlined").text()).isEqualTo("goed");
  }

  @Test
  void aGapWithNoSpaceHasItsCommentAtThePoint() throws IOException {
    MarkedEssay essay = approved("李明", "我吃{|了|M:PARTICLE}饭。");
    assertThat(
            new WordReading(Files.readAllBytes(handback(Medium.COMMENTS).write(essay, null)))
                .comments())
        .singleElement()
        .asString()
        .startsWith("Ms Oak [] ");
  }

  @ParameterizedTest
  @CsvSource({"TRACKED, CORRECTIONS, 2", "COMMENTS, UNDERLINES, 0"})
  void aMarkedFileThatIsHandedInAgainLosesItsOldMarks(
      Medium medium, Feedback feedback, int untouched) throws IOException {
    MarkedEssay essay = essay(feedback);
    Submission again =
        Submissions.in(List.of(handback(medium).write(essay, Samples.docx(essay.text()))))
            .getFirst();
    var word = new WordReading(again.word());
    assertThat(again.text()).isEqualTo(essay.text());
    assertThat(again.untouchedChanges()).isEqualTo(untouched);
    assertThat(word.comments()).isEmpty();
    assertThat(word.textWith("u")).isEmpty();
  }

  @Test
  void inTheClassPdfEveryPageHasItsPupilAndEachStartsOnAFreshSheet() throws IOException {
    String threePages = "The tide came in.\n\n".repeat(55);
    Path file =
        handback(Medium.PDF)
            .writeTogether(
                List.of(
                    approved("Ana", threePages),
                    approved("Ben", "Short."),
                    approved("Cai", "Short.")));
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      var owners = new ArrayList<String>();
      for (int page = 1; page <= pdf.getNumberOfPages(); page++) {
        var reader = new PDFTextStripper();
        reader.setStartPage(page);
        reader.setEndPage(page);
        owners.add(
            Stream.of("Ana", "Ben", "Cai")
                .filter(reader.getText(pdf)::contains)
                .collect(joining()));
      }
      assertThat(owners).containsExactly("Ana", "Ana", "Ana", "Ana", "Ben", "Ben", "Cai");
    }
  }

  @Test
  void aWorksheetHasNoSentenceWithAMarkUndecided() {
    MarkedEssay essay =
        checked("Ana", "It {go|goes|R:VERB:SVA}. He {go|goes|R:VERB:SVA} {at|to|R:PREP} bed.")
            .withEach(mark -> mark.topic() == Topic.AGREEMENT ? mark.with(Verdict.ACCEPTED) : mark);
    assertThat(new Lesson("", CommonError.among(List.of(essay))).exercises())
        .map(each -> each.example().asWritten())
        .containsExactly("It go.");
  }

  @Test
  void aTermFitsOnePageAndTheGridSaysWhyAGradeIsMissing() throws IOException {
    String wordy = "A very long run of words. ".repeat(40);
    Rubric rubric =
        Rubric.parse(
            IntStream.range(0, 8)
                .mapToObj(i -> "Part " + i + "\n1 " + wordy + "\n2")
                .collect(joining("\n", "Rubric\n", "")));
    MarkedEssay marked = approved("Ana", ESSAY);
    Essay graded = marked.essay().graded("7", wordy);
    for (Rubric.Criterion criterion : rubric.criteria()) {
      graded = rubric.scoring(graded, criterion.scoreOf(criterion.bands().getFirst()));
    }
    var assignment =
        new Assignment(1, 1, wordy, LocalDate.of(2031, 5, 4), Brief.DEFAULT, null, rubric);
    MarkedEssay waiting = checked("Ben", "Hello.");
    var result = new Result(assignment, List.of(marked.with(graded), waiting));

    try (PDDocument pdf =
        Loader.loadPDF(
            new TermReport("9B", marked.pupil(), Collections.nCopies(30, result)).pdf())) {
      assertThat(pdf.getNumberOfPages()).isOne();
      assertThat(new PDFTextStripper().getText(pdf))
          .contains("Ana", "Part 0 1/2", "Prepositions")
          .doesNotContain("Ben");
    }
    Path grid =
        Files.write(
            folder.resolve("grid.xlsx"),
            Grades.grid(
                List.of(marked.pupil(), waiting.pupil(), checked("Cai", "x").pupil()),
                List.of(result)));
    assertThat(Spreadsheet.rowsOf(grid).subList(1, 4))
        .containsExactly(
            List.of("Ana", "7"), List.of("Ben", "not graded"), List.of("Cai", "not handed in"));
  }

  @Test
  void nothingIsOverwrittenAndNoNameLeavesTheFolder() throws IOException {
    Path first = handback(Medium.HTML).write(approved("../Ana", "One."), null);
    Path second = handback(Medium.HTML).write(approved("../Ana", "Two."), null);
    assertThat(List.of(first, second)).allMatch(file -> file.getParent().equals(folder));
    assertThat(first).content().contains("One.");
    assertThat(second).content().contains("Two.");
  }

  @Test
  void namesAndEssaysStayTextOnAPage() throws IOException {
    MarkedEssay essay =
        approved("<script>Zoë</script>", "I like <img src=x> {teh|<b>|R:SPELL}\u0001 Łódź.");
    var page = Jsoup.parse(handback(Medium.HTML).write(essay, null));
    assertThat(page.select("script, img, b")).isEmpty();
    assertThat(page.select("h1").text()).isEqualTo("<script>Zoë</script>");
    assertThat(Documents.read(handback(Medium.PDF).write(essay, null)).text())
        .contains("<script>Zoë</script>", "<img src=x>", "Łódź");
  }

  @Test
  void aChineseEssayKeepsItsCharactersInAPdfAndHasItsOwnColumns() throws IOException {
    MarkedEssay essay = approved("李明", "我昨天去书店买了一{个|本|R:MEASURE}很有意思的小说，晚上看{的|得|R:PARTICLE}很高兴。");

    assertThat(Documents.read(handback(Medium.PDF).write(essay, null)).text())
        .contains("李明", "我昨天去书店", "小说，晚上", "很高兴。")
        .doesNotContain("#");
    assertThat(new String(Grades.summary(List.of(essay), Map.of()), StandardCharsets.UTF_8).lines())
        .satisfiesExactly(
            header ->
                assertThat(header).endsWith("Phrasing,Particles,Measure words,Words left alone"),
            row -> assertThat(row).contains(",24,2,8.3,").endsWith(",0,1,1,0"));
  }

  @Test
  void theGradesSheetKeepsNamesAsTextAndGivesNoZeroToTheUnmarked() throws IOException {
    MarkedEssay graded = approved("=1+1", ESSAY);
    MarkedEssay scan = checked("Ben", "x");
    List<MarkedEssay> essays =
        List.of(
            graded.with(graded.essay().graded("7.5", "")),
            scan.with(scan.essay().failed("it is a scan")));
    try (var workbook = new XSSFWorkbook(new ByteArrayInputStream(Grades.workbook(essays)))) {
      Row first = workbook.getSheetAt(0).getRow(1);
      assertThat(first.getCell(0).getStringCellValue()).isEqualTo("=1+1");
      assertThat(first.getCell(1).getNumericCellValue()).isEqualTo(7.5);
      assertThat(first.getCell(6).getNumericCellValue()).isEqualTo(4);
      Row second = workbook.getSheetAt(0).getRow(2);
      assertThat(second.getCell(4).getStringCellValue()).isEqualTo("not marked: it is a scan");
      assertThat(second.getCell(6).toString()).isEmpty();
    }
  }

  @Test
  void theGradesSheetEndsWithTheRubricsPoints() throws IOException {
    MarkedEssay essay = approved("Ana", ESSAY);
    Rubric rubric = Rubric.parse("Short\nTask\n4 Done.\n1 Begun.");
    Rubric.Criterion task = rubric.criteria().getFirst();
    List<MarkedEssay> essays =
        List.of(
            essay.with(rubric.scoring(essay.essay(), task.scoreOf(task.bands().getLast()))),
            checked("Ben", "x"));
    try (var workbook = new XSSFWorkbook(new ByteArrayInputStream(Grades.workbook(essays)))) {
      Sheet sheet = workbook.getSheetAt(0);
      int last = sheet.getRow(0).getLastCellNum() - 1;
      assertThat(sheet).map(row -> row.getCell(last).toString()).containsExactly("Task", "4.0", "");
    }
  }

  @Test
  void aWorksheetAsksEachSentenceOnceAndHasItsKey() {
    var lesson = new Lesson("The sea", CommonError.among(List.of(approved("Ana", ESSAY))));
    String[] halves =
        Documents.read(lesson.worksheet(lesson.exercises()), "worksheet.docx").text().split("Key");
    assertThat(halves[0])
        .contains("1.  We travelled to sea.", "2.  It was pleasant at a calm bay.")
        .doesNotContain("3.");
    assertThat(halves[1]).contains("1.  We travelled to the sea.   Articles");
    assertThat(Documents.read(lesson.commonErrors(), "errors.docx").text())
        .contains("Tense   1 error by 1 pupil")
        .doesNotContain("Ana");
  }

  private WordReading word(Medium medium, Feedback feedback) throws IOException {
    MarkedEssay essay = essay(feedback);
    return new WordReading(
        Files.readAllBytes(handback(medium).write(essay, Samples.docx(essay.text()))));
  }

  private Handback handback(Medium medium) {
    return new Handback(Outbox.at(folder), medium, "The sea", Signature.of("Ms Oak"));
  }

  /** Two marks accepted, one rejected, one undecided, some praise and a grade. */
  private static MarkedEssay essay(Feedback feedback) {
    MarkedEssay essay =
        checked("Ana", ESSAY)
            .withEach(
                mark ->
                    switch (mark.topic()) {
                      case SPELLING -> mark;
                      case PREPOSITIONS -> mark.with(Verdict.REJECTED);
                      default -> mark.with(Verdict.ACCEPTED);
                    });
    return essay
        .plus(Mark.own(Mark.Kind.PRAISE, spanOf(essay, "a calm bay"), Topic.OTHER, "Vivid!"))
        .with(new Pupil(1, "Ana", feedback, Tongue.ENGLISH))
        .with(essay.essay().graded("B+", "Well done."));
  }
}
