package org.construe.app.library;

import java.time.Instant;

/** An earlier state of a draft. */
public record Version(Instant writtenAt, String text) {}
