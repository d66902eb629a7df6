package org.construe.app.shell.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.construe.app.cli.Call;
import org.construe.app.library.settings.Setting;
import org.construe.app.researcher.figures.Export;
import org.construe.app.researcher.figures.Room;
import org.construe.app.researcher.inspector.Sieve;
import org.construe.app.researcher.models.Models;
import org.construe.engine.ModelOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a corpus's score, by way of one miss, to a comparison for a paper. In the real window. */
class CorpusToFigureTest {
  static final String CORPUS =
      """
      S She like green tea .
      A 1 2|||R:VERB:SVA|||likes|||REQUIRED|||-NONE-|||0

      S We saw a big dog in the park .
      A 3 4|||R:ADJ|||large|||REQUIRED|||-NONE-|||0

      S My sister have bought a old house .
      A 2 3|||R:VERB:SVA|||has|||REQUIRED|||-NONE-|||0
      A 2 3|||R:VERB:SVA|||has|||REQUIRED|||-NONE-|||1
      A 4 5|||R:DET|||an|||REQUIRED|||-NONE-|||1

      S The train was late again .
      A -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0

      S It was a very nice day .
      A 3 5|||R:OTHER|||lovely|||REQUIRED|||-NONE-|||0
      """;

  @TempDir Path home;
  @TempDir Path documents;
  private Session session;

  @Test
  void fromAScoreToAnExportedComparison() throws TimeoutException, IOException {
    Path corpus = Files.writeString(documents.resolve("corpus.m2"), CORPUS);
    try (var opened =
        new Session(
            home,
            new Models(home).opener(ModelOptions.DEFAULT, ModelOptions.DEFAULT::size),
            null)) {
      session = opened;
      session.change(settings -> settings.with(Setting.RESEARCH, true));
      session.click("#go-inspector");
      session.offer(corpus);
      scoresAsEvaluateDoes(corpus);
      goesFromATypeToItsMiss();
      forcesTheGoldAndAsksWhy();
      exportsTheComparisonForAColumn();
      fitsALongerSentencesThreeMapsOnAPage();
      assertThat(session.stage.getTitle()).startsWith("Inspect");
      assertThat(session.workbench.notices().shown()).noneMatch(notice -> notice.isProblem());
    }
  }

  private void scoresAsEvaluateDoes(Path corpus) throws IOException {
    session.awaitText("#score-1-count", "5 of 5");
    session.choose("#corpus-compare", 1);
    session.awaitText("#margin", "95% bootstrap interval");

    String on = documents.resolve("on.txt").toString();
    Call.of(
        "evaluate",
        "--metric=errant",
        "--gold=" + corpus,
        "--constructions=on",
        "--write-hypothesis=" + on);
    JsonNode scores =
        new ObjectMapper()
            .readTree(
                Call.of(
                        "evaluate",
                        "--metric=errant",
                        "--gold=" + corpus,
                        "--against=" + on,
                        "--format=json")
                    .out());
    assertThat(numbersIn("#score-1"))
        .containsExactly(
            scores.get("precision").asDouble(),
            scores.get("recall").asDouble(),
            scores.get("score").asDouble());
    assertThat(numbersIn("#margin"))
        .containsExactly(
            scores.at("/difference/score").asDouble(),
            scores.at("/difference/low").asDouble(),
            scores.at("/difference/high").asDouble());
  }

  private void goesFromATypeToItsMiss() {
    session.choose("#result", Sieve.Showing.MISS.ordinal());
    session.robot.clickOn("R:ADJ");
    session.awaitText("#corpus-count", "1 sentence with R:ADJ");
    session.robot.clickOn("2. We saw a big dog in the park.");
    session.awaitText("#reference", "We saw a large dog in the park.");
    session.awaitLabel("Constructions off");
    assertThat(session.labels()).contains("missed R:ADJ: big → large");
  }

  private void forcesTheGoldAndAsksWhy() {
    session.click("#force-gold");
    session.awaitLabel("log-probability -");
    session.click("#map-occlusion");
    session.await(() -> !session.shows("#tracing"));
  }

  private void exportsTheComparisonForAColumn() throws IOException {
    session.click("#export");
    session.choose("#export-width", Room.Width.COLUMN.ordinal());
    session.choose("#export-format", Export.SVG.ordinal());
    session.fill("#export-file", documents.resolve("why").toString());
    session.click("#export-save");
    session.awaitNotice("why.svg");
    assertThat(Files.readString(documents.resolve("why.svg")))
        .contains("big → large", "Forced target")
        .doesNotContain("speaks for");

    session.click("#map-copy");
    session.choose("#export-format", Export.PDF.ordinal());
    session.click("#export-save");
    session.awaitNotice("why.pdf");
    try (PDDocument pdf = Loader.loadPDF(documents.resolve("why.pdf").toFile())) {
      double centimetres = pdf.getPage(0).getMediaBox().getWidth() / 72 * 2.54;
      assertThat(centimetres).isBetween(6.0, 8.05);
    }
  }

  private void fitsALongerSentencesThreeMapsOnAPage() throws IOException {
    session.choose("#compare", 1);
    session.fill("#sentence", "We go to the park with our dog when it do not rain.");
    session.click("#trace");
    session.await(() -> !session.shows("#tracing"));
    session.fill("#export-file", documents.resolve("long").toString());
    session.click("#export-save");
    session.awaitNotice("long.pdf");
    try (PDDocument pdf = Loader.loadPDF(documents.resolve("long.pdf").toFile())) {
      double centimetres = pdf.getPage(0).getMediaBox().getHeight() / 72 * 2.54;
      assertThat(centimetres).isBetween(18.0, 23.0);
      String said = session.text("#export-size").replaceAll(".* and | cm high", "");
      assertThat(Double.parseDouble(said)).isCloseTo(centimetres, within(0.1));
    }
  }

  private List<Double> numbersIn(String label) {
    return Pattern.compile("−?\\d+\\.\\d\\d")
        .matcher(session.text(label))
        .results()
        .map(number -> Double.valueOf(number.group().replace('−', '-')))
        .toList();
  }
}
