package org.construe.inventory.text;

/** Characters inside a block that are not prose. */
record Inline(Span span, Kind kind) {
  /** What they are, and what the network reads in their place. */
  enum Kind {
    MARKUP("", ""),
    CODE("Foo", "Item"),
    LINK("site.com", "example.com"),
    MAIL("Sam", "Alex"),
    FILE("notes.txt", "essay.txt"),
    UNBROKEN("Foo", "Item");

    private final String standIn;
    private final String standInAfterAn;

    Kind(String standIn, String standInAfterAn) {
      this.standIn = standIn;
      this.standInAfterAn = standInAfterAn;
    }

    /** A word that suits the writer's article, so that the article does not look wrong. */
    String standIn(boolean followsAn) {
      return followsAn ? standInAfterAn : standIn;
    }
  }
}
