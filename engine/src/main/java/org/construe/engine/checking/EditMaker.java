package org.construe.engine.checking;

import java.util.List;
import org.construe.engine.explain.Explainer;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Explanation;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.packs.Language;

/**
 * Makes edits of a sentence's amendments, by giving each its reason and the frame that it mends.
 */
record EditMaker(Language language, Explainer explainer, Usages usages) {
  /** Those of at least this confidence are taken to be shown, and so to be made together. */
  List<Edit> editsFor(Sentence sentence, List<Amendment> amendments, double leastConfidence) {
    FairCopy copy = FairCopy.of(sentence, Amendment.madeOf(amendments, leastConfidence), language);
    return amendments.stream().map(each -> editFor(each, copy)).toList();
  }

  private Edit editFor(Amendment amendment, FairCopy copy) {
    Revision revision = copy.revisionOf(amendment);
    Explanation why =
        explainer
            .explain(
                revision.source(),
                revision.target(),
                revision.difference(),
                amendment.type(),
                amendment.confidence())
            .withCue(
                cue ->
                    cue.equals(amendment.replacement())
                        ? cue
                        : copy.asSpelt(cue, language.speller()));
    return new Edit(
        amendment.span(),
        amendment.original(),
        amendment.replacement(),
        amendment.change().alternatives(),
        amendment.type(),
        amendment.confidence(),
        why,
        Explainer.blamesWordAlone(why)
            ? null
            : usages.mendedBy(revision, amendment.type()).orElse(null));
  }
}
