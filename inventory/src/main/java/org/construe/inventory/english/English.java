package org.construe.inventory.english;

import edu.stanford.nlp.ling.TaggedWord;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import edu.stanford.nlp.util.StringUtils;
import java.util.List;
import java.util.stream.IntStream;
import org.construe.inventory.edits.Grammar;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Speller;
import org.construe.inventory.language.Word;
import org.construe.inventory.packs.Language;
import org.construe.inventory.text.Span;

/** English sentences, words and tags, from CoreNLP's tokeniser and left3words tagger. */
public final class English implements Language {
  /** Holds the tagger, so that it loads once and only when tags are wanted. */
  private static final class Penn {
    private static final String MODEL =
        "edu/stanford/nlp/models/pos-tagger/english-left3words-distsim.tagger";
    static final MaxentTagger TAGGER =
        new MaxentTagger(MODEL, StringUtils.argsToProperties("-model", MODEL), false);
  }

  @Override
  public String code() {
    return "en";
  }

  @Override
  public Grammar grammar() {
    return new EnglishErrors(this::analyse);
  }

  @Override
  public Speller speller() {
    return EnglishSpeller.shared();
  }

  @Override
  public String trialSentence() {
    return "She have two brother, and they lives in a old house.";
  }

  @Override
  public String connective() {
    return "And ";
  }

  @Override
  public boolean readsAsAnother(String text) {
    return Detector.prefersAnother(text);
  }

  @Override
  public List<Span> sentencesIn(String paragraph) {
    return SentenceSplitter.sentencesIn(paragraph);
  }

  @Override
  public List<Span> wordsIn(String sentence) {
    return Tokeniser.wordsIn(sentence);
  }

  @Override
  public Sentence analyse(String sentence, List<Span> words) {
    if (words.isEmpty()) {
      return new Sentence(sentence, List.of());
    }
    List<String> forms = words.stream().map(word -> word.of(sentence)).toList();
    List<String> plain = forms.stream().map(form -> form.replace('’', '\'')).toList();
    List<String> xpos =
        Penn.TAGGER.tagSentence(plain.stream().map(TaggedWord::new).toList()).stream()
            .map(TaggedWord::tag)
            .toList();
    UniversalTags upos = new UniversalTags(plain, xpos);
    return new Sentence(
        sentence,
        IntStream.range(0, words.size())
            .mapToObj(i -> new Word(words.get(i), forms.get(i), upos.at(i), xpos.get(i)))
            .toList());
  }

  @Override
  public String lemma(Word word) {
    return Lexicon.shared().lemma(word);
  }

  @Override
  public List<Word> readings(List<Word> words, int at) {
    return new HiddenVerbs(words).readingsOf(at);
  }

  @Override
  public boolean isAside(Word word) {
    return word.xpos().startsWith("RB");
  }
}
