package org.construe.engine.trace;

/** The network's four attentions. */
public enum AttentionKind {
  /** Source pieces to source pieces. */
  ENCODER,
  /** Each step of the output to itself and the steps before it. */
  DECODER,
  /** Steps to the source, followed by its masked copies. */
  CROSS,
  /** Steps to the source pieces that they might copy. It has one layer of one head. */
  COPY
}
