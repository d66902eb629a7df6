package org.construe.engine.explain;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The time and aspect that an English verb shows, together with its auxiliaries. */
enum TenseAndAspect {
  PRESENT,
  PAST,
  PRESENT_CONTINUOUS,
  PAST_CONTINUOUS,
  PRESENT_PERFECT,
  PAST_PERFECT,
  FUTURE,
  CONDITIONAL;

  /** The tense of a verb group such as "has been working", unless its words leave it open. */
  static Optional<TenseAndAspect> of(String group) {
    List<String> words =
        List.of(
            Evidence.fold(group)
                .replace("won't", "will")
                .replaceAll("n't| not\\b", "")
                .replaceFirst("^(" + Syntax.SUBJECT_PRONOUN + ") ", "")
                .replaceFirst("^\\w+'", "'")
                .split(" "));
    String first = words.getFirst();
    String last = words.getLast();
    if (first.matches("will|'ll|would")) {
      return Optional.of(first.equals("would") ? CONDITIONAL : FUTURE);
    }
    if (first.equals("'d")) {
      return Optional.empty();
    }
    if (first.matches(Syntax.BE) && words.contains("been")) {
      return Optional.empty();
    }
    if (words.size() == 1) {
      return simple(first);
    }
    if (first.matches("has|have|'ve|had") && Syntax.canBe(words.get(1), "VBN")) {
      return Optional.of(first.equals("had") ? PAST_PERFECT : PRESENT_PERFECT);
    }
    if (first.matches(Syntax.BE) && Syntax.canBe(last, "VBG")) {
      return simple(first).map(tense -> tense == PAST ? PAST_CONTINUOUS : PRESENT_CONTINUOUS);
    }
    boolean isHelped = first.matches("do|does|did") && Syntax.canBe(last, "VB");
    boolean isPassive = first.matches(Syntax.BE) && Syntax.canBe(last, "VBN|JJ");
    return isHelped || isPassive ? simple(first) : Optional.empty();
  }

  private static Optional<TenseAndAspect> simple(String verb) {
    boolean past = Syntax.canBe(verb, "VBD");
    boolean present = Syntax.canBe(verb, "VB[PZ]") || verb.matches("am|'m|'re");
    if (past && present) {
      // "saw" and "found" are also verbs of their own, but "put" is open.
      return Optional.of(PAST).filter(_ -> verb.matches("saw|found|fell|felt|lay"));
    }
    return past ? Optional.of(PAST) : Optional.of(PRESENT).filter(_ -> present);
  }

  boolean isPast() {
    return this == PAST || this == PAST_CONTINUOUS || this == PAST_PERFECT;
  }

  /** The key of the phrase that says what it is for. */
  String term() {
    return "term." + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
