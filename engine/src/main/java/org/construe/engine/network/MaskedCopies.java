package org.construe.engine.network;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.construe.engine.pieces.Pieces;
import org.construe.inventory.constructions.Construction;
import org.construe.inventory.constructions.Match;
import org.construe.inventory.constructions.Scheme;
import org.jspecify.annotations.Nullable;

/**
 * The copies m_1 … m_T of a sentence, in each of which a scheme's constructions stand for their
 * words (Cao et al., eq. 5). They are laid end to end, each after a separator.
 */
public record MaskedCopies(List<Item> items) {
  /** The most copies that a network can tell apart. */
  public static final int MOST = 4;

  /** The source pieces from {@code from} up to {@code to}: one plain piece, or a construction's. */
  public record Item(int copy, int from, int to, @Nullable Construction construction) {}

  public static MaskedCopies of(Pieces sentence, List<Scheme> schemes) {
    var items = new ArrayList<Item>();
    for (int copy = 0; copy < schemes.size(); copy++) {
      int next = 0; // the opening piece serves as the separator
      for (Match match : schemes.get(copy).matches()) {
        int from = sentence.firstPieceOf(match.words().from());
        while (next < from) {
          items.add(new Item(copy, next, ++next, null));
        }
        next = Math.max(from + 1, sentence.firstPieceOf(match.words().to()));
        items.add(new Item(copy, from, next, match.construction()));
      }
      while (next < sentence.length() - 1) {
        items.add(new Item(copy, next, ++next, null));
      }
    }
    return new MaskedCopies(items);
  }

  int[] each(ToIntFunction<Item> property) {
    return items.stream().mapToInt(property).toArray();
  }
}
