package org.construe.inventory.chinese;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.construe.inventory.text.Span;

/**
 * Finds 个 before the nouns that never take it. The network doubts it there, but often too little.
 */
final class MeasureWords {
  private static final Map<String, Pattern> WRONG =
      Map.of(
          "本", before("书|杂志|词典|字典"),
          "件", before("衣服|衬衫|毛衣|大衣"),
          "条", before("裤子|裙子|河|鱼"),
          "张", before("纸|票|邮票"),
          "辆", before("汽车|自行车|摩托车"),
          "棵", before("树"),
          "匹", before("马"));

  private MeasureWords() {}

  static Map<Span, String> mendsIn(String sentence) {
    var mends = new HashMap<Span, String>();
    WRONG.forEach(
        (right, wrong) ->
            wrong
                .matcher(sentence)
                .results()
                .forEach(found -> mends.put(new Span(found.start(), found.end()), right)));
    return mends;
  }

  /** The noun must end its phrase, or it may only describe the next: 一个书包, 一个汽车公司. */
  private static Pattern before(String nouns) {
    return Pattern.compile("(?<=[一两三四五六七八九十几])个(?=(?:" + nouns + ")[，。！？；和])");
  }
}
