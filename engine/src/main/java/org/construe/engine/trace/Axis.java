package org.construe.engine.trace;

import java.util.ArrayList;
import java.util.List;

/** One side of a map: its tokens, and the constructions over them. */
public record Axis(List<Token> tokens, List<Bracket> brackets) {
  public Axis {
    tokens = List.copyOf(tokens);
    brackets = List.copyOf(brackets);
  }

  public int size() {
    return tokens.size();
  }

  public boolean isInConstruction(int token) {
    return brackets.stream().anyMatch(bracket -> bracket.covers(token));
  }

  Axis inWords() {
    var words = new ArrayList<Token>();
    for (Token token : tokens) {
      words.add(token.beginsWord() || words.isEmpty() ? token : words.removeLast().then(token));
    }
    int[] wordOf = wordOfEach();
    return new Axis(
        words,
        brackets.stream()
            .map(
                each ->
                    new Bracket(
                        each.copy(),
                        wordOf[each.from()],
                        wordOf[each.to() - 1] + 1,
                        each.pattern()))
            .toList());
  }

  int[] wordOfEach() {
    int[] words = new int[size()];
    for (int i = 1; i < words.length; i++) {
      words[i] = words[i - 1] + (tokens.get(i).beginsWord() ? 1 : 0);
    }
    return words;
  }
}
