package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;
import static org.construe.engine.explain.Syntax.BE;
import static org.construe.engine.explain.Syntax.HAVE;

import java.util.Optional;
import java.util.stream.Stream;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.english.HiddenVerbs;
import org.construe.inventory.english.Lexicon;

/**
 * Why an English verb is plain, an infinitive, an -ing form or a participle.
 *
 * @param governor the word that settles its form
 */
record EnglishVerbs(Evidence edit, int governor) {
  private static final String PREPOSITION =
      "about|after|at|before|by|for|from|in|of|on|with|without|despite|besides|through|into|between|against|towards?|upon";
  private static final String TAKES_EITHER =
      "(like|love|hate|prefer|start|begin|continue)(s|d|ed)?|began";
  private static final String LINKING = "gets?|got|getting|stay(s|ed)?|feels?|felt|becomes?|became";
  private static final int LONGEST_ITEM = 5;

  static Optional<Reason> reason(Evidence edit) {
    var verbs = new EnglishVerbs(edit, governorOf(edit));
    if (edit.is(Operation.UNNECESSARY)) {
      return edit.wrongIs("to") ? verbs.withoutTo() : verbs.secondModal();
    }
    if (edit.rightIs("to")
        && edit.wrongIs("(for|of|that|at|in)?")
        && edit.tagIs(edit.past(edit.next(), 1, "RB"), "VB")) {
      return verbs.infinitive();
    }
    if (!verbs.keepsVerb()) {
      return Optional.empty();
    }
    if ((edit.is(Category.VERB_INFL) || edit.rightIs(".*aid"))
        && edit.wrongIs(".*ed")
        && !edit.rightIs(".*ed")) {
      return when(Syntax.canBe(edit.right(), "VB[DN]"), "irregular-verb", verbs.lemma())
          .or(verbs::plain);
    }
    if (edit.rightIs("to \\S+")) {
      return verbs.infinitive();
    }
    if (edit.added().length() != 1 || !edit.isWriters(verbs.governor)) {
      return Optional.empty();
    }
    return edit.rightIs(".*ing") && !edit.right().equalsIgnoreCase(verbs.lemma())
        ? verbs.gerund()
        : verbs.plain().or(verbs::participle).or(verbs::mainVerb);
  }

  /** In a question, the subject comes between a verb and the word that governs it. */
  private static int governorOf(Evidence edit) {
    int asker = new HiddenVerbs(edit.target().words()).helperOf(edit.at());
    if (asker >= 0) {
      return asker;
    }
    // The tagger takes the "about" of "all about" for an adverb.
    int previous = edit.wordIs(edit.at() - 1, PREPOSITION) ? edit.at() - 1 : Syntax.governor(edit);
    int helper = edit.past(previous - 1, -1, "RB");
    boolean inverted =
        edit.wordIs(previous, Syntax.SUBJECT_PRONOUN)
            && (edit.tagIs(helper, Syntax.FINITE) || edit.wordIs(helper, "do"))
            && (edit.tagIs(helper - 1, "|W.*|[,.:]|``")
                || (edit.wordIs(helper, HAVE) && edit.wordIs(edit.length() - 1, "\\?")));
    return inverted ? helper : previous;
  }

  private Optional<Reason> withoutTo() {
    int causer = beforeObject();
    return when(edit.tagIs(governor, "MD"), "no-to-after-modal", cue())
        .or(
            () ->
                when(
                    WordSet.TAKES_BARE_VERB.at(edit, causer)
                        && Syntax.canBe(edit.form(edit.next()), "VB"),
                    "base-after-make",
                    edit.form(causer)));
  }

  private Optional<Reason> secondModal() {
    int other = edit.tagIs(governor, "MD") ? governor : edit.next();
    return when(
        edit.wrongIs("can|could|may|might|must|shall|should|will|would") && edit.tagIs(other, "MD"),
        "one-modal",
        edit.written(other));
  }

  private Optional<Reason> infinitive() {
    int asker = beforeObject();
    boolean afterObject =
        asker < governor
            && !edit.wrongIs("for( .*)?")
            && WordSet.TAKES_OBJECT_AND_TO.at(edit, asker);
    // These take the -ing form too, so it is no error after them.
    boolean mayStay =
        edit.wrongIs("\\S+ing")
            && !edit.wordIs(governor - 1, "would|'d")
            && (edit.wordIs(governor, TAKES_EITHER) || edit.tagIs(governor, "JJ.?"));
    if (mayStay || (edit.wrongIs("for .+") && Syntax.isAdjective(edit, governor))) {
      return Optional.empty();
    }
    boolean afterVerb = edit.tagIs(governor, "VB.?") && WordSet.TAKES_TO.at(edit, governor);
    return when(afterVerb, "to-after-verb", cue())
        .or(() -> when(afterObject, "to-after-object", edit.form(asker)))
        .or(
            () ->
                when(
                    edit.wordIs(edit.at() - 1, "enough"),
                    "to-after-noun",
                    edit.form(edit.at() - 1)))
        .or(
            () ->
                when(
                    Syntax.isAdjective(edit, governor)
                        && !edit.tagIs(governor - 1, "PRP\\$")
                        && !edit.wordIs(governor - 1, "as"),
                    "to-after-adjective",
                    cue()))
        .or(
            () ->
                when(
                    edit.wordIs(
                        governor,
                        "(way|chance|time|opportunit|abilit|right|place|reason|temptation|desire|decision|attempt|tendenc|permission|freedom|wish|need|effort|courage|plan)\\w*"),
                    "to-after-noun",
                    cue()))
        .or(
            () ->
                when(
                    edit.text(governor - 1, governor + 1).equalsIgnoreCase("in order"),
                    "to-after-noun",
                    edit.text(governor - 1, governor + 1)))
        .or(
            () ->
                when(
                    edit.wrongIs("for( .*)?")
                        && !WordSet.PERIOD.at(edit, governor)
                        && !Syntax.canBe(edit.form(edit.next()), "JJ"),
                    "to-for-purpose"));
  }

  private Optional<Reason> plain() {
    if (!edit.right().equalsIgnoreCase(lemma())
        || edit.tagIs(edit.at(), "VB[DN]")
        || (edit.tagIs(edit.at(), "JJ|NN")
            && edit.tagIs(edit.next(), "NNS")
            && !edit.tagIs(governor, "MD|TO"))) {
      return Optional.empty();
    }
    int causer = beforeObject();
    boolean helps =
        causer < governor
            && !edit.wordIs(governor, "i|he|she|we|they")
            && edit.wrongIs(".*(ing|ed)")
            && Syntax.isFormOf(edit.form(causer), "help");
    return when(edit.tagIs(governor, "MD"), "base-after-modal", cue())
        .or(
            () ->
                when(
                    edit.wordIs(governor, "do|does|did") && !edit.tagIs(governor - 1, "MD|TO"),
                    "base-after-do",
                    cue()))
        .or(() -> when(edit.wordIs(governor, "to"), "base-after-to", cue()))
        .or(
            () ->
                when(
                    causer < governor
                        && WordSet.TAKES_BARE_VERB.at(edit, causer)
                        && !(edit.tagIs(causer, "VBG") && edit.tagIs(governor, "NNS?")),
                    "base-after-make",
                    edit.form(causer)))
        .or(() -> when(helps, "base-after-help", edit.form(causer)))
        .or(() -> parallel("VB"));
  }

  private Optional<Reason> gerund() {
    boolean afterTo =
        edit.wordIs(governor, "to")
            && edit.isWriters(governor - 1)
            && (EnglishPrepositions.chooses(edit.form(governor - 1), "to")
                || edit.tagIs(governor - 1, "VB.?"));
    boolean isSubject =
        Syntax.opensClause(edit, edit.at())
            && !edit.tagIs(edit.at() - 1, "WRB")
            && !(WordSet.SOMETIMES_COUNTED.has(edit.wrong())
                && edit.tagIs(edit.next(), "IN|" + Syntax.FINITE))
            && !edit.tagIs(edit.next(), "CC")
            && edit.tagIs(edit.past(edit.next(), 1, "(?!VB[DPZ]|MD|PRP$|,|W).*"), "VBZ|VBD|MD");
    int spender = edit.past(governor, -1, Syntax.NOUN_PHRASE + "|IN|RB");
    boolean spends = Syntax.isFormOf(edit.form(spender), "spend") && !edit.tagIs(governor, "IN");
    if (edit.wordIs(governor, "on")
        && edit.wordIs(governor - 1, "carr\\w+|keeps?|kept|go(es)?|went")) {
      return because("ing-after-verb", edit.text(governor - 1, governor + 1));
    }
    if (WordSet.SOMETIMES_COUNTED.has(edit.wrong())
        && !edit.tagIs(edit.next(), Syntax.NOUN_PHRASE + "|PRP")
        && edit.wordIs(governor, PREPOSITION)) {
      return Optional.empty(); // In "reasons for study" it was a noun, and could stay one.
    }
    return when(
            edit.wordIs(governor, PREPOSITION)
                || (edit.wordIs(governor, "like|than|as")
                    && edit.tagIs(governor, "IN")
                    && !(edit.wordIs(governor, "like")
                        && edit.tagIs(governor - 1, "NNS|PRP")
                        && Syntax.opensClause(edit, Syntax.startOf(edit, governor - 1)))),
            "ing-after-preposition",
            cue())
        .or(() -> when(afterTo, "ing-after-to", edit.text(governor - 1, governor + 1)))
        .or(
            () ->
                when(
                    WordSet.TAKES_ING.at(edit, governor) && !edit.tagIs(governor, "NN"),
                    "ing-after-verb",
                    cue()))
        .or(() -> when(edit.wordIs(governor, TAKES_EITHER), "ing-for-activity", cue()))
        .or(() -> when(edit.wordIs(governor, BE) && !edit.wrongIs("to .*"), "ing-after-be", cue()))
        .or(() -> when(spends, "ing-after-spend"))
        .or(
            () ->
                when(
                    edit.wordIs(governor, "trouble|difficult(y|ies)|problems|fun")
                        && edit.wordIs(beforeObject(), HAVE),
                    "ing-after-noun",
                    cue()))
        .or(() -> parallel("VBG"))
        .or(() -> when(isSubject, "ing-as-subject"));
  }

  private Optional<Reason> participle() {
    if (!Syntax.canBe(edit.right(), "VBN")) {
      return Optional.empty();
    }
    boolean describes =
        edit.tagIs(edit.at(), "VBN")
            && edit.is(Operation.REPLACED)
            && edit.tagIs(governor, "NN.*")
            && edit.wordIs(governor, "\\p{L}+")
            && !edit.source().words().get(edit.removed().from()).xpos().matches(Syntax.FINITE)
            && edit.is(Category.VERB_FORM)
            && !edit.right().equals(lemma())
            && Syntax.hasVerb(edit, 0, edit.length())
            && !mayBePast();
    int link = edit.wordIs(governor, "more|less") ? governor - 1 : governor;
    boolean compares = edit.rightIs("compared") && edit.wordIs(edit.next(), "to|with");
    boolean precedesNoun =
        edit.tagIs(edit.next(), "NNS?")
            && !edit.right().equals(lemma())
            && edit.tagIs(edit.at() - 1, "DT|PRP\\$|IN|HYPH")
            && !edit.wordIs(edit.at() - 1, "that|this|all|some|both");
    return when(
            edit.wordIs(governor, HAVE) && !edit.tagIs(edit.at(), "JJ"),
            "participle-after-have",
            cue())
        .or(
            () ->
                when(
                    edit.wordIs(link, BE + "|" + LINKING)
                        && !(edit.wrongIs(".+ing") && !edit.wordIs(edit.next(), "by")),
                    "participle-after-be",
                    edit.written(link)))
        .or(() -> when(compares, "compared-to", edit.form(edit.next())))
        .or(() -> when(precedesNoun, "participle-before-noun", edit.form(edit.next())))
        .or(() -> when(describes, "participle-after-noun", cue()));
  }

  /** After a long subject, the tagger takes a main verb such as "decreased" for a participle. */
  private boolean mayBePast() {
    return Syntax.canBe(edit.right(), "VBD")
        && !edit.wordIs(edit.next(), "by")
        && !edit.rightIs("called|named")
        && !Syntax.hasVerb(edit, edit.next(), edit.length());
  }

  private Optional<Reason> mainVerb() {
    return when(
        (edit.wrongIs("be|to .*")
                || (Syntax.canBe(edit.wrong(), "VB[GN]") && !Syntax.canBe(edit.wrong(), "VB[DPZ]")))
            && edit.tagIs(edit.at(), Syntax.FINITE)
            && !(Syntax.canBe(edit.right(), "VBN")
                && edit.tagIs(governor, "NN.*")
                && edit.tagIs(edit.next(), "IN"))
            && edit.tagIs(governor, "PRP|NN.*|WP|WDT")
            && !(edit.tagIs(governor, "NN.*")
                && edit.tagIs(Syntax.startOf(edit, governor) - 1, "VBG?")),
        "main-verb");
  }

  /** A verb after "and", or in a list, has the form of the verb that it is joined to. */
  private Optional<Reason> parallel(String tag) {
    int earlier = edit.past(governor, -1, "(?!VB).*");
    boolean isListed =
        edit.wordIs(governor, ",") && tag.equals("VBG") && governor - earlier <= LONGEST_ITEM;
    return when(
        (isListed || edit.wordIs(governor, "and|or"))
            && edit.tagIs(earlier, tag)
            && !(edit.tagIs(governor - 1, "NN") && WordSet.SOMETIMES_COUNTED.has(edit.wrong())),
        "parallel-verbs",
        edit.form(earlier));
  }

  /** The word before the noun phrase that ends at the governor. */
  private int beforeObject() {
    int before = edit.past(governor, -1, Syntax.NOUN_PHRASE + "|PRP");
    return edit.wordIs(before + 1, "sure") ? before + 1 : before; // "Make sure" has a clause.
  }

  /** Whether the writer had another form of this very verb, alone or after a word such as "to". */
  private boolean keepsVerb() {
    String verb = Evidence.fold(edit.wrong()).replaceFirst("^(to|for|of|in) ", "");
    return !lemma().isEmpty()
        && !edit.is(Category.ORTH)
        && (edit.is(Category.VERB_INFL) ? !hasRightEnding() : Syntax.isFormOf(verb, lemma()));
  }

  /** "happenned" is the right form, misspelt. */
  private boolean hasRightEnding() {
    return Stream.of(".*ed", ".*ing", ".*s")
        .anyMatch(ending -> edit.wrongIs(ending) && edit.rightIs(ending));
  }

  /** The lemma of the last corrected word, or an empty string if that is no verb. */
  private String lemma() {
    int last = edit.next() - 1;
    Lexicon lexicon = Lexicon.shared();
    if (edit.tagIs(last, "VB.?")) {
      return lexicon.lemma(edit.target().words().get(last));
    }
    // A participle is often tagged as an adjective.
    String taken = edit.tagIs(last, "JJ") ? "VB[GN]" : "VBG";
    // The tagger takes "like" for a preposition in "Do you like it?".
    boolean isHelped = edit.wordIs(governor, "do|does|did") || edit.tagIs(governor, "MD");
    if (isHelped && Syntax.canBe(edit.form(last), "VB")) {
      return Evidence.fold(edit.form(last));
    }
    // The tagger often takes a gerund for a noun.
    return lexicon.readings(edit.form(last)).stream()
        .filter(reading -> reading.tag().matches(taken))
        .map(Lexicon.Reading::lemma)
        .findFirst()
        .orElse("");
  }

  private String cue() {
    return edit.written(governor);
  }
}
