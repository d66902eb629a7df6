package org.construe.engine.checking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.construe.engine.report.Edit;
import org.construe.inventory.packs.Languages;
import org.construe.inventory.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditMakerTest {
  @Test
  void aReasonIsNotMisledByASlipThatIsMendedBesideIt() {
    String text = "Two vilagers has left.";
    List<Edit> edits =
        editsFor(
            text, change(text, "vilagers", "villagers", 0.9), change(text, "has", "have", 0.9));

    assertThat(edits.getLast().explanation().reason())
        .isEqualTo("“vilagers” is plural, so it goes with “have”.");
  }

  @Test
  void aSlipElsewhereInTheSentenceIsNotQuotedAsTheCue() {
    String text = "Wash before eat and befor bed.";
    List<Edit> edits =
        editsFor(
            text, change(text, "eat", "eating", 0.9), change(text, "befor bed", "before bed", 0.9));

    assertThat(edits.getFirst().explanation().reason()).startsWith("“before” is a preposition");
  }

  @Test
  void aReasonForAWordShowsItAsMended() {
    String text = "This soap is very ecofriendly.";

    assertThat(
            editsFor(text, change(text, "ecofriendly", "eco-friendly", 0.9))
                .getFirst()
                .explanation()
                .reason())
        .endsWith("“eco-friendly”.");
  }

  @Test
  void aFrameIsNamedThoughItsKeyWasMisspelt() {
    String text = "She is afriad from dogs.";
    List<Edit> edits =
        editsFor(text, change(text, "afriad", "afraid", 0.9), change(text, "from", "of", 0.9));

    assertThat(edits.getLast().construction()).isNotNull();
    assertThat(edits.getLast().construction().description()).isEqualTo("be afraid of + noun");
  }

  @Test
  void aReasonQuotesNoWordOfAnEditThatIsTooDoubtfulToShow() {
    String text = "They rely of us.";
    List<Edit> edits =
        editsFor(text, change(text, "rely", "relied", 0.1), change(text, "of", "on", 0.9));

    assertThat(edits.getLast().explanation().reason()).contains("“rely”");
  }

  @Test
  void aNounAndItsDeterminerShareOneReason() {
    String text = "I need all of this tool today.";

    assertThat(editsFor(text, change(text, "this tool", "these tools", 0.9)))
        .singleElement()
        .extracting(edit -> edit.explanation().reason())
        .isEqualTo(
            "For more than one, the noun and the word before it change together: “these tools”.");
  }

  @ParameterizedTest
  @CsvSource({"0.9, is followed by “on”", "0.5, may suit this phrase"})
  void aDoubtfulEditIsGivenNoReasonThatRestsOnIt(double confidence, String reason) {
    String text = "They rely of us.";

    assertThat(
            editsFor(text, change(text, "of", "on", confidence)).getFirst().explanation().reason())
        .contains(reason);
  }

  @Test
  void aReasonQuotesCodeAsItWasWritten() {
    assertThat(Found.in("Then max_speed have a limit.").change("have", "has", 0.9).report().edits())
        .singleElement()
        .extracting(edit -> edit.explanation().reason())
        .isEqualTo("“max_speed” is singular, so it goes with “has”.");
  }

  @Test
  void aPhraseThatHoldsTheCorrectionQuotesCodeAsItWasWritten() {
    assertThat(Found.in("We found a bug of max_speed.").change("of", "in", 0.9).report().edits())
        .singleElement()
        .extracting(edit -> edit.explanation().reason())
        .asString()
        .endsWith("“in max_speed”.");
  }

  @Test
  void aNameIsNotTakenForTheAddressThatIsReadAsOne() {
    assertThat(
            Found.in("Sam have written to bob@school.org.")
                .change("have", "has", 0.9)
                .report()
                .edits())
        .singleElement()
        .extracting(edit -> edit.explanation().reason())
        .isEqualTo("“Sam” is singular, so it goes with “has”.");
  }

  @Test
  void aCueAndAFrameAreFoundPastAnotherEdit() {
    String past = "We went to park and eat lunch.";
    String frame = "She is afraid from the dogs.";
    List<Edit> tense =
        editsFor(past, change(past, "park", "the park", 0.9), change(past, "eat", "ate", 0.9));
    List<Edit> preposition =
        editsFor(frame, change(frame, "from", "of", 0.9), change(frame, "the ", "", 0.9));

    assertThat(tense.getLast().explanation().reason()).startsWith("“went” sets");
    assertThat(preposition.getFirst().construction()).isNotNull();
    assertThat(preposition.getFirst().construction().span().of(frame)).endsWith("from the dogs");
  }

  @Test
  void aBareNegativeOfTheWrongNumberIsBlamedOnItsSubject() {
    String text = "The school dont open today.";

    assertThat(editsFor(text, change(text, "dont", "doesn't", 0.9)))
        .singleElement()
        .extracting(edit -> edit.explanation().reason())
        .isEqualTo("“school” is singular, so it goes with “doesn't”.");
  }

  private static List<Edit> editsFor(String text, Change... changes) {
    return Found.editsFor(Languages.ENGLISH, text, List.of(changes));
  }

  private static Change change(String text, String word, String replacement, double confidence) {
    int start = text.indexOf(word);
    return new Change(new Span(start, start + word.length()), replacement, confidence);
  }
}
