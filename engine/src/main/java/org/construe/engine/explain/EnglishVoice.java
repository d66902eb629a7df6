package org.construe.engine.explain;

import static org.construe.engine.explain.Reason.when;
import static org.construe.engine.explain.Syntax.BE;

import java.util.Optional;

/** Why an English verb is active or passive. */
record EnglishVoice(Evidence edit) {
  Optional<Reason> reason() {
    String passive = "(.* )?(" + BE + ") \\S+";
    String last = edit.wrong().replaceFirst(".* ", "");
    boolean wasPassive = edit.wrongIs(passive) && Syntax.canBe(last, "VBN");
    boolean isPassive = edit.rightIs(passive) && edit.tagIs(edit.next() - 1, "VBN");
    boolean afterBe = edit.wordIs(Syntax.governor(edit), BE);
    return when(
            isPassive && !wasPassive && !afterBe && !WordSet.NO_PASSIVE.at(edit, edit.next() - 1),
            "passive")
        .or(
            () ->
                when(
                    wasPassive
                        && !edit.rightIs(passive)
                        && !edit.tagIs(edit.next() - 1, "VBN")
                        && !edit.wordIs(edit.at() - 1, "to"),
                    "active"))
        .or(
            () ->
                when(
                    edit.wrongIs(BE)
                        && edit.rightIs(Syntax.HAVE)
                        && edit.tagIs(edit.past(edit.next(), 1, "RB"), "VBN"),
                    "have-not-be"));
  }
}
