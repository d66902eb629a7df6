package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.when;

import java.util.Optional;

/**
 * Why an English phrase of time, place or means has its preposition.
 *
 * @param noun the head of the phrase after the edit, or else its first word
 */
record EnglishCircumstances(Evidence edit, int noun) {
  static final String CLOCK = "o'clock|[ap]\\.?m\\.?";

  Optional<Reason> time() {
    int next = edit.next();
    String cue = edit.form(noun);
    boolean isLength =
        WordSet.PERIOD.has(cue) && edit.tagIs(noun, "NNS") && !edit.wordIs(next, "the");
    boolean isDate =
        edit.wordIs(noun, "\\d+(st|nd|rd|th)")
            || (edit.wordIs(noun, "day|birthday") && !edit.wrongIs("from|for"));
    boolean isPeriod =
        WordSet.CALENDAR_MONTH.has(cue)
            || WordSet.SEASON.has(cue)
            || edit.wordIs(noun, Syntax.YEAR + "s?|century");
    boolean isPoint =
        (edit.wordIs(next, "\\d\\d?[:.]\\d\\d|\\d\\d?[ap]m|night|noon|midnight")
                && !edit.tagIs(next + 1, "NNS"))
            || edit.wordIs(next + 1, CLOCK);
    return switch (Evidence.fold(edit.right())) {
      case "on" ->
          when(WordSet.CALENDAR_DAY.at(edit, next), "on-a-day", edit.form(next))
              .or(() -> when(isDate, "on-a-day", cue));
      case "in" ->
          when(isPeriod && !edit.wrongIs("during|since|by|until"), "in-a-period", cue)
              .or(
                  () ->
                      when(
                          WordSet.PART_OF_DAY.has(cue) && !edit.wrongIs("of|during"),
                          "in-part-of-day",
                          cue));
      case "at" ->
          when(isPoint, "at-a-time", edit.form(next))
              .or(
                  () ->
                      when(
                          edit.wordIs(noun, "end|beginning|start|moment|age|weekends?"),
                          "at-a-point",
                          cue));
      case "for" -> when(isLength, "for-a-length", edit.text(next, noun + 1));
      case "since" -> when(isPeriod, "since-a-start", cue);
      default -> Optional.empty();
    };
  }

  Optional<Reason> means() {
    String cue = edit.form(noun);
    return when(
            edit.rightIs("by") && WordSet.VEHICLE.at(edit, edit.next()) && !edit.tagIs(noun, "NNS"),
            "by-transport",
            cue)
        .or(
            () ->
                when(
                    edit.rightIs("on") && edit.wordIs(noun, "bus|train|plane|foot|bike|bicycle"),
                    "on-transport",
                    cue))
        .or(
            () ->
                when(
                    edit.rightIs("in") && edit.wordIs(noun, "cars?|taxis?") && noun > edit.next(),
                    edit.wrongIs("by") ? "in-a-car" : "in-an-area",
                    cue))
        .or(
            () ->
                when(
                    edit.rightIs("on")
                        && !edit.wrongIs("with|from|about")
                        && WordSet.MEDIUM.has(cue),
                    "on-a-medium",
                    cue))
        .or(() -> when(edit.rightIs("in") && WordSet.TEXT.has(cue), "in-a-text", cue))
        .or(
            () ->
                when(
                    edit.rightIs("in")
                        && WordSet.LANGUAGE.at(edit, edit.next())
                        && noun == edit.next(),
                    "in-a-language",
                    cue))
        .or(
            () ->
                when(
                    edit.rightIs("by")
                        && edit.tagIs(edit.at() - 1, "VBN")
                        && !edit.tagIs(edit.next(), "VBG|CD")
                        && !edit.wordIs(noun, "end|time")
                        && !edit.wordIs(edit.at() - 2, Syntax.HAVE),
                    "by-an-agent",
                    edit.form(edit.at() - 1)))
        .or(
            () ->
                when(
                    edit.rightIs("by")
                        && edit.tagIs(edit.next(), "VBG")
                        && !edit.tagIs(edit.at() - 1, "CC"),
                    "by-doing",
                    edit.form(edit.next())));
  }

  Optional<Reason> place() {
    int verb = edit.past(edit.at() - 1, -1, "PRP|RB");
    String cue = edit.form(noun);
    if (Syntax.isFormOf(edit.form(verb), "arrive")) {
      return when(edit.rightIs("in|at") && edit.wrongIs("(to|at|in)?"), "arrive", edit.form(verb));
    }
    if (!edit.wrongIs("(in|on|at|to|into|inside|over)?") && !edit.rightIs("to")) {
      return Optional.empty(); // These tell of no place, so the kind of place is not the cause.
    }
    boolean isArea =
        edit.wordIs(
            noun,
            "city|cities|towns?|village|country|countries|countryside|world|area|room|kitchen|garden|park|street|house|building|mountains");
    boolean isSpot =
        edit.wordIs(
            noun,
            "home|work|school|university|college|party|concert|station|airport|stop|meeting|wedding|door|table|festival");
    boolean isSurface =
        edit.wordIs(
            noun,
            "floor|wall|table|ground|roads?|streets?|beach|coast|island|earth|planet|page|stage|roof|side");
    return when(edit.rightIs("to") && WordSet.MOTION.at(edit, verb), "to-a-place", edit.form(verb))
        .or(
            () ->
                when(
                    edit.rightIs("in")
                        && isArea
                        && !(edit.wrongIs("at") && edit.wordIs(noun, "park|house|building")),
                    "in-an-area",
                    cue))
        .or(
            () ->
                when(
                    edit.rightIs("at")
                        && isSpot
                        && !(edit.wrongIs("in") && edit.wordIs(noun, "school|college|meeting")),
                    "at-a-place",
                    cue))
        .or(
            () ->
                when(
                    edit.rightIs("on") && isSurface && !edit.wordIs(noun - 1, "country"),
                    "on-a-surface",
                    cue))
        .or(
            () ->
                when(
                    edit.rightIs("in")
                        && (noun == edit.next() || WordSet.NAME_WITH_THE.at(edit, noun))
                        && edit.tagIs(noun, "NNP")
                        && !edit.tagIs(noun + 1, "NNS?|POS"),
                    "in-a-named-place",
                    edit.text(noun, edit.past(noun, 1, "NNP"))));
  }
}
