package org.construe.inventory.english;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.construe.inventory.text.Span;

/**
 * A kind of slip that a rule finds for certain, and what to write in its place. A match that stays
 * the same is no slip.
 */
record SlipRule(Pattern written, Function<MatchResult, String> meant) {
  static Map<Span, String> mendsIn(String sentence, List<SlipRule> kinds) {
    var mends = new HashMap<Span, String>();
    for (SlipRule kind : kinds) {
      for (MatchResult slip : kind.written.matcher(sentence).results().toList()) {
        String right = kind.meant.apply(slip);
        if (!right.equals(slip.group())) {
          mends.put(new Span(slip.start(), slip.end()), right);
        }
      }
    }
    return mends;
  }
}
