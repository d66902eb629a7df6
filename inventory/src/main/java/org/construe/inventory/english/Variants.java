package org.construe.inventory.english;

import java.util.List;
import java.util.regex.Pattern;

/** The kinds of difference between two right forms of one English word, both in lower case. */
final class Variants {
  private record Rewrite(Pattern from, String to) {
    Rewrite(String from, String to) {
      this(Pattern.compile(from), to);
    }

    /** Whether rewriting one place in {@code word} gives {@code other}. */
    boolean turns(String word, String other) {
      return from.matcher(word)
          .results()
          .anyMatch(
              at -> other.equals(word.substring(0, at.start()) + to + word.substring(at.end())));
    }
  }

  /** These also link unrelated words ("four", "for"), so one of the two must be regional. */
  private static final List<Rewrite> REGIONAL =
      List.of(
          new Rewrite("(?<=..)our", "or"),
          new Rewrite("(?<=...[iy])s(?=e|ing|a)", "z"),
          new Rewrite("(?<=[btgv])re", "er"),
          new Rewrite("(?<=[btgv])r(?=ed|ing)", "er"),
          new Rewrite("(?<=en)c(?=e)", "s"),
          new Rewrite("(?<=...)ll", "l"),
          new Rewrite("(?<=og)ue", ""),
          new Rewrite("(?<=og)u(?=ed|ing)", ""),
          new Rewrite("[ao]e(?=..)", "e"),
          new Rewrite("oeuvre", "euver"),
          new Rewrite("(?<=m)ou(?=l)", "o"),
          new Rewrite("(?<=..[sp])[sp](?=ed|ing|er)", ""));

  /** Pairs that a dictionary may list side by side. */
  private static final List<Rewrite> ALTERNATIVE =
      List.of(
          new Rewrite("(?<=^(burn|dream|lean|leap|learn|spoil))t$", "ed"),
          new Rewrite("(?<=^(dwel|smel|spel|spil|misspel))t$", "led"),
          new Rewrite("(?<=^kne)lt$", "eled"),
          new Rewrite("(?<=^got)ten$", ""),
          new Rewrite("(?<=^prove)n$", "d"),
          new Rewrite("^dove$", "dived"),
          new Rewrite("^snuck$", "sneaked"),
          new Rewrite("(?<=^(to|after|back|for|up|down|in|out|on)ward)s$", ""),
          new Rewrite("(?<=^(among|amid))st$", ""),
          new Rewrite("(?<=^whil)st$", "e"),
          new Rewrite("(?<=....)is(?=e|ing|ation)", "iz"),
          new Rewrite("(?<=[^aeiou])e(?=ment|abl)|(?<=^ag)e(?=ing)", ""),
          new Rewrite("(?<=^practi)s", "c"),
          new Rewrite("(?<=gram)me", ""),
          new Rewrite("(?<=^(dia|cata|ana|mono)log)ue", ""),
          new Rewrite("(?<=^(theat|cent|met|lit))re(?=s?$)", "er"),
          new Rewrite("^en(?=quir)", "in"),
          new Rewrite("(?<=^math)s$", ""),
          new Rewrite("^aero(?=plane)", "air"),
          new Rewrite("^alumini", "alumin"),
          new Rewrite("^cheque", "check"),
          new Rewrite("^cos(?=y|ie)", "coz"),
          new Rewrite("^dough(?=nut)", "do"),
          new Rewrite("^draught", "draft"),
          new Rewrite("^grey", "gray"),
          new Rewrite("^jewellery", "jewelry"),
          new Rewrite("^kerb", "curb"),
          new Rewrite("^mou(?=stache)", "mu"),
          new Rewrite("^mum", "mom"),
          new Rewrite("^plough", "plow"),
          new Rewrite("^py(?=jama)", "pa"),
          new Rewrite("^sc(?=eptic)", "sk"),
          new Rewrite("(?<=^special)ity$", "ty"),
          new Rewrite("^tyre", "tire"),
          new Rewrite("^yogh", "yog"));

  private Variants() {}

  static boolean differByRegion(String a, String b) {
    return linked(REGIONAL, a, b);
  }

  static boolean alternate(String a, String b) {
    return linked(ALTERNATIVE, a, b);
  }

  private static boolean linked(List<Rewrite> rewrites, String a, String b) {
    return rewrites.stream().anyMatch(rewrite -> rewrite.turns(a, b) || rewrite.turns(b, a));
  }
}
