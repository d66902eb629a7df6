package org.construe.engine;

/** Where the user wants the network to run. */
public enum DeviceChoice {
  AUTO,
  CPU,
  CUDA
}
