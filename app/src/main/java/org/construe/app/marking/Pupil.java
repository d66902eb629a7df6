package org.construe.app.marking;

/** A member of a class. */
public record Pupil(long id, String name, Feedback feedback) {}
