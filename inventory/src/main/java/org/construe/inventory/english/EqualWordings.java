package org.construe.inventory.english;

import java.util.List;
import java.util.regex.Pattern;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.text.Span;

/**
 * Right English that the network would change into another wording, which is only commoner, or give
 * a comma that it can do without.
 */
final class EqualWordings {
  /** Each pattern is of the words before an edit, the edit as [old|new], and the words after. */
  private static final List<Pattern> PATTERNS =
      """
      (convenient|beneficial|helpful|useful) \\[to\\|for] (me|you|him|her|us|them|people|every|the|all|students)
      experience \\[in\\|(of|with)]
      (information|research|advice|opinions?|lessons?|books?|reports?) \\[(on|about)\\|(on|about|into)]
      (do|does|did|doing|done) \\[the\\|] (shopping|washing|cooking|cleaning|ironing)
      \\[at\\|(on|in)] the (beach|park)\\b
      \\[(make\\|have|makes\\|has|made\\|had|making\\|having)] (\\w+ ){1,2}impact\\b
      meet\\w* \\[with\\|]
      \\w+ ?\\[\\|,] ?so (i|you|s?he|it|we|they) (can|could)\\b
      \\w+ ?\\[\\|,] ?(because|even if)\\b
      (so|sometimes|nowadays) ?\\[\\|,] ?+(?!if|when|as|for|however|to)
      sum \\[it\\|] ?up
      \\[to not\\|not to]
      (we|you|they) \\[all (?<helper>\\w+)\\|\\k<helper> all]
      \\[(?<plain>\\w+)er\\|\\k<plain>] (countries|people|families|areas|regions)
      the \\[(better\\|best|greater\\|greatest)] (option|choice|danger|risk)
      \\[reach\\w*\\|achiev\\w+] (\\w+ ){0,2}(goal|target|aim)s?\\b
      (dis)?advantages \\[of\\|to]
      during ?\\[\\|the] ?(spring|summer|autumn|fall|winter)
      \\[till\\|(to|until)]
      (kind|type|way|means)s? of \\[travell?ing\\|travel]
      \\[practi[cs]\\w+\\|(do|did)\\w*] (\\w+ )?sports?\\b
      \\[in\\|into] perspective
      \\[this\\|that] is why
      for (example|instance) ?\\[:\\|,]
      experience ?\\[\\|(of|in)] ?\\w+ing
      (problems?|difficult(y|ies)) \\[in\\|with]
      \\[(on|at)\\|(on|at)] an? \\w+al level
      (feel|felt)\\w* \\[stress\\|stressed]
      \\[a\\|the] (second|third|final) (reason|example|point)
      respect \\[to\\|for] (others|people|them)
      \\[in\\|on] time
      \\[at\\|in] the (front|back) of
      \\[may\\|can] be
      than \\[(?<aux>does|do|did) (?<subject>[\\w ]+)\\|\\k<subject> \\k<aux>]
      attitudes? \\[to\\|towards?]
      compared \\[(to|with)\\|(to|with)]
      (talk|speak|spoke)\\w* \\[with\\|to]
      \\[(take\\|make|takes\\|makes|(took|taken)\\|made|taking\\|making)] (\\w+ ){0,2}decisions?\\b
      (afraid|scared|frightened) \\[to \\w+\\|of \\w+ing]
      (i|we) (\\w+ )?(suggest|recommend|insist|propose) (that )?(s?he|every(one|body)) \\[(?<verb>\\w+)\\|\\k<verb>e?s]
      """
          .lines()
          .map(line -> Pattern.compile("(?i)(?<!\\w)" + line))
          .toList();

  private EqualWordings() {}

  static boolean areSwapped(Sentence source, Sentence target, Difference difference) {
    Span written = source.spanOf(difference.source());
    String marked =
        "%s[%s|%s]%s"
            .formatted(
                source.text().substring(0, written.start()),
                written.of(source.text()),
                target.spanOf(difference.target()).of(target.text()),
                source.text().substring(written.end()));
    return PATTERNS.stream().anyMatch(pattern -> pattern.matcher(marked).find());
  }
}
