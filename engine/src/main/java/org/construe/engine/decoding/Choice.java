package org.construe.engine.decoding;

import org.construe.engine.pieces.Step;

/** A step that the decoder might take, and its probability. */
public record Choice(Step step, double probability) {}
