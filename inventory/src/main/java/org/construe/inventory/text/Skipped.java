package org.construe.inventory.text;

/** A part of a text that was not checked, and why, in words for the user. */
public record Skipped(Span span, String reason) {}
