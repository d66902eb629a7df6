package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.because;
import static org.construe.engine.explain.Reason.when;
import static org.construe.engine.explain.Syntax.FINITE;

import java.util.Optional;

/** Which rule takes a comma out of an English sentence. */
record EnglishNeedlessCommas(Evidence edit) {
  Optional<Reason> reason() {
    int before = edit.at() - 1;
    int next = edit.next();
    boolean reports =
        edit.tagIs(before, "NN.*|PRP")
            && (edit.tagIs(next, "IN")
                || edit.first(0, before, i -> edit.wordIs(i, "seen")) >= 0
                || edit.wordIs(before, "knowledge|tendency|fact|opinion|view|belief|idea|doubt"));
    if ((reports || edit.tagIs(before, "VB.?|JJ|RB"))
        && edit.wordIs(next, "that")
        && !WordSet.LINKER.at(edit, before)) {
      return because("no-comma-before-that", edit.form(before));
    }
    if (edit.wordIs(
            before,
            "and|but|or|because|that|if|as|like|including|although|whether|whenever|why|both|an?|the|my|your|our|their|of|from|at")
        || edit.text(before - 1, edit.at()).equalsIgnoreCase("even though")) {
      return because("no-comma-after-joiner", edit.form(before));
    }
    if (edit.wordIs(next, "than")) {
      return because("no-comma-before-than");
    }
    if (edit.wordIs(next, "how|what|why|whether|if|where|who|which")
        && (WordSet.ASKING.at(edit, before) || Syntax.isFormOf(edit.form(before), "choose"))) {
      return because("no-comma-after-verb", edit.written(before))
          .filter(_ -> edit.tagIs(before, "VB.?"));
    }
    boolean afterNoun = edit.tagIs(before, "NN.*|PRP") || edit.wordIs(before, "those");
    boolean hasVerb = Syntax.hasVerb(edit, Syntax.afterLastMark(edit, edit.at()), edit.at());
    boolean isRemark = edit.text(before - 1, edit.at()).matches("(?i)i mean|you (know|see)");
    String cue = edit.written(next);
    boolean isRelative =
        edit.wordIs(next, EnglishCommas.RELATIVE + "|that")
            && !edit.wordIs(next + 1, "of")
            && !edit.tagIs(before, "PRP");
    boolean isParticiple = edit.tagIs(next, "VBN") && edit.wordIs(next + 1, "by");
    return when(afterNoun && (isRelative || isParticiple), "no-comma-before-relative", cue)
        .or(
            () ->
                when(
                    afterNoun && !hasVerb && edit.tagIs(next, FINITE), "no-comma-before-verb", cue))
        .or(
            () ->
                when(
                    edit.wordIs(next, "and|or") && !Syntax.isClause(edit, next + 1),
                    "no-comma-before-and",
                    cue))
        .or(
            () ->
                when(
                    (hasVerb || edit.tagIs(0, "VB"))
                        && !edit.tagIs(before, "IN")
                        && !edit.wordIs(before, Syntax.BE)
                        && edit.wordIs(next, "because|if|when|until|before|after|whether"),
                    "no-comma-before-clause",
                    cue))
        .or(
            () ->
                when(
                    edit.tagIs(before, FINITE) && !isRemark && !edit.tagIs(next, FINITE),
                    "no-comma-after-verb",
                    edit.written(before)))
        .or(
            () ->
                when(
                    edit.wordIs(next, "of|about|by|on|in|for|from|with|to")
                        && edit.tagIs(before, "NNS?|VB.?|JJ.?"),
                    "no-comma-before-phrase",
                    cue));
  }
}
