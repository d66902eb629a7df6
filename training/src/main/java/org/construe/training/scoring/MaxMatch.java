package org.construe.training.scoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.construe.inventory.language.WordRange;
import org.construe.training.corpus.Detokeniser;
import org.jspecify.annotations.Nullable;

/**
 * Reads a hypothesis as the edits that match most gold edits, and otherwise as the shortest and
 * fewest (Dahlmeier and Ng 2012). The official scorer lists every phrase edit, which can take hours
 * on a hypothesis that repeats itself. Here an edit grows a move at a time, in one pass over the
 * {@link Lattice}.
 */
final class MaxMatch {
  /** An edit may hold this many tokens that it leaves as they are. */
  private static final int MOST_KEPT = 2;

  private static final int BETWEEN_EDITS = -1;
  private static final Comparator<Route> BEST_FIRST =
      Comparator.<Route>comparingInt(route -> -route.matches())
          .thenComparingInt(Route::moves)
          .thenComparingInt(Route::edits);

  /** A node, and how many tokens the edit under way has kept, if there is one. */
  private record State(int node, int kept) {}

  /** The last edit of a route, from node to node. */
  private record Leg(int from, int to, @Nullable Leg earlier) {}

  /**
   * The best way to a state. Only unmatched edits are counted in {@code moves} and {@code edits}.
   */
  private record Route(int matches, int moves, int edits, int editStart, @Nullable Leg last) {
    Route moved() {
      return new Route(matches, moves + 1, edits, editStart, last);
    }

    Route openedAt(int node) {
      return new Route(matches, moves, edits + 1, node, last);
    }

    Route closedAt(int node) {
      return new Route(matches, moves, edits, node, new Leg(editStart, node, last));
    }

    Route matched(int from, int to) {
      return new Route(matches + 1, moves, edits, to, new Leg(from, to, last));
    }
  }

  private final List<String> source;
  private final List<String> hypothesis;
  private final Annotator annotator;
  private final Lattice lattice;

  MaxMatch(List<String> source, List<String> hypothesis, Annotator annotator) {
    this.source = source;
    this.hypothesis = hypothesis;
    this.annotator = annotator;
    this.lattice = new Lattice(source, hypothesis);
  }

  List<Correction> closestTo(List<Correction> gold) {
    var routes = new Routes();
    routes.offer(0, BETWEEN_EDITS, new Route(0, 0, 0, 0, null));
    for (int node : lattice.nodes()) {
      for (int kept = 0; kept <= MOST_KEPT; kept++) {
        Route open = routes.best.remove(new State(node, kept));
        if (open != null) {
          routes.offer(node, BETWEEN_EDITS, open.closedAt(node));
          for (Lattice.Move move : lattice.movesFrom(node)) {
            routes.offer(move.to(), move.keeps() ? kept + 1 : kept, open.moved());
          }
        }
      }
      Route closed = routes.closedAt(node);
      for (Lattice.Move move : lattice.movesFrom(node)) {
        if (move.keeps()) {
          routes.offer(move.to(), BETWEEN_EDITS, closed.moved());
        } else {
          routes.offer(move.to(), 0, closed.openedAt(node).moved());
        }
      }
      for (int end : goldEditsFrom(node, gold, closed)) {
        routes.offer(end, BETWEEN_EDITS, closed.matched(node, end));
      }
    }
    return corrections(routes.closedAt(lattice.end()));
  }

  private static final class Routes {
    final Map<State, Route> best = new HashMap<>();

    void offer(int node, int kept, Route route) {
      if (kept <= MOST_KEPT) {
        best.merge(new State(node, kept), route, (a, b) -> BEST_FIRST.compare(a, b) <= 0 ? a : b);
      }
    }

    Route closedAt(int node) {
      return Objects.requireNonNull(best.get(new State(node, BETWEEN_EDITS)));
    }
  }

  /** The nodes at which the gold edits end that the hypothesis can make from this node. */
  private List<Integer> goldEditsFrom(int node, List<Correction> gold, Route soFar) {
    int i = lattice.sourceTokens(node);
    int j = lattice.hypothesisTokens(node);
    var ends = new ArrayList<Integer>();
    for (Correction edit : gold) {
      for (String replacement :
          edit.words().from() == i ? edit.replacements() : List.<String>of()) {
        List<String> tokens = Detokeniser.tokensOf(replacement);
        int end = lattice.node(edit.words().to(), j + tokens.size());
        if (j + tokens.size() <= hypothesis.size()
            && hypothesis.subList(j, j + tokens.size()).equals(tokens)
            && !source.subList(i, edit.words().to()).equals(tokens)
            && !isMade(edit, soFar)
            && isOneEdit(node, end)) {
          ends.add(end);
        }
      }
    }
    return ends;
  }

  /** An insertion takes no source token, so a route could make it again and again. */
  private boolean isMade(Correction edit, Route route) {
    Leg leg = route.last();
    while (leg != null && lattice.sourceTokens(leg.from()) == edit.words().from()) {
      if (wordsOf(leg).equals(edit.words())
          && edit.replacements().contains(String.join(" ", tokensOf(leg)))) {
        return true;
      }
      leg = leg.earlier();
    }
    return false;
  }

  private boolean isOneEdit(int from, int to) {
    var fewestKept = new TreeMap<Integer, Integer>(Map.of(from, 0));
    while (!fewestKept.isEmpty() && fewestKept.firstKey() < to) {
      Map.Entry<Integer, Integer> reached = fewestKept.pollFirstEntry();
      for (Lattice.Move move : lattice.movesFrom(reached.getKey())) {
        if (lattice.hypothesisTokens(move.to()) <= lattice.hypothesisTokens(to)) {
          fewestKept.merge(move.to(), reached.getValue() + (move.keeps() ? 1 : 0), Math::min);
        }
      }
    }
    return fewestKept.getOrDefault(to, Integer.MAX_VALUE) <= MOST_KEPT;
  }

  private List<Correction> corrections(Route route) {
    var corrections = new ArrayList<Correction>();
    for (Leg leg = route.last(); leg != null; leg = leg.earlier()) {
      String type = annotator.typeOf(source, wordsOf(leg), tokensOf(leg));
      corrections.add(new Correction(wordsOf(leg), List.of(String.join(" ", tokensOf(leg))), type));
    }
    return corrections.reversed();
  }

  private WordRange wordsOf(Leg leg) {
    return new WordRange(lattice.sourceTokens(leg.from()), lattice.sourceTokens(leg.to()));
  }

  private List<String> tokensOf(Leg leg) {
    return hypothesis.subList(
        lattice.hypothesisTokens(leg.from()), lattice.hypothesisTokens(leg.to()));
  }
}
