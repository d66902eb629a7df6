package org.construe.training.scoring;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Every cheapest way of turning a sentence into a hypothesis token by token, whether a substitution
 * costs one or two. A node is a count of source tokens and one of hypothesis tokens, numbered so
 * that every move leads to a higher node.
 */
final class Lattice {
  /** A move to the next node, which may keep a token as it is. */
  record Move(int to, boolean keeps) {}

  private final List<String> source;
  private final List<String> hypothesis;
  private final SortedMap<Integer, Set<Move>> moves = new TreeMap<>();

  Lattice(List<String> source, List<String> hypothesis) {
    this.source = source;
    this.hypothesis = hypothesis;
    moves.put(end(), Set.of());
    addCheapestPaths(1);
    addCheapestPaths(2);
  }

  int node(int sourceTokens, int hypothesisTokens) {
    return sourceTokens * (hypothesis.size() + 1) + hypothesisTokens;
  }

  int sourceTokens(int node) {
    return node / (hypothesis.size() + 1);
  }

  int hypothesisTokens(int node) {
    return node % (hypothesis.size() + 1);
  }

  int end() {
    return node(source.size(), hypothesis.size());
  }

  /** In rising order. */
  Set<Integer> nodes() {
    return moves.keySet();
  }

  Set<Move> movesFrom(int node) {
    return moves.getOrDefault(node, Set.of());
  }

  private void addCheapestPaths(int substitution) {
    int[] toEnd = new int[end() + 1];
    for (int node = end() - 1; node >= 0; node--) {
      toEnd[node] = Integer.MAX_VALUE;
      for (Move move : possibleMoves(node)) {
        toEnd[node] = Math.min(toEnd[node], cost(node, move, substitution) + toEnd[move.to()]);
      }
    }
    boolean[] reached = new boolean[end() + 1];
    reached[0] = true;
    for (int node = 0; node < end(); node++) {
      for (Move move : reached[node] ? possibleMoves(node) : List.<Move>of()) {
        if (toEnd[node] == cost(node, move, substitution) + toEnd[move.to()]) {
          reached[move.to()] = true;
          moves.computeIfAbsent(node, _ -> new HashSet<>()).add(move);
        }
      }
    }
  }

  private List<Move> possibleMoves(int node) {
    int i = sourceTokens(node);
    int j = hypothesisTokens(node);
    if (i == source.size() || j == hypothesis.size()) {
      return List.of(new Move(i == source.size() ? node(i, j + 1) : node(i + 1, j), false));
    }
    return List.of(
        new Move(node(i + 1, j + 1), source.get(i).equals(hypothesis.get(j))),
        new Move(node(i + 1, j), false),
        new Move(node(i, j + 1), false));
  }

  private int cost(int from, Move move, int substitution) {
    boolean takesBoth =
        sourceTokens(move.to()) > sourceTokens(from)
            && hypothesisTokens(move.to()) > hypothesisTokens(from);
    return move.keeps() ? 0 : takesBoth ? substitution : 1;
  }
}
