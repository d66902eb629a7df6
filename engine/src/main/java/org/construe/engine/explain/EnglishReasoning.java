package org.construe.engine.explain;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.construe.inventory.english.Lexicon;

/** The English rules, each in the class of its topic. */
public final class EnglishReasoning implements Reasoning {
  @Override
  public String language() {
    return "en";
  }

  @Override
  public List<Function<Evidence, Optional<Reason>>> rules(Confusions confusions) {
    return List.of(
        Reason::repeatedMark,
        EnglishPhrasing::reason,
        EnglishSetPhrases::reason,
        EnglishWordForms::feeling,
        EnglishCommas::reason,
        EnglishVerbs::reason,
        EnglishAgreement::reason,
        EnglishTenses::reason,
        EnglishArticles::reason,
        EnglishNouns::reason,
        EnglishPronouns::reason,
        EnglishPrepositions::forAnother,
        confusions::reason,
        EnglishMechanics::reason,
        EnglishWordForms::reason,
        EnglishSpelling::reason,
        EnglishSpelling::unknown,
        EnglishSpelling::slip,
        EnglishPrepositions::reason,
        EnglishOrder::reason,
        edit -> confusions.amongForms(edit, EnglishReasoning::lemmasOf),
        EnglishSpelling::lookalike,
        EnglishPrepositions::phrase,
        EnglishPhrasing::choice);
  }

  /**
   * What is said of the noun "effect" or the adjective "loose" is untrue of their -ing forms, as
   * that of "much" is of "more". "Came" is more often in the wrong form than the wrong direction.
   */
  private static List<String> lemmasOf(String word) {
    return Lexicon.shared().lemmas(word).stream()
        .filter(_ -> !word.equals("came"))
        .filter(
            lemma ->
                !lemma.matches("effect|loose|practi[cs]e|much|many")
                    || !word.matches(".*(ing|ed)|practi[cs]es|more|most"))
        .toList();
  }
}
