package org.construe.engine;

/** How sure Construe must be before it speaks. */
public enum Sensitivity {
  CAREFUL,
  NORMAL,
  THOROUGH
}
