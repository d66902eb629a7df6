package org.construe.inventory.english;

import java.util.regex.Pattern;

/**
 * One word typed as two. The network may delete half of it, and "with out" then means its opposite.
 * Halves that can stand together ("your self esteem", "some times") are left to the network.
 */
final class SplitWords {
  static final SlipRule SLIP =
      new SlipRule(
          Pattern.compile(
              """
              (?ix) (?<![\\p{L}-])
              ( (?: with | through ) \\ out (?!\\ (?: of | in | on | at | there | here ) \\b)
              | (?: them | our | your ) \\ selves
              | (?: some | any | every ) \\ (?: thing | where )
              | now\\ a\\ days | in\\ stead | there\\ fore
              | (?: more\\ over | further\\ more | how\\ ever ) (?=,) (?<=^.{1,12}) )
              (?![\\p{L}-])
              """),
          word -> word.group().replace(" ", ""));

  private SplitWords() {}
}
