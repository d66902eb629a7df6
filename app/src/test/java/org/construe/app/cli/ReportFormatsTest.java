package org.construe.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import org.construe.app.report.Marked;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Explanation;
import org.construe.engine.report.Flag;
import org.construe.engine.report.Report;
import org.construe.engine.report.Usage;
import org.construe.inventory.language.Tongue;
import org.construe.inventory.text.Skipped;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;

class ReportFormatsTest {
  private static final Explanation DOUBT = new Explanation("", "", "", "", "");
  private static final Report FULL =
      new Report(
          "en",
          "I had an dog. It bark.\n\n> Hi",
          Marked.report("I had {an|a|R:DET} dog.").edits(),
          List.of(
              new Flag(new Span(6, 8), 0.98, DOUBT), new Flag(new Span(17, 21), 0.612345, DOUBT)),
          List.of(new Usage(new Span(6, 12), "<DT> <NOUN>", "", List.of(), true)),
          List.of(new Skipped(new Span(24, 28), Skipped.Cause.BLOCK_QUOTATION)));

  @Test
  void jsonHasTheFieldsThatScriptsRelyOn() {
    assertThat(new JsonReport(file(FULL, false)).write())
        .isEqualTo(
            """
            {"file":"a.txt","language":"en","text":"I had an dog. It bark.\\n\\n> Hi",\
            "edits":[{"start":6,"end":8,"original":"an","replacement":"a","type":"R:DET",\
            "confidence":0.97,"explanation":"Reason.","title":"Title","alternatives":[]}],\
            "flags":[{"start":6,"end":8,"probability":0.98},\
            {"start":17,"end":21,"probability":0.6123}],\
            "constructions":[{"start":6,"end":12,"pattern":"<DT> <NOUN>","name":"","predicted":true}],\
            "skipped":[{"start":24,"end":28,"reason":"block quotation"}]}
            """);
  }

  @Test
  void anEditThatMendsAPatternNamesIt() throws IOException {
    Edit bare = Marked.report("It depends {of|on|R:PREP} you.").edits().getFirst();
    var mended =
        new Usage(new Span(3, 17), "", "depend on + noun", List.of("We depend on rain."), true);
    var edit =
        new Edit(bare.span(), "of", "on", List.of(), bare.type(), 0.9, bare.explanation(), mended);
    var report =
        new Report("en", "It depends of you.", List.of(edit), List.of(), List.of(), List.of());

    assertThat(
            new ObjectMapper()
                .readTree(new JsonReport(file(report, false)).write())
                .at("/edits/0/construction"))
        .hasToString("{\"name\":\"depend on + noun\",\"examples\":[\"We depend on rain.\"]}");
    assertThat(new TextReport(file(report, false), false).write())
        .endsWith("    Pattern: depend on + noun (“We depend on rain.”)\n");
  }

  @Test
  void jsonOffsetsCountTheByteOrderMarkAndNothingBreaksTheLine() throws IOException {
    Report report = Marked.report("😀\u2028{teh|the|R:SPELL} end");
    String line = new JsonReport(new CheckedFile("a.txt", "\uFEFF", report, false)).write();
    JsonNode json = new ObjectMapper().readTree(line);

    assertThat(line).doesNotContain("\u2028");
    assertThat(json.get("text").asText().substring(json.at("/edits/0/start").asInt()))
        .isEqualTo("teh end");
  }

  @Test
  void textShowsEditsDoubtsAndWhatWasSkipped() {
    assertThat(new TextReport(file(FULL, false), false).write())
        .isEqualTo(
            """
            a.txt:1:7: Reason. (R:DET)
                I had [an → a] dog.
            a.txt:1:18: Something may be wrong or missing here.
                It [bark ?].
            a.txt:3:1: Not checked: block quotation
            """);
  }

  @Test
  void textWordsADoubtInTheReadersLanguage() {
    assertThat(new TextReport(file(FULL, false).in(Tongue.of("es")), false).write())
        .contains("a.txt:1:18: Puede que aquí haya un error");
  }

  @Test
  void textCountsLinesAndColumnsAsEditorsDo() {
    Report report = Marked.report("Fine.\r\n\r\nMy 😀 likes {the ||U:DET}music{|,|M:PUNCT} too.");

    assertThat(new TextReport(file(report, false), false).write())
        .isEqualTo(
            """
            a.txt:3:12: Reason. (U:DET)
                My 😀 likes [-the] music too.
            a.txt:3:21: Reason. (M:PUNCT)
                My 😀 likes the music[+,] too.
            """);
  }

  @Test
  void onlyOurOwnEscapesReachTheTerminal() {
    Report report = Marked.report("I \u001b[2J had {an|a|R:DET} dog.");

    assertThat(new TextReport(file(report, false), true).write())
        .contains("\u001b[31man\u001b[0m")
        .doesNotContain("\u001b[2J");
  }

  @Test
  void m2CountsInWords() {
    Report report =
        Marked.report("I like the {the ||U:DET}rain. Fine. So{|,|M:PUNCT} go to{| the|M:DET} sea.");

    assertThat(new M2Report(file(report, false)).write().replace("|||REQUIRED|||-NONE-|||0", ""))
        .isEqualTo(
            """
            S I like the the rain .
            A 3 4|||U:DET|||

            S Fine .
            A -1 -1|||noop|||-NONE-

            S So go to sea .
            A 1 1|||M:PUNCT|||,
            A 3 3|||M:DET|||the

            """);
  }

  @Test
  void m2ByLinesHasOneBlockForEachLine() {
    Report report = Marked.report("Fine. He {go|goes|R:VERB:SVA} .\r\n\r\nEnd");

    assertThat(new M2Report(file(report, true)).write().lines().filter(line -> !line.isEmpty()))
        .containsExactly(
            "S Fine . He go .",
            "A 3 4|||R:VERB:SVA|||goes|||REQUIRED|||-NONE-|||0",
            "S ",
            "A -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0",
            "S End",
            "A -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0");
  }

  @Test
  void onlyAMissingModelMakesASkipAFailure() {
    for (Skipped.Cause cause : Skipped.Cause.values()) {
      List<Skipped> part = List.of(new Skipped(new Span(0, 2), cause, "offline"));
      var report = new Report("en", "你好", List.of(), List.of(), List.of(), part);
      assertThat(file(report, false).lacksModel()).isEqualTo(cause == Skipped.Cause.NO_MODEL);
    }
  }

  private static CheckedFile file(Report report, boolean byLines) {
    return new CheckedFile("a.txt", "", report, byLines);
  }
}
