package org.construe.training.tuning;

import org.construe.training.scoring.FalseAlarms;
import org.construe.training.scoring.Scores;

/**
 * How one model does, through the checker that its users would have.
 *
 * @param heldOut ERRANT's counts on the held-out pairs
 * @param clean its false alarms on correct sentences
 * @param general its edits of learners' sentences that were not rehearsed, against the edits of the
 *     model that it was tuned from
 */
public record Assessment(Scores heldOut, FalseAlarms clean, Scores general) {}
