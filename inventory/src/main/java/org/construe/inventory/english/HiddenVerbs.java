package org.construe.inventory.english;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.inventory.language.Upos;
import org.construe.inventory.language.Word;

/** The verbs of a sentence that the tagger may have taken for another word, or another form. */
public record HiddenVerbs(List<Word> words) {
  private static final Set<String> DO = Set.of("do", "does", "did");
  private static final Set<String> BE_OR_HAVE =
      Set.of("am is are was were be been being have has had having 'm 're 's 've 'd".split(" "));

  /** The tags of the words that are mistaken so. */
  private static final Set<String> MISTAKEN = Set.of("NN", "NNS", "JJ", "VBP", "VBD");

  /** After these comes a noun, even one that could be a verb. */
  private static final Set<String> OPENERS = Set.of("DT", "PRP$", "POS", "CD", "JJ");

  private static final Set<String> SUBJECTS = Set.of("PRP", "NN", "NNS", "NNP", "WP", "WDT");
  private static final Set<String> OBJECTS = Set.of("DT", "PRP", "PRP$");

  /** A word, and then the verbs that it may hide. "Knew" is no plain verb, even after "didn't". */
  List<Word> readingsOf(int index) {
    Word word = words.get(index);
    List<String> forms =
        word.xpos().startsWith("VB")
            ? Lexicon.shared().tags(word.form()).stream()
                .filter(tag -> tag.startsWith("VB"))
                .toList()
            : List.of();
    Word likeliest =
        forms.isEmpty() || forms.contains(word.xpos())
            ? word
            : new Word(word.span(), word.form(), word.upos(), forms.getFirst());
    return Stream.concat(Stream.of(likeliest), at(index).stream()).toList();
  }

  /** A word as each form of a verb that the lexicon allows, and its neighbours call for. */
  private List<Word> at(int index) {
    Word word = words.get(index);
    int before = pastAdverbs(index - 1);
    boolean isSuspect =
        MISTAKEN.contains(word.xpos())
            || form(index).equals("like")
            || (index == 0 && word.xpos().equals("NNP"));
    if (!isSuspect || OPENERS.contains(tag(before))) {
      return List.of();
    }
    return Lexicon.shared().tags(word.form()).stream()
        .filter(tag -> !tag.equals(word.xpos()) && fits(tag, index, before))
        .map(tag -> new Word(word.span(), word.form(), Upos.VERB, tag))
        .toList();
  }

  /** The modal or the "do" that governs a word, across "not" or a question's subject; or -1. */
  public int helperOf(int index) {
    int before = pastAdverbs(index - 1);
    int start = before;
    while (SUBJECTS.contains(tag(start)) || OPENERS.contains(tag(start))) {
      start--;
    }
    int helper = pastAdverbs(start);
    boolean isModal = tag(helper).equals("MD");
    // "Does sports" has no helper, and nor has "Do the exercises."
    boolean governs =
        start == before
            ? isModal || helper < index - 1
            : SUBJECTS.contains(tag(before)) && asks(helper);
    return governs && (isModal || DO.contains(form(helper))) ? helper : -1;
  }

  /**
   * Whether a word has a subject and an object, and no verb comes before it. With a preposition for
   * an object, none may come after it either.
   */
  boolean isMainVerb(int index) {
    boolean hasObject =
        OBJECTS.contains(tag(index + 1))
            || (tag(index + 1).equals("JJ") && tag(index + 2).startsWith("NN"));
    return (hasObject || (tag(index + 1).equals("IN") && tag(words.size() - 1).equals(".")))
        && IntStream.range(0, hasObject ? index : words.size())
            .noneMatch(word -> tag(word).matches("VB[DPZ]|MD"))
        && at(index).stream().anyMatch(reading -> reading.xpos().matches("VB[PZ]"));
  }

  private boolean asks(int helper) {
    return words.stream().anyMatch(word -> word.form().contains("?"))
        ? !SUBJECTS.contains(tag(helper - 1)) || tag(helper - 1).startsWith("W")
        : helper == 0 && tag(1).equals("PRP");
  }

  private boolean fits(String verbTag, int index, int before) {
    boolean isVerb = tag(index).startsWith("VB");
    return switch (verbTag) {
      case "VBG" -> true;
      case "VBN" -> !tag(index).startsWith("NN") && BE_OR_HAVE.contains(form(before));
      case "VBZ", "VBP" -> !isVerb && SUBJECTS.contains(tag(before));
      case "VB" ->
          helperOf(index) >= 0
              || (isVerb && tag(before).equals("CC"))
              || (form(before).equals("to") && (isVerb || OBJECTS.contains(tag(index + 1))));
      default -> false;
    };
  }

  private int pastAdverbs(int from) {
    int index = from;
    while (tag(index).equals("RB")) {
      index--;
    }
    return index;
  }

  private String form(int index) {
    return 0 <= index && index < words.size() ? EditSide.fold(words.get(index)) : "";
  }

  private String tag(int index) {
    return 0 <= index && index < words.size() ? words.get(index).xpos() : "";
  }
}
