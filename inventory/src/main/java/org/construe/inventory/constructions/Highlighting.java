package org.construe.inventory.constructions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.construe.inventory.constructions.PhraseEdges.Sides;
import org.construe.inventory.constructions.Slot.Level;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Upos;
import org.construe.inventory.language.Word;
import org.construe.inventory.language.WordRange;
import org.construe.inventory.packs.Languages;

/** Finds the phrases of a sentence that show the frames of an inventory, each of them whole. */
public final class Highlighting {
  private static final Comparator<Construction> FULLEST_FIRST =
      Comparator.comparingLong(Construction::namedWords)
          .thenComparingDouble(Construction::telling)
          .reversed();

  /** How many words a phrase may need, beyond its frame, to be whole. */
  private static final int REACH = 4;

  private static final int CLAUSE_REACH = 10;

  private final Inventory inventory;
  private final PhraseEdges edges;

  public Highlighting(Inventory inventory) {
    this.inventory = inventory;
    edges = new PhraseEdges(inventory.language());
  }

  /** Phrases that share no word, from left to right. The fuller win their places. */
  public List<Match> in(Sentence sentence) {
    var fillers = new Fillers(sentence, Languages.of(inventory.language()));
    var sides = new ArrayList<Sides>();
    for (int word = 0; word < sentence.words().size(); word++) {
      sides.add(
          edges.sidesOf(fillers.labelsOf(word), sentence.words().get(word).upos() == Upos.PUNCT));
    }
    sides.add(Sides.NONE);
    return Masking.inOrder(
            inventory.frames(fillers).stream()
                .filter(match -> !fillers.isCutShort(fillers.of(match)))
                .sorted(Comparator.comparing(Match::construction, FULLEST_FIRST))
                .flatMap(match -> whole(match, sides, sentence).stream())
                .toList())
        .matches();
  }

  private Optional<Match> whole(Match match, List<Sides> sides, Sentence sentence) {
    int from = match.words().from();
    int to = match.words().to();
    // The "all" of "we all make mistakes" is tagged as if it opened a phrase.
    while (from > 0
        && sentence.words().get(from).upos() != Upos.VERB
        && edges.areJoined(sides.get(from - 1), sides.get(from))) {
      from--;
    }
    int clauseEnd =
        IntStream.range(to, sentence.words().size())
            .filter(word -> endsClause(sentence.words().get(word)))
            .findFirst()
            .orElse(sentence.words().size());
    // A frame with a gap shapes a clause, as 虽然…，但是… does, so it is whole only with all of that.
    if (clauseEnd == to || match.construction().slots().contains(Slot.GAP)) {
      return clauseEnd - to <= CLAUSE_REACH
          ? Optional.of(new Match(match.construction(), new WordRange(from, clauseEnd)))
          : Optional.empty();
    }
    List<Slot> slots = match.construction().slots();
    boolean isSetPhrase = slots.stream().allMatch(slot -> slot.level() == Level.FORM);
    while (!isSetPhrase && edges.awaits(sides.get(to - 1), sides.get(to))) {
      to++;
    }
    return to - from <= match.words().length() + REACH
            && edges.canEndBetween(sides.get(to - 1), sides.get(to), true)
            && !goesOn(sentence.words(), to, slots.getLast().level() == Level.XPOS)
        ? Optional.of(new Match(match.construction(), new WordRange(from, to)))
        : Optional.empty();
  }

  /**
   * Whether a phrase's last word is only half of a pair, as in "depend on luck and skill", or the
   * next word completes it.
   *
   * @param endsOpen whether the frame ends in any word of a tag, which may need a preposition
   */
  private static boolean goesOn(List<Word> words, int end, boolean endsOpen) {
    if (end + 1 >= words.size()) {
      return false;
    }
    Upos last = words.get(end - 1).upos();
    Upos second = words.get(end + 1).upos();
    if (completes(words.get(end), last, endsOpen)) {
      return true;
    }
    return switch (words.get(end).upos()) {
      case CCONJ ->
          second == last
              || (endsOpen && last == Upos.ADJ)
              || second == Upos.ADJ
              || second == Upos.DET;
      case ADV -> last == Upos.VERB;
      case ADP -> endsOpen;
      default -> false;
    };
  }

  /**
   * As in "give it a try", "make it safer", "the fact that" and "the books she likes". The tags are
   * English ones.
   */
  private static boolean completes(Word next, Upos last, boolean endsOpen) {
    return switch (next.xpos()) {
      case "RBR" -> endsOpen;
      case "DT", "PRP$" ->
          last == Upos.PRON || (last == Upos.VERB && endsOpen) || next.form().equals("that");
      case "PRP", "WDT", "WP" ->
          last == Upos.PRON || last == Upos.NOUN || endsOpen || next.form().equals("that");
      case "VB", "VBN", "RP" -> last == Upos.NOUN || last == Upos.PRON;
      case "JJ", "JJR" -> last == Upos.NOUN || last == Upos.PRON;
      case "TO" -> endsOpen && last == Upos.NOUN;
      case "IN" -> last == Upos.NOUN && next.form().matches("that|between");
      case "VBG" -> last == Upos.NOUN;
      default -> false;
    };
  }

  private static boolean endsClause(Word word) {
    return word.form().matches("[,.;:!?，。；：！？]");
  }
}
