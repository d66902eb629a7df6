package org.construe.engine.network;

import ai.djl.ndarray.NDArray;
import java.util.List;

/**
 * What the decoder consults at every step: the sentence, followed by its masked copies.
 *
 * @param keysAndValues for each decoder layer, [batch, items, 2 × decoder width]
 * @param positions the source piece that each item stands at: [batch, items]
 * @param padding [batch, items]
 * @param copyKeys [batch, source, key width]
 * @param dropped the log-probability of dropping all the pieces before each: [batch, source]
 */
public record Memory(
    Reading reading,
    List<NDArray> keysAndValues,
    NDArray positions,
    NDArray padding,
    NDArray copyKeys,
    NDArray dropped) {}
