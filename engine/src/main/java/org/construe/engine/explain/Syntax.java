package org.construe.engine.explain;

import org.construe.inventory.english.Lexicon;

/** What tags show of an English sentence's phrases and clauses, without a parse. */
final class Syntax {
  static final String BE = "am|is|are|was|were|be|been|being|'m|'re";
  static final String HAVE = "have|has|had|having|'ve";
  static final String SUBJECT_PRONOUN = "i|you|he|she|it|we|they";
  static final String INDEFINITE = "(every|some|any|no)(one|body|thing)";
  static final String YEAR = "(1\\d|20)\\d\\d";
  static final String FINITE = "VB[DPZ]|MD";
  static final String MODIFIER = "JJ.?|RB[RS]?|HYPH";
  static final String NOUN_PHRASE = "NN.*|JJ.?|P?DT|PRP\\$|POS|CD|HYPH";

  private Syntax() {}

  /** The last noun of the phrase whose adjectives start at this index, or -1. */
  static int headFrom(Evidence edit, int start) {
    int first = edit.past(start, 1, MODIFIER + "|VBN");
    if (first > start && edit.wordIs(first, ",|and") && edit.tagIs(first + 1, "JJ.?")) {
      return headFrom(edit, first + 1);
    }
    int end = edit.past(first, 1, "NN.*|HYPH");
    if (end - first > 1 && edit.wordIs(end - 1, "today|tonight|tomorrow|yesterday|everyday")) {
      end--;
    }
    return end > first && edit.tagIs(end - 1, "NNS?") && !edit.tagIs(end, "POS") ? end - 1 : -1;
  }

  /** The same, for a phrase that may start with a determiner. */
  static int objectFrom(Evidence edit, int start) {
    return headFrom(edit, edit.past(start, 1, "P?DT|PRP\\$|CD"));
  }

  /** The word after the pronoun or the noun phrase that starts at this index, if one does. */
  static int endOfPhrase(Evidence edit, int start) {
    if (edit.tagIs(start, "PRP")) {
      return start + 1;
    }
    int end = edit.past(edit.past(start, 1, "P?DT|PRP\\$"), 1, "NN.*|JJ.?|POS|CD|HYPH");
    if (!edit.tagIs(end - 1, "NN.*|CD")) {
      return start;
    }
    // "Point of view" is one noun.
    return edit.wordIs(end, "of") && edit.tagIs(end + 1, "NN") ? endOfPhrase(edit, end + 1) : end;
  }

  /** A noun with those before it that make one name with it, as in "ice cream". */
  static String compound(Evidence edit, int head) {
    int first = edit.past(head - 1, -1, "NN.*") + 1;
    while (edit.wordIs(first - 1, "-")) {
      first = edit.past(first - 3, -1, "NN.*") + 1;
    }
    return edit.text(Math.max(first, edit.next()), head + 1);
  }

  /** The words with capitals that follow the edit, or else the one word that does. */
  static String nameAfter(Evidence edit) {
    int start = edit.next();
    return edit.text(start, Math.max(edit.past(start, 1, "NNPS?"), start + 1));
  }

  /** The first word of the noun phrase that ends in this noun. */
  static int startOf(Evidence edit, int noun) {
    int start = edit.past(noun, -1, "NN.*|JJ.?|POS|CD|HYPH") + 1;
    return edit.tagIs(start - 1, NOUN_PHRASE) ? start - 1 : start;
  }

  static boolean opensClause(Evidence edit, int start) {
    return edit.tagIs(start - 1, "|,|:|\\.|``|WRB")
        || edit.wordIs(
            start - 1,
            "because|if|although|though|while|unless|but|so|since|then|think|believe|that")
        || (edit.tagIs(start - 1, "CC") && edit.tagIs(start - 2, "|,"));
  }

  /** Whether a subject starts at this index, and a verb follows it. */
  static boolean isClause(Evidence edit, int start) {
    int subject = edit.past(start, 1, "RB");
    int verb = edit.past(subject, 1, NOUN_PHRASE + "|PRP|EX|RB.?|IN|VBG");
    return verb > subject
        && !edit.tagIs(subject, "IN")
        && edit.tagIs(verb, FINITE + "|VB")
        && edit.first(subject, verb, at -> edit.wordIs(at, "because|if|although|unless|while")) < 0;
  }

  /** For a subject that is too long, or too badly tagged, to be followed to its verb. */
  static boolean opensSubject(Evidence edit, int word) {
    return edit.tagIs(word, "DT|PRP\\$?|NN.*|EX")
        && edit.first(word, edit.length(), i -> edit.tagIs(i, FINITE + "|VBN")) >= 0;
  }

  /** Whether a verb with a tense stands in this stretch. */
  static boolean hasVerb(Evidence edit, int from, int to) {
    return edit.first(from, to, at -> edit.tagIs(at, FINITE)) >= 0;
  }

  /** The same, or one that gives an order, or that the tagger has taken for another form. */
  static boolean hasAnyVerb(Evidence edit, int from, int to) {
    return edit.first(from, to, at -> edit.tagIs(at, FINITE + "|VBN?")) >= 0;
  }

  /** The first word after the punctuation that comes before this index. */
  static int afterLastMark(Evidence edit, int index) {
    return edit.past(index - 1, -1, "(?![,:.]|``).*") + 1;
  }

  /** The first word of the sentence that has this index, where edits have made several of one. */
  static int afterLastStop(Evidence edit, int index) {
    return edit.past(index - 1, -1, "(?!\\.).*") + 1;
  }

  /** The word before the edit, past any adverbs. */
  static int governor(Evidence edit) {
    return edit.past(edit.at() - 1, -1, "RB");
  }

  /** The tagger also takes words of amount for adjectives, which a learner would not. */
  static boolean isAdjective(Evidence edit, int word) {
    return edit.tagIs(word, "JJ.?") && !edit.wordIs(word, "much|many|more|most|less|least|few|due");
  }

  static boolean isFormOf(String word, String lemma) {
    return Lexicon.shared().lemmas(word).contains(lemma);
  }

  /** Whether a word can have a tag that matches, in any sentence. */
  static boolean canBe(String word, String tags) {
    return Lexicon.shared().tags(word).stream().anyMatch(tag -> tag.matches(tags));
  }
}
