package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.when;

import java.util.Optional;
import java.util.stream.Stream;
import org.construe.inventory.english.EnglishSpeller;
import org.construe.inventory.english.Lexicon;

/**
 * Why an English noun takes no article where a writer put one.
 *
 * @param noun the head of the phrase after the edit, or -1
 */
record EnglishNeedlessArticles(Evidence edit, int noun) {
  Optional<Reason> reason() {
    return secondDeterminer()
        .or(this::beforeNumberOrVehicle)
        .or(edit.wrongIs("the") ? this::withoutThe : this::withoutA);
  }

  private Optional<Reason> secondDeterminer() {
    int before = edit.at() - 1;
    int next = edit.next();
    boolean precedesOne = edit.tagIs(next, "PRP\\$|DT") && !edit.wordIs(next, "all|both|half|some");
    // After a verb, "her" may be its object.
    boolean followsOne =
        edit.wordIs(before, "my|your|its|our|their|these")
            || (edit.wordIs(before, "his|her") && !edit.tagIs(before - 1, "VB.?"));
    return when(
        precedesOne || followsOne, "one-determiner", edit.form(precedesOne ? next : before));
  }

  private Optional<Reason> beforeNumberOrVehicle() {
    int next = edit.next();
    boolean isAmount =
        edit.tagIs(next, "CD")
            && edit.wordIs(next, "(?!one$|hundred|thousand|[mb]illion|" + Syntax.YEAR + "s?$).*");
    boolean travels =
        edit.wordIs(edit.at() - 1, "by")
            && (WordSet.VEHICLE.at(edit, next) || edit.wordIs(next, "road|rail|sea"))
            && !edit.tagIs(next, "NNS");
    return when(isAmount, "no-article-for-number", edit.form(next))
        .or(() -> when(travels, "by-transport", edit.form(next)));
  }

  private Optional<Reason> withoutThe() {
    int next = edit.next();
    if (edit.tagIs(edit.at() - 1, "NNS?") && edit.tagIs(next, "VB.?")) {
      return Optional.empty(); // It may be a slip for "that".
    }
    if (edit.wordIs(next, "enough|contrast|world|several")
        || edit.wordIs(edit.at() - 1, "same|whole|only")
        || (edit.wordIs(next, "most") && Syntax.isFormOf(edit.form(edit.at() - 1), "make"))) {
      return Optional.empty(); // The phrase has its article already, or is set, or is no majority.
    }
    String word = edit.form(next);
    boolean standsAlone = !edit.tagIs(next + 1, "NN.*|JJ|HYPH");
    boolean isTime = edit.wordIs(next, "next|last") && WordSet.PERIOD.at(edit, next + 1);
    boolean isActivity =
        WordSet.MEAL_OR_SPORT.has(word)
            || (WordSet.LANGUAGE.has(word)
                && !edit.wordIs(edit.at() - 1, "throughout|in|of|for")
                && (!word.equals("history")
                    || edit.wordIs(edit.at() - 1, "(stud|learn|teach|taught|like)\\w*")));
    boolean isPlace = WordSet.INSTITUTION.has(word) && edit.wordIs(edit.at() - 1, "to|at|in|from");
    boolean isSmallName =
        WordSet.CALENDAR_MONTH.has(word) || edit.wordIs(next, "god|heaven|hell|paradise");
    return when(isTime, "no-the-before-next", word)
        .or(
            () ->
                when(
                    edit.wordIs(next, "most")
                        && (edit.tagIs(next + 1, "NNS") || edit.wordIs(next + 1, "of")),
                    "no-the-before-most"))
        .or(
            () ->
                when(
                    word.equals(edit.written(next)) && word.matches(Syntax.YEAR) && standsAlone,
                    "no-the-for-year",
                    word))
        .or(() -> when(isActivity && standsAlone, "no-the-for-activity", word))
        .or(() -> when(isPlace && standsAlone && !isPlural(), "no-the-for-institution", word))
        .or(() -> when(isSmallName && standsAlone, "no-the-for-name", word))
        .or(() -> when(noun < 0 && isName(), "no-the-for-name", Syntax.nameAfter(edit)))
        .or(
            () ->
                when(
                    noun < 0
                        && edit.tagIs(next, "VBG")
                        && !WordSet.TAKES_TO.at(edit, edit.at() - 1)
                        && !edit.tagIs(next + 1, Syntax.NOUN_PHRASE + "|VBG"),
                    "no-the-in-general",
                    word))
        .or(this::inGeneral);
  }

  /** A singular that is always counted cannot stand alone, even for its whole kind. */
  private Optional<Reason> inGeneral() {
    int next = edit.next();
    if (noun < 0
        || WordSet.PICKS_ONE.at(edit, next)
        || edit.wordIs(next, "most|worse")
        || (edit.tagIs(next, "NNP") && noun == next + 1 && !WordSet.LANGUAGE.at(edit, next))
        || edit.wordIs(noun + 1, "between")
        || (edit.tagIs(next, "VBG") && noun > next)
        || edit.tagIs(edit.at() - 1, "JJS")
        || edit.text(edit.at() - 2, edit.at()).matches("(?i)(most|rest|some|many|all) of")) {
      return Optional.empty();
    }
    String cue = edit.text(next, noun + 1);
    boolean isMass =
        Lexicon.shared().mayBeUncounted(edit.form(noun))
            || WordSet.UNCOUNTABLE.at(edit, noun)
            || edit.wordIs(noun, ".+ing");
    return when(isPlural() && !edit.wordIs(noun, ".+ics|news|means"), "no-the-for-plural", cue)
        .or(() -> when(isMass && !edit.wordIs(noun, "amount|number"), "no-the-in-general", cue));
  }

  /** A compound may be counted though its last word is not, as "ice cream" is. */
  private Optional<Reason> withoutA() {
    if (noun < 0 || edit.wordIs(edit.next(), "few|little|lot|plenty|" + Syntax.INDEFINITE)) {
      int adjective = edit.past(edit.next(), 1, "RBR?");
      return when(
          edit.tagIs(adjective, "JJ")
              && !WordSet.UNCOUNTABLE.at(edit, adjective)
              && edit.tagIs(adjective + 1, "|[.,]|IN|TO"),
          "no-article-for-adjective",
          edit.form(adjective));
    }
    String cue = Syntax.compound(edit, noun);
    // After these, even a noun that is counted may go without its article.
    boolean mayBeCounted =
        edit.tagIs(edit.at() - 1, "CC|,|PRP\\$?|DT|RB") || edit.wordIs(edit.at() - 1, "as|for|of");
    boolean isMass =
        WordSet.UNCOUNTABLE.at(edit, noun) || Lexicon.shared().isUncountable(edit.form(noun));
    return when(isPlural(), "no-article-for-plural", cue)
        .or(() -> when(WordSet.UNCOUNTABLE.has(cue), "no-article-for-uncountable", cue))
        .or(
            () ->
                when(
                    isMass || (!mayBeCounted && Lexicon.shared().mayBeUncounted(edit.form(noun))),
                    "no-article-for-mass",
                    cue));
  }

  /** Two ordinary words, or the first of a sentence, are not made a name by their capitals. */
  private boolean isName() {
    return edit.tagIs(edit.next(), "NNP")
        && !((Syntax.nameAfter(edit).contains(" ") || edit.at() == 0)
            && Stream.of(Evidence.fold(Syntax.nameAfter(edit)).split(" "))
                .allMatch(EnglishSpeller::isWord));
  }

  private boolean isPlural() {
    return edit.tagIs(noun, "NNS");
  }
}
