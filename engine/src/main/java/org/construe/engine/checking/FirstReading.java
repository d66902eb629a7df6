package org.construe.engine.checking;

import java.util.List;
import org.construe.engine.decoding.Pass;
import org.construe.inventory.text.Span;

/** What the first reading of a sentence has found. */
record FirstReading(
    Request request,
    List<Span> words,
    Pass pass,
    Respelling respelling,
    List<Amendment> amendments) {
  FirstReading with(List<Amendment> others) {
    return new FirstReading(request, words, pass, respelling, others);
  }
}
