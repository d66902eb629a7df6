package org.construe.engine.checking;

import java.util.List;
import org.construe.engine.decoding.Pass;
import org.construe.inventory.text.Span;

/** What the first reading of a sentence has found. */
record Draft(
    Request request,
    List<Span> words,
    Pass pass,
    Respelling respelling,
    List<Amendment> amendments) {
  Draft with(List<Amendment> others) {
    return new Draft(request, words, pass, respelling, others);
  }
}
