package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.Lexicon;

/**
 * Why an English noun takes "a", "the", another determiner or none.
 *
 * @param noun the head of the phrase after the edit, or -1
 */
record EnglishArticles(Evidence edit, int noun) {
  /** Each possessive, and the pronouns that are written for it. */
  private static final Map<String, String> POSSESSORS =
      Map.of(
          "my",
          "i|me|mine",
          "your",
          "you|yours",
          "his",
          "he|him",
          "her",
          "she|hers",
          "its",
          "it",
          "our",
          "we|us|ours",
          "their",
          "they|them|theirs");

  private static final Pattern COMPOUND_WITH_OF =
      Pattern.compile(
          "points? of view|ways? of life|standards? of living|state of mind|senses? of humou?r");

  /** Abbreviations and numbers are not here: their spelling does not show how they are said. */
  private static final Pattern VOWEL_SOUND =
      Pattern.compile(
          "(?!eu|ewe|onc?e$|uni(?![mn]|de)|u[bkrstv][aeiou]|ukr|unan)[aeiou].*|(hour|hono|hones|heir).*");

  static Optional<Reason> reason(Evidence edit) {
    var articles = new EnglishArticles(edit, NounHead.after(edit));
    if (edit.wrongIs("an?")
        && edit.rightIs("an?")
        && edit.wrong().length() != edit.right().length()) {
      return articles.sound();
    }
    if (edit.rightIs("the") && edit.wrongIs("(an?)?")) {
      return articles.definite();
    }
    if (edit.rightIs("an?") && edit.wrongIs("(the|one)?")) {
      return articles.indefinite();
    }
    if (edit.is(Operation.UNNECESSARY) && edit.wrongIs("an?|the")) {
      return new EnglishNeedlessArticles(edit, articles.noun).reason();
    }
    if (edit.wrongIs("this|that")
        && edit.rightIs("these|those")
        && edit.wordIs(edit.next(), "two|three|four|five|six|\\d|are|were")) {
      return because("determiner-for-plural", edit.form(edit.next()));
    }
    return articles.noun < 0 ? Optional.empty() : articles.determiner();
  }

  private Optional<Reason> sound() {
    String next = edit.form(edit.next());
    boolean vowel = VOWEL_SOUND.matcher(Evidence.fold(next)).matches();
    return when(
        next.matches("[A-Za-z][a-z]+") && vowel == edit.rightIs("an") && !edit.tagIs(noun, "NNS"),
        vowel ? "an-before-vowel" : "a-before-consonant",
        next);
  }

  private Optional<Reason> definite() {
    int next = edit.next();
    String word = edit.form(next);
    boolean isGraded = edit.wordIs(next, "most|least") && edit.tagIs(next + 1, "JJ|VBN");
    boolean isTime = WordSet.PART_OF_DAY.has(word) || edit.wordIs(next, "past|future");
    boolean isPlain =
        edit.wordIs(next, "other") || (edit.wordIs(next, "whole|right|wrong") && noun <= next);
    int decade = edit.wordIs(next, "early|mid|late") ? next + 1 : next;
    boolean countsBack = edit.wordIs(next, "past") && edit.tagIs(next + 1, "CD|JJ|NNS?");
    return when(isGraded, "the-before-superlative", edit.text(next, next + 2))
        .or(() -> when(edit.tagIs(next, "JJS"), "the-before-superlative", word))
        .or(
            () ->
                when(
                    (WordSet.PICKS_ONE.has(word)
                            && !isPlain
                            && !edit.wordIs(edit.at() - 1, "and")
                            && !edit.tagIs(next, "NNP"))
                        || countsBack
                        || (word.matches("\\d+(st|nd|rd|th)|(four|fif|six)th")
                            && !edit.wordIs(next + 1, "century")),
                    "the-before-first",
                    word))
        .or(
            () ->
                when(
                    isDecade(decade),
                    "the-for-decade",
                    edit.text(next, decade) + (decade > next ? " " : "") + edit.written(decade)))
        .or(
            () ->
                when(
                    edit.wordIs(next + 1, "century") && !word.matches("\\d+"),
                    "the-for-decade",
                    word + " century"))
        .or(
            () ->
                when(
                    isTime && edit.wordIs(edit.at() - 1, "in") && !edit.wordIs(next + 1, "of"),
                    "the-in-time-phrase",
                    word))
        .or(() -> when(isNameWithThe(next), "the-in-name", Syntax.nameAfter(edit)))
        .or(
            () ->
                when(
                    edit.wordIs(
                            next,
                            "rich|poor|elderly|young|homeless|unemployed|disabled|sick|wealthy")
                        && !edit.tagIs(next + 1, "NN.*|JJ|HYPH")
                        && noun < 0,
                    "the-before-adjective",
                    word))
        .or(() -> when(isOneOfAKind(next), "the-for-unique", word))
        .or(
            () ->
                noun < 0
                    ? when(
                        edit.is(Operation.MISSING) && edit.tagIs(next, "NNS?|JJ|CD|VB[GN]"),
                        "the-for-particular")
                    : known());
  }

  private boolean isDecade(int word) {
    return Evidence.fold(edit.written(word))
        .matches("(\\d\\d)?\\d0'?s|(twen|thir|for|fif|six|seven|eigh|nine)ties");
  }

  /** In "the UK market", the article is not the country's. "middle" alone is no name. */
  private boolean isNameWithThe(int word) {
    String form = edit.form(word);
    return WordSet.NAME_WITH_THE.has(form)
        && !form.matches("middle|united")
        && !(form.matches("[A-Z.]+") && edit.tagIs(word + 1, "NN.*|JJ"))
        && !edit.tagIs(word + 1, "NNS?");
  }

  private boolean isOneOfAKind(int word) {
    return WordSet.ONE_OF_A_KIND.at(edit, word)
        && !edit.tagIs(word + 1, "NN.*|JJ|HYPH")
        && !edit.wordIs(word + 1, "total")
        && !edit.wordIs(edit.at() - 1, "and");
  }

  /** What tells the reader which one is meant. */
  private Optional<Reason> known() {
    if (edit.wordIs(edit.next(), "own") || edit.wordIs(noun, "ones?")) {
      return Optional.empty(); // The word before the noun has called for it.
    }
    String cue = Syntax.compound(edit, noun);
    boolean isPart =
        edit.wordIs(edit.at() - 1, "of")
            && edit.wordIs(edit.at() - 2, "one|some|most|all|many|none");
    boolean isPlayed =
        WordSet.INSTRUMENT.has(cue) && Syntax.isFormOf(edit.form(edit.at() - 1), "play");
    if (isPart) {
      return because("the-after-part-of", edit.text(edit.at() - 2, edit.at()));
    }
    return when(isPlayed, "the-for-instrument", cue)
        .or(() -> when(hasOfPhrase(), "the-before-of", cue))
        .or(() -> when(hasRelativeClause(), "the-before-relative", cue))
        .or(
            () ->
                when(edit.wrongIs("an?"), isPlural() ? "no-article-for-plural" : "the-not-a", cue))
        .or(
            () ->
                because(
                    isPlural() || WordSet.UNCOUNTABLE.at(edit, noun)
                        ? "the-for-known-group"
                        : "the-for-known",
                    cue));
  }

  /** The "of" in "point of view" is part of one noun, and says nothing of which is meant. */
  private boolean hasOfPhrase() {
    return edit.wordIs(noun + 1, "of")
        && !COMPOUND_WITH_OF.matcher(edit.text(noun, noun + 3)).matches();
  }

  /** After an opening phrase, a subject starts the main clause: "After the lesson we left". */
  private boolean hasRelativeClause() {
    int start = Syntax.afterLastMark(edit, edit.at());
    boolean endsOpening =
        (edit.tagIs(start, "IN|TO|VBG") && !Syntax.hasVerb(edit, start, noun))
            || edit.first(start, noun, i -> edit.wordIs(i, "when|if")) >= 0;
    return (edit.tagIs(noun + 1, "WDT|WP") && !edit.tagIs(noun + 2, "DT"))
        || edit.wordIs(noun + 1, "where")
        || (edit.wordIs(noun + 1, "i|we|you") && !endsOpening);
  }

  private Optional<Reason> indefinite() {
    int next = edit.next();
    if (edit.wordIs(next, "lot|few|little|bit|couple")) {
      return when(
          !edit.wrongIs("one")
              && (noun <= next
                  || !edit.wordIs(next, "little")
                  || Lexicon.shared().isUncountable(edit.form(noun))
                  || edit.wordIs(noun, "time|bit")),
          "a-in-amount",
          edit.form(next));
    }
    if (edit.wordIs(next, "long|short") && edit.wordIs(next + 1, "time|while")) {
      return because("a-in-amount", edit.text(next, next + 2));
    }
    if (edit.wordIs(noun, "number|amount|variety|range|deal")
        && edit.wordIs(noun + 1, "of")
        && (noun == next || edit.wordIs(next, "large|small|great|huge|wide|big|good"))) {
      return when(
          edit.is(Operation.MISSING) && !edit.tagIs(noun + 2, "CD"),
          "a-in-amount",
          edit.text(next, noun + 2));
    }
    if (edit.wordIs(noun, "time") && Syntax.isFormOf(edit.form(edit.at() - 1), "have")) {
      return when(edit.rightIs("a"), "a-in-set-phrase", edit.text(edit.at() - 1, noun + 1));
    }
    if (noun < 0 || isPlural() || WordSet.UNCOUNTABLE.at(edit, noun)) {
      return Optional.empty();
    }
    String cue = Syntax.compound(edit, noun);
    boolean mayBeMass = isOftenUncounted(edit.form(noun));
    if (edit.wordIs(edit.at() - 1, "and|or") && edit.tagIs(edit.at() - 2, "NN") && noun == next) {
      return Optional.empty(); // One article may serve both nouns.
    }
    return when(
            edit.is(Operation.MISSING),
            mayBeMass ? "article-if-counted" : "article-for-singular",
            cue)
        .or(() -> because(edit.wrongIs("one") ? "a-not-one" : "a-not-the", cue));
  }

  private Optional<Reason> determiner() {
    String cue = edit.form(noun);
    String possessors = POSSESSORS.get(Evidence.fold(edit.right()));
    if (possessors != null && edit.wrongIs("(the|an?|" + possessors + ")?")) {
      return because("possessive-determiner", Syntax.compound(edit, noun));
    }
    if (isPlural()) {
      return when(
          edit.wrongIs("this|that|much|little|less|another|every")
              && edit.rightIs("these|those|many|few|fewer|other|all"),
          "determiner-for-plural",
          cue);
    }
    if (edit.wrongIs("much") && edit.rightIs("a lot of|lots of|a great deal of")) {
      boolean isNegative =
          edit.first(0, edit.at(), i -> WordSet.NEGATIVE.at(edit, i) || edit.wordIs(i, "no")) >= 0;
      return when(!isNegative && !edit.wordIs(edit.length() - 1, "\\?"), "much-in-statement");
    }
    if (edit.wrongIs("many|few|fewer") && edit.rightIs("much|little|less|a lot of")) {
      return because("determiner-for-uncountable", cue);
    }
    return when(
        edit.wrongIs("these|those|other|all") && edit.rightIs("this|that|another|every"),
        "determiner-for-singular",
        cue);
  }

  /** The lexicon also allows it of "doctor", so it is believed only of an abstract noun. */
  private static boolean isOftenUncounted(String noun) {
    return WordSet.SOMETIMES_COUNTED.has(noun)
        || Lexicon.shared().isUncountable(noun)
        || (noun.matches(".{4,}([ts]ion|ment|ity|ness|[ae]nce|ism|ship|ing)")
            && Lexicon.shared().mayBeUncounted(noun));
  }

  private boolean isPlural() {
    return edit.tagIs(noun, "NNS");
  }
}
