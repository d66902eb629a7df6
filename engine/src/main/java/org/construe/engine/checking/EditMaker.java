package org.construe.engine.checking;

import java.util.List;
import org.construe.engine.explain.Explainer;
import org.construe.engine.report.Edit;
import org.construe.engine.report.Explanation;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.packs.Language;

/** Makes edits of a sentence's proposals, by giving each its reason and the frame that it mends. */
record EditMaker(Language language, Explainer explainer, Usages usages) {
  /** Those of at least this confidence are taken to be shown, and so to be made together. */
  List<Edit> editsFor(Sentence sentence, List<Proposal> proposals, double leastConfidence) {
    List<Proposal> shown =
        proposals.stream().filter(each -> each.confidence() >= leastConfidence).toList();
    FairCopy copy = FairCopy.of(sentence, shown, language);
    return proposals.stream().map(each -> editFor(each, copy)).toList();
  }

  private Edit editFor(Proposal proposal, FairCopy copy) {
    Revision revision = copy.revisionOf(proposal);
    Explanation why =
        explainer
            .explain(
                revision.source(),
                revision.target(),
                revision.difference(),
                proposal.type(),
                proposal.confidence())
            .withCue(copy::asSpelt);
    return new Edit(
        proposal.span(),
        proposal.original(),
        proposal.replacement(),
        proposal.change().alternatives(),
        proposal.type(),
        proposal.confidence(),
        why,
        Explainer.blamesWordAlone(why)
            ? null
            : usages.mendedBy(revision, proposal.type()).orElse(null));
  }
}
