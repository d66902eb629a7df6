package org.construe.inventory.english;

import static org.construe.inventory.english.Abbreviations.words;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.construe.inventory.language.Upos;

/** Derives the universal tags of one sentence from its Penn tags, its words and their context. */
final class UniversalTags {
  private static final Set<String> BE =
      words("be am is are was were been being 'm 're 's m s r ai");
  private static final Set<String> HAVE = words("have has had having 've 'd ve");
  private static final Set<String> DO = words("do does did");
  private static final Set<String> GET = words("get gets got gotten getting");
  private static final Set<String> NEGATIONS = words("not n't nt");
  private static final Set<String> DEMONSTRATIVES = words("this that these those");
  private static final Set<String> INDEFINITES =
      words(
          """
          anybody anyone anything everybody everyone everything nobody none nothing somebody someone
          something
          """);
  private static final Set<String> SUBORDINATORS =
      words("that if whether although though unless while whilst whereas so lest once cause");

  /** Prepositions that can also introduce a clause. */
  private static final Set<String> EITHER = words("as after before since until till than like");

  private static final int REACH = 7;

  private final List<String> forms;
  private final List<String> xpos;

  UniversalTags(List<String> forms, List<String> xpos) {
    this.forms = forms.stream().map(form -> form.toLowerCase(Locale.ROOT)).toList();
    this.xpos = xpos;
  }

  Upos at(int i) {
    String form = form(i);
    return switch (tag(i)) {
      case "NN", "NNS" -> noun(form);
      case "NNP", "NNPS" -> Upos.PROPN;
      case "VB", "VBD", "VBG", "VBN", "VBP", "VBZ" -> isAuxiliary(i) ? Upos.AUX : Upos.VERB;
      case "MD" -> Upos.AUX;
      case "JJ", "JJR", "JJS", "AFX" -> Upos.ADJ;
      case "RB", "RBR", "RBS", "WRB" -> NEGATIONS.contains(form) ? Upos.PART : Upos.ADV;
      case "IN" -> introducesClause(i) ? Upos.SCONJ : Upos.ADP;
      case "TO" -> startsNounPhrase(i + 1) ? Upos.ADP : Upos.PART;
      case "RP" -> Upos.ADP;
      case "POS" -> Upos.PART;
      case "DT" -> DEMONSTRATIVES.contains(form) && !modifiesNoun(i) ? Upos.PRON : Upos.DET;
      case "WDT" -> !form.equals("that") && asksAboutNoun(i) ? Upos.DET : Upos.PRON;
      case "PDT" -> Upos.DET;
      case "PRP", "PRP$", "WP", "WP$", "EX" -> Upos.PRON;
      case "CC" -> Upos.CCONJ;
      case "CD", "LS" -> Upos.NUM;
      case "UH" -> Upos.INTJ;
      case "SYM", "$", "#" -> Upos.SYM;
      case ".", ",", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP" -> Upos.PUNCT;
      default -> Upos.X;
    };
  }

  private static Upos noun(String form) {
    if (INDEFINITES.contains(form)) {
      return Upos.PRON;
    }
    return form.equals("%") ? Upos.SYM : Upos.NOUN;
  }

  private boolean isAuxiliary(int i) {
    String form = form(i);
    int next = afterAdverbs(i + 1);
    if (BE.contains(form)) {
      boolean isExistential = tag(i - 1).equals("EX") || tag(i + 1).equals("EX");
      return !isExistential && !(form.startsWith("be") && tag(i - 2).equals("EX"));
    }
    if (HAVE.contains(form)) {
      return isParticiple(next) || (isInverted(i) && isParticiple(verbAfter(i)));
    }
    if (DO.contains(form)) {
      return NEGATIONS.contains(form(i + 1))
          || tag(next).equals("VB")
          || (isInverted(i) && tag(verbAfter(i)).matches("VBP?"));
    }
    return GET.contains(form) && tag(next).equals("VBN");
  }

  private boolean isParticiple(int i) {
    return tag(i).equals("VBN") || tag(i).equals("VBD");
  }

  /** Whether the verb has no subject before it, as in a question. */
  private boolean isInverted(int i) {
    return form(i + 1).matches("i|he|she|we|they")
        || !(tag(i - 1).matches("PRP|NN.*|MD|TO|RB|WDT|VB.*") || tag(i).matches("VB[GN]"));
  }

  private boolean introducesClause(int i) {
    String form = form(i);
    if (SUBORDINATORS.contains(form) || tag(afterAdverbs(i + 1)).equals("VBG")) {
      return true;
    }
    if (form.equals("because")) {
      return !form(i + 1).equals("of");
    }
    if (!EITHER.contains(form)) {
      return false;
    }
    int verb = verbAfter(i);
    return form(i + 1).matches("i|he|she|we|they|if")
        || (verb == i + 1 && tag(verb).startsWith("VB"))
        || tag(verb).matches("MD|VB[DPZ]");
  }

  /** The first verb after {@code i}, if nothing but a short noun phrase comes between. */
  private int verbAfter(int i) {
    for (int j = i + 1; j < i + REACH; j++) {
      if (tag(j).startsWith("VB") || tag(j).equals("MD")) {
        return j;
      }
      boolean isSecondPhrase = tag(j).matches("PRP|DT") && tag(j - 1).matches("NN.*|PRP");
      if (isSecondPhrase || !tag(j).matches("PRP.?|P?DT|JJ.?|NN.*|CD|POS|RB|EX|HYPH")) {
        break;
      }
    }
    return -1;
  }

  private int afterAdverbs(int from) {
    int i = from;
    while (i < from + REACH && tag(i).startsWith("RB")) {
      i++;
    }
    return i;
  }

  private boolean startsNounPhrase(int i) {
    return tag(i).matches("PRP.?|P?DT|JJ.?|NN.*|CD|\\$|W.*");
  }

  private boolean modifiesNoun(int i) {
    int next = afterAdverbs(i + 1);
    return tag(next).matches("NN.*|JJ.?|CD|\\$")
        || (tag(next).matches("VB[GN]|``") && tag(next + 1).startsWith("NN"));
  }

  private boolean asksAboutNoun(int i) {
    return modifiesNoun(i) && !tag(i - 1).matches("NN.*|,|IN");
  }

  private String form(int i) {
    return 0 <= i && i < forms.size() ? forms.get(i) : "";
  }

  private String tag(int i) {
    return 0 <= i && i < xpos.size() ? xpos.get(i) : "";
  }
}
