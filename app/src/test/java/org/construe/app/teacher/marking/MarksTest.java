package org.construe.app.teacher.marking;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.construe.app.teacher.marking.Written.approved;
import static org.construe.app.teacher.marking.Written.checked;
import static org.construe.app.teacher.marking.Written.mended;
import static org.construe.app.teacher.marking.Written.spanOf;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.construe.app.shell.workspace.Rulebook;
import org.construe.app.teacher.marking.CommonError.Example;
import org.construe.app.teacher.marking.Mark.Kind;
import org.construe.app.teacher.marking.Mark.Verdict;
import org.construe.app.teacher.marking.Redraft.Outcome;
import org.construe.app.writing.Topic;
import org.construe.engine.Sensitivity;
import org.construe.engine.report.Level;
import org.construe.engine.report.Report;
import org.construe.inventory.language.Tongue;
import org.construe.inventory.language.Variant;
import org.construe.inventory.text.Skipped;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarksTest {
  @Test
  void headingsThePromptAndQuotationsAreLeftAlone() {
    String essay =
        """
        {Day|A day|M:DET} to remember

        Write about {day|a day|M:DET} that you remember well.

        He said “we {was|were|R:VERB:SVA} lost” and ‘it {don't|doesn't|R:VERB:SVA} matter’. \
        My brother's dog {have|has|R:VERB:SVA} eaten the boys' lunch.

        It {are|is|R:VERB:SVA} over""";
    String prompt = "Write about day that you remember well. Use 150 words.";
    assertThat(markedWords(checked("Ana", essay, brief(prompt, false))))
        .containsExactly("have", "are");
    assertThat(markedWords(checked("Ana", essay, brief("", true))))
        .containsExactly("day", "was", "don't", "have", "are");
  }

  @Test
  void theLevelIsOfThePupilsOwnWordsAndIsNoGrade() {
    String task = "Evaluate the merits of compulsory schooling.";
    MarkedEssay handedIn = checked("Ana", task + "\n\nI like school.");
    Proposals found =
        Proposals.in(
            handedIn.essay(),
            brief(task, false),
            (text, _) ->
                Rulebook.levelled(
                    Report.blank("en", text), new Level(text.contains("merits") ? 5 : 2)));
    assertThat(handedIn.checked(found).essay().level()).isEqualTo(new Level(2));
    assertThat(handedIn.checked(found).essay().grade()).isEmpty();
  }

  @Test
  void whatIsLeftAloneIsListedAndCounted() {
    String text = "Our trip\n\nWrite about a trip that you enjoyed. Dad said “hold on” to me.";
    Essay essay =
        checked("Ana", text, brief("Write about a trip that you enjoyed.", false)).essay();

    assertThat(essay.unchecked())
        .map(part -> part.cause() + " " + part.span().of(text))
        .containsExactly(
            "HEADING Our trip", "TASK Write about a trip that you enjoyed.", "QUOTATION hold on");
    assertThat(essay.uncheckedWords()).isEqualTo(11);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"We rowed out. It {were|was|R:VERB:SVA} cold. Dad said \"row\" to me.",
        "We left 'cause it {were|was|R:VERB:SVA} cold in my friends' boat.",
        "It {were|was|R:VERB:SVA} cold.\n---\nWe left."
      })
  void strayMarksHideNoneOfThePupilsProse(String essay) {
    assertThat(markedWords(checked("Ana", essay))).containsExactly("were");
  }

  @Test
  void anEssayThatWasPassedOverIsNotCalledFaultless() {
    Essay essay = checked("Ana", "Привет, мир.").essay();
    var skipped = List.of(new Skipped(new Span(0, 12), Skipped.Cause.UNKNOWN_LANGUAGE));
    var report = new Report("en", essay.text(), List.of(), List.of(), List.of(), skipped);
    assertThatThrownBy(() -> Proposals.in(essay, Brief.DEFAULT, (_, _) -> report))
        .hasMessageContaining("not in a language");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          I saw {the ||U:DET}dog.;     a;    I saw a dog.
          I saw{| the|M:DET} dog.;     my;   I saw my dog.
          I saw {|the |M:DET}dog.;     my;   I saw my dog.
          {|The |M:DET}dog ran.;       My;   My dog ran.
          I saw {an|a|R:DET} dogs.;    "";   I saw dogs.
          I saw it {to|too|R:SPELL}.;  "";   I saw it.
          I saw {dog|dogs|R:NOUN:NUM}.; a dog; I saw a dog.
          We like foot{ |-|R:ORTH}ball.; ""; We like football.
          My aunt{,|-|R:PUNCT}is a vet.; ""; My aunt is a vet.
          Yes {|so |M:ADV}I did.;      ",";  Yes, I did.
          我吃{|过|M:PARTICLE}饭。;      了;   我吃了饭。
          """)
  void aTypedCorrectionGetsTheSpacesThatItNeeds(String marked, String typed, String corrected) {
    MarkedEssay essay = approved("Ana", marked);
    assertThat(mended(essay.withEach(mark -> mark.correctedTo(typed, essay.text()))))
        .isEqualTo(corrected);
  }

  @Test
  void theTeachersCorrectionRejectsTheSuggestionInItsPlace() {
    MarkedEssay essay = approved("Ana", "I saw {an|a|R:DET} dog.");
    Mark own =
        Mark.own(Kind.ERROR, spanOf(essay, "an dog"), Topic.NUMBER, "")
            .correctedTo("dogs", essay.text());
    assertThat(mended(essay.plus(own))).isEqualTo("I saw dogs.");
    assertThat(essay.plus(own).marks())
        .extracting(Mark::verdict)
        .containsExactly(Verdict.REJECTED, Verdict.ACCEPTED);
  }

  @Test
  void aSecondCheckKeepsDecisions() {
    MarkedEssay before =
        checked("Ana", "{Me|I|R:PRON} like {colour|color|R:SPELL} film.")
            .withEach(mark -> mark.topic() == Topic.PRONOUNS ? mark.with(Verdict.REJECTED) : mark);
    List<Mark> found = checked("Ana", "{Me|I|R:PRON} like colour {film|films|R:NOUN:NUM}.").marks();
    MarkedEssay after = before.checked(new Proposals(found, List.of(), List.of(), null));
    assertThat(markedWords(after)).containsExactly("Me", "film");
    assertThat(after.marks())
        .extracting(Mark::verdict)
        .containsExactly(Verdict.REJECTED, Verdict.PENDING);
  }

  @Test
  void aRejectedArticleIsOnlyRejectedBeforeTheSameWord() {
    MarkedEssay ana = checked("Ana", "I met{| the|M:DET} Piggy.");
    MarkedEssay ben = checked("Ben", "We like{| the|M:DET} Piggy and{| the|M:DET} island.");
    assertThat(ben.rejecting(Set.of(ana.marks().getFirst().likenessIn(ana.text()))).marks())
        .extracting(Mark::verdict)
        .containsExactly(Verdict.REJECTED, Verdict.PENDING);
  }

  @Test
  void commonErrorsCountApprovedMarksOnceAndNameNobody() {
    String essay = "Hello. Ben {have|has|R:VERB:SVA} {an|a|R:DET} dog\nand{| a|M:DET} cat.";
    List<CommonError> errors =
        CommonError.among(
            List.of(
                approved("Ana Silva", essay),
                approved("Cai", essay),
                checked("Ben Okoro", "It {go|goes|R:VERB:SVA}.")));
    assertThat(errors)
        .extracting(CommonError::topic)
        .containsExactly(Topic.ARTICLES, Topic.AGREEMENT);
    assertThat(errors).extracting(CommonError::count).containsExactly(2, 1);
    assertThat(errors.getFirst().examples())
        .map(Example::asWritten)
        .containsExactlyInAnyOrder("[name] has an dog and a cat.", "[name] has a dog and cat.");
  }

  @Test
  void aMarkWhereChineseSentencesMeetBelongsToOneOfThem() {
    MarkedEssay essay = approved("李明", "我吃饭{|了|M:PARTICLE}。{|在|M:PREP}学校很忙。{她|他|R:SPELL}是我哥哥。");
    assertThat(TrainingPairs.of(List.of(essay), Brief.DEFAULT))
        .containsExactly("我吃饭。\t我吃饭了。", "学校很忙。\t在学校很忙。", "她是我哥哥。\t他是我哥哥。");
    assertThat(CommonError.among(List.of(essay)))
        .flatMap(CommonError::examples)
        .map(Example::corrected)
        .containsExactlyInAnyOrder("我吃饭了。", "在学校很忙。", "他是我哥哥。");
  }

  @Test
  void aGapIsShownOnItsSpaceAndOnNoWord() {
    MarkedEssay essay =
        checked("Ana", "I like{| it|M:PRON}. We saw{| a|M:DET} dog and {|a |M:DET}cat.");
    assertThat(essay.marks())
        .map(mark -> mark.placeIn(essay.text()).of(essay.text()))
        .containsExactly("", " ", " ");
  }

  @Test
  void theTeachersCorrectionGetsAKindAndAReasonAndCoversOnlyWhatChanges() {
    MarkedEssay essay = checked("Ana", "Hello. My two cousins has a boat.");
    Mark mark = corrected(essay, "cousins has a", "cousins have a").errors().getFirst();
    assertThat(mark.span().of(essay.text())).isEqualTo("has");
    assertThat(mark.topic()).isEqualTo(Topic.AGREEMENT);
    assertThat(mark.reason(Tongue.ENGLISH)).contains("cousins", "have").doesNotContain("Pattern");
  }

  @Test
  void aCorrectionThatMendsAPatternNamesItInThePupilsTongue() {
    Mark mark =
        corrected(checked("Ana", "We are proud for our team."), "for", "of").errors().getFirst();
    assertThat(mark.reason(Tongue.ENGLISH)).endsWith("Pattern: be proud of + noun");
    assertThat(mark.reason(Tongue.of("es"))).endsWith("Estructura: be proud of + sustantivo");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          It depends of you.;  of;     on;      All depends of the price of tea.; All depends on the price of tea.
          We recieve post.;    recieve; receive; They recieve it, and I recieved.;  They receive it, and I recieved.
          I ate a apple.;      a apple; an apple; A pear, a apple, a applet, a fig.; A pear, an apple, a applet, a fig.
          We went to home.;    to home; home;    I went to school and went to home.; I went to school and went home.
          I make easy homework.; make; do;      We make easy cakes and make easy homework.; We make easy cakes and do easy homework.
          It depends of you.;  of;     on;      He said “it depends of us”.;      He said “it depends of us”.
          """)
  void aSlipIsProposedWhereItRecursAndNowhereElse(
      String first, String wrong, String right, String second, String mended) {
    List<Slip> slips = Slip.in(corrected(checked("Ana", first), wrong, right));
    MarkedEssay other = Slip.proposedIn(checked("Ben", second), slips, Brief.DEFAULT);
    assertThat(other.approved()).isEmpty();
    assertThat(mended(other.withEach(mark -> mark.with(Verdict.ACCEPTED)))).isEqualTo(mended);
  }

  @Test
  void aCorrectionOfTwoSlipsHasTheReasonOfTheFirst() {
    MarkedEssay essay = corrected(checked("Ana", "He did mistake."), "did", "made a");

    assertThat(essay.errors().getFirst().reason(Tongue.ENGLISH)).contains("“made”");
  }

  @Test
  void steppingThroughGuessesThatRepeatComesBackToTheProposal() {
    Mark mark = checked("Ana", "We {goed|went|R:VERB:INFL} home.").marks().getFirst();
    var why = requireNonNull(mark.suggestion()).explanation();
    var repeating =
        new Mark.Suggestion("went", "R:VERB", 0.5, why, List.of("go", "go", "went", "got"), "");

    assertThat(Stream.iterate(mark.adopted(mark.topic(), repeating), Mark::withNextGuess).limit(5))
        .extracting(Mark::correction)
        .containsExactly("went", "go", "got", "went", "go");
  }

  @Test
  void aSlipThatRecursHasTheReasonOfItsOwnSentence() {
    List<Slip> slips = Slip.in(corrected(checked("Ana", "We sat in the red sofa."), "in", "on"));
    MarkedEssay other = Slip.proposedIn(checked("Ben", "He sat in a bench."), slips, Brief.DEFAULT);
    MarkedEssay own = corrected(checked("Ben", "He sat in a bench."), "in", "on");

    assertThat(other.marks().getFirst().reason(Tongue.ENGLISH))
        .isNotEmpty()
        .isEqualTo(own.marks().getFirst().reason(Tongue.ENGLISH))
        .doesNotContain("sofa");
  }

  @Test
  void aCorrectionThatWritesAMissingWordRejectsTheMarkForIt() {
    MarkedEssay essay = corrected(checked("Ana", "We did {|a |M:DET}cake."), "did", "baked a");

    assertThat(essay.marks())
        .extracting(Mark::verdict)
        .containsExactly(Verdict.ACCEPTED, Verdict.REJECTED);
  }

  @Test
  void unchangedSentencesOfARedraftKeepTheTeachersDecisions() {
    MarkedEssay rejected =
        checked("Ana", "I like {colour|color|R:SPELL}. We goed home. It {go|goes|R:VERB:SVA} well.")
            .withEach(mark -> mark.with(Verdict.REJECTED));
    MarkedEssay second =
        checked(
            "Ana",
            "Hello. We goed home. I like {colour|color|R:SPELL}. It {go|goes|R:VERB:SVA} badly.");
    MarkedEssay kept = new Redraft(corrected(rejected, "goed", "went"), second).withDecisionsKept();
    assertThat(kept.marks())
        .extracting(Mark::correction, Mark::origin, Mark::verdict)
        .containsExactly(
            tuple("went", Origin.DRAFT, Verdict.PENDING),
            tuple("color", kept.marks().getLast().origin(), Verdict.REJECTED),
            tuple("goes", second.marks().getLast().origin(), Verdict.PENDING));
    assertThat(markedWords(kept)).containsExactly("goed", "colour", "go");
  }

  @Test
  void aRedraftShowsWhatBecameOfEachError() {
    MarkedEssay draft =
        approved(
            "Ana",
            "He {have|has|R:VERB:SVA} {an|a|R:DET} dog. Then{|,|M:PUNCT} we ran. It {are|is|R:VERB:SVA} big.");
    var redraft = new Redraft(draft, checked("Ana", "He has an dog. Then, we ran. What a size!"));
    assertThat(draft.errors())
        .map(redraft::outcomeOf)
        .containsExactly(Outcome.MENDED, Outcome.KEPT, Outcome.MENDED, Outcome.REWRITTEN);
  }

  @Test
  void onlySettledSentencesBecomeTrainingPairs() {
    MarkedEssay essay =
        checked(
                "Ana",
                "It {go|goes|R:VERB:SVA}. I like {colour|color|R:SPELL}. We saw {an|a|R:DET} dog. Fine.")
            .withEach(
                mark ->
                    switch (mark.topic()) {
                      case AGREEMENT -> mark.with(Verdict.ACCEPTED);
                      case SPELLING -> mark.with(Verdict.REJECTED);
                      default -> mark.with(Verdict.SKIPPED);
                    });
    assertThat(TrainingPairs.of(List.of(essay), Brief.DEFAULT))
        .containsExactly("It go.\tIt goes.", "I like colour.\tI like colour.");
  }

  private static Brief brief(String prompt, boolean quotations) {
    return new Brief(Set.of(), Variant.ANY, Sensitivity.CAREFUL, "", prompt, quotations);
  }

  private static List<String> markedWords(MarkedEssay essay) {
    return essay.marks().stream().map(mark -> mark.span().of(essay.text())).toList();
  }

  private static MarkedEssay corrected(MarkedEssay essay, String wrong, String right) {
    Mark own = Mark.own(Kind.ERROR, spanOf(essay, wrong), Topic.OTHER, "");
    return essay.plus(Diagnosis.of(own, right, essay));
  }
}
