package org.construe.inventory.edits;

/** How alike two spellings are, from 0 to 1. */
public final class Likeness {
  private Likeness() {}

  /** The share of the letters of both that lie in their longest common subsequence. */
  public static double of(String a, String b) {
    int[] longest = new int[b.length() + 1];
    for (int i = 0; i < a.length(); i++) {
      int diagonal = 0;
      for (int j = 1; j <= b.length(); j++) {
        int above = longest[j];
        longest[j] =
            a.charAt(i) == b.charAt(j - 1) ? diagonal + 1 : Math.max(above, longest[j - 1]);
        diagonal = above;
      }
    }
    return a.equals(b) ? 1 : 2.0 * longest[b.length()] / (a.length() + b.length());
  }
}
