package org.construe.engine;

/** Whether predicted constructions guide the corrector. A report names patterns either way. */
public enum Guidance {
  /** In a trace, and in a check if the model says that it gains by them. */
  AUTO,
  ON,
  OFF
}
