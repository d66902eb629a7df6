package org.construe.engine.report;

/**
 * What a learner is told about an edit.
 *
 * @param title the kind of error in everyday words, such as "Subject and verb"
 * @param hint a nudge that does not give the answer away
 * @param reason one plain sentence on why, in the writer's own words where possible
 * @param wrongExample a sentence with the same kind of error
 * @param rightExample that sentence, corrected
 */
public record Explanation(
    String title, String hint, String reason, String wrongExample, String rightExample) {}
