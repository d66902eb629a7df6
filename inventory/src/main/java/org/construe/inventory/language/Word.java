package org.construe.inventory.language;

import org.construe.inventory.text.Span;

/**
 * A word or punctuation mark.
 *
 * @param span where it stands in its sentence
 * @param xpos its tag in the language's own tag set
 */
public record Word(Span span, String form, Upos upos, String xpos) {}
