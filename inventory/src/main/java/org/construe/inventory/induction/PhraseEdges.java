package org.construe.inventory.induction;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.construe.inventory.constructions.Slot;
import org.construe.inventory.language.LanguageData;

/** Where a language's phrases can begin and end, as its {@code phrase-edges.txt} tells. */
final class PhraseEdges {
  /** What a rule says of a pair of words. The language's file explains each. */
  enum Kind {
    INSIDE,
    NO_START,
    NO_END,
    FRAME_END,
    APART,
    ACROSS
  }

  // Each rule is one bit. It holds for a pair when the bit is set on both of its sides.
  private final Map<Kind, Long> rulesOfKind = new EnumMap<>(Kind.class);
  private final long[] asFirst;
  private final long[] asSecond;

  PhraseEdges(String language, List<Token> tokens) {
    asFirst = new long[tokens.size()];
    asSecond = new long[tokens.size()];
    List<String> rules = LanguageData.lines(language, "phrase-edges.txt");
    if (rules.size() > Long.SIZE) {
      throw new IllegalStateException("More than " + Long.SIZE + " rules for " + language);
    }
    List<List<Slot>> slots = tokens.stream().map(Token::slots).toList();
    for (int rule = 0; rule < rules.size(); rule++) {
      String[] cells = rules.get(rule).split("\\s*\\|\\s*", -1);
      Kind kind = Kind.valueOf(cells[0].toUpperCase(Locale.ROOT).replace('-', '_'));
      long bit = 1L << rule;
      rulesOfKind.merge(kind, bit, (a, b) -> a | b);
      Set<Slot> first = slotsIn(cells[1]);
      Set<Slot> second = slotsIn(cells[2]);
      for (int token = 0; token < tokens.size(); token++) {
        asFirst[token] |= fits(first, tokens.get(token), slots.get(token)) ? bit : 0;
        asSecond[token] |= fits(second, tokens.get(token), slots.get(token)) ? bit : 0;
      }
    }
  }

  private static Set<Slot> slotsIn(String cell) {
    return cell.equals("*")
        ? Set.of()
        : Arrays.stream(cell.split(" +")).map(Slot::parse).collect(Collectors.toSet());
  }

  private static boolean fits(Set<Slot> side, Token token, List<Slot> filled) {
    return side.isEmpty() ? !token.isBreak() : !Collections.disjoint(side, filled);
  }

  boolean canStartBetween(int before, int first) {
    return !holds(Kind.INSIDE, before, first) && !holds(Kind.NO_START, before, first);
  }

  boolean canEndBetween(int last, int after, boolean isFrame) {
    return !holds(Kind.INSIDE, last, after)
        && !holds(Kind.NO_END, last, after)
        && (isFrame || !holds(Kind.FRAME_END, last, after));
  }

  /** Whether a phrase that began with one token, and has reached another, can take in the next. */
  boolean canContinue(int first, int last, int next) {
    return !holds(Kind.APART, last, next) && !holds(Kind.ACROSS, first, next);
  }

  private boolean holds(Kind kind, int first, int second) {
    return (rulesOfKind.getOrDefault(kind, 0L) & asFirst[first] & asSecond[second]) != 0;
  }
}
