package org.construe.training.loop;

import java.util.List;
import org.construe.engine.pieces.Pieces;
import org.construe.engine.pieces.Script;
import org.construe.inventory.constructions.Scheme;

/**
 * A pair, ready for the network.
 *
 * @param intended schemes of the correct side, over the source's words; none if the predictor is
 *     not to learn from it
 * @param rehearsed whether the answer is an earlier network's odds along the script
 */
record Example(Script script, List<Scheme> intended, boolean rehearsed) {
  Example(Script script, List<Scheme> intended) {
    this(script, intended, false);
  }

  Example asRehearsed() {
    return new Example(script, intended, true);
  }

  Pieces source() {
    return script.source();
  }
}
