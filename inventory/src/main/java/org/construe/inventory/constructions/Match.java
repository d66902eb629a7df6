package org.construe.inventory.constructions;

import org.construe.inventory.language.WordRange;

/** A construction, and the words of a sentence that it covers. */
public record Match(Construction construction, WordRange words) {}
