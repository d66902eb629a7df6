package org.construe.inventory.english;

import java.util.List;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.EditRules;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.Step;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Word;

/** The English rules for merging and typing edits. They read tags and the lexicon, not a parse. */
public final class EnglishErrors implements EditRules {
  @Override
  public String lemma(Word word) {
    return Lexicon.shared().lemma(word);
  }

  @Override
  public List<Difference> merge(Sentence source, Sentence target, List<Step> run) {
    return new Merger(source, target).merge(run);
  }

  @Override
  public ErrorType classify(Sentence source, Sentence target, Difference difference) {
    return Classifier.classify(
        new Phrase(source, difference.source()), new Phrase(target, difference.target()));
  }
}
