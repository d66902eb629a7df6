package org.construe.inventory.edits;

import org.construe.inventory.language.WordRange;

/** Words of a sentence, and the words of its correction that take their place. */
public record Difference(WordRange source, WordRange target) {}
