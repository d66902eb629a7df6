package org.construe.inventory.chinese;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.construe.inventory.language.Upos;
import org.construe.inventory.text.Hanzi;

/**
 * The tags of ICTCLAS, and their UPOS. The small dictionary gives only word classes, so the closed
 * classes are told apart by their words.
 */
final class ChineseTags {
  /** For each finer tag, which begins with the letter of its class, the words that take it. */
  private static final Map<String, String> FINER =
      Stream.of(
              "ude1 的",
              "ude2 地",
              "ude3 得",
              "ule 了",
              "uzhe 着",
              "uguo 过",
              "uzhi 之",
              "pba 把",
              "pbei 被",
              "vshi 是",
              "vyou 有 没有",
              "vf 出来 进来 回来 过来 起来 下来 上来 出去 进去 回去 过去 下去 上去",
              "vmod 会 能 能够 可以 可能 要 应该 应当 该 愿意 敢 肯 不能 不会 不要",
              "cc 和 与 及 以及 或 或者 跟",
              "rr 我 你 您 他 她 它 我们 你们 他们 她们 它们 咱们 自己 大家 别人",
              "rz 这 那 这个 那个 这些 那些 这种 那种 每 各 该 此 其他 某",
              "ry 谁 什么 哪 哪里 哪儿 怎么 怎么样 为什么 多少 如何")
          .map(line -> List.of(line.split(" ")))
          .flatMap(
              line ->
                  line.stream()
                      .skip(1)
                      .map(word -> Map.entry(line.getFirst().charAt(0) + word, line.getFirst())))
          .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

  private static final Set<String> SUBCLASSES = Set.of("ad", "mq", "nr", "ns", "nt", "nz", "vn");

  private ChineseTags() {}

  /** The tag for a word, given the segmenter's. */
  static String plain(String word, String nature) {
    String wordClass = nature.substring(0, 1).toLowerCase(Locale.ROOT);
    String subclass = nature.substring(0, Math.min(2, nature.length()));
    String coarse =
        switch (wordClass) {
          case "g", "j", "w", "x" -> "n";
          case "l" -> "i";
          default -> wordClass;
        };
    return FINER.getOrDefault(wordClass + word, SUBCLASSES.contains(subclass) ? subclass : coarse);
  }

  /** The tag for a word that the segmenter is not given. */
  static String ofOther(String word) {
    int first = word.codePointAt(0);
    return Hanzi.is(first) ? "n" : Character.isLetter(first) ? "nx" : "w";
  }

  static Upos universal(String tag) {
    return switch (tag) {
      case "nr", "ns", "nt", "nz" -> Upos.PROPN;
      case "nx" -> Upos.X;
      case "vn" -> Upos.NOUN;
      case "vmod", "vshi", "ule", "uzhe", "uguo" -> Upos.AUX;
      case "cc" -> Upos.CCONJ;
      case "rz" -> Upos.DET;
      case "ad" -> Upos.ADV;
      default -> ofClass(tag.charAt(0));
    };
  }

  private static Upos ofClass(char wordClass) {
    return switch (wordClass) {
      case 'n', 't', 's', 'q' -> Upos.NOUN;
      case 'v', 'i' -> Upos.VERB;
      case 'a', 'b', 'z' -> Upos.ADJ;
      case 'd' -> Upos.ADV;
      case 'p', 'f' -> Upos.ADP;
      case 'r' -> Upos.PRON;
      case 'm' -> Upos.NUM;
      case 'c' -> Upos.SCONJ;
      case 'u', 'y', 'k', 'h' -> Upos.PART;
      case 'e', 'o' -> Upos.INTJ;
      case 'w' -> Upos.PUNCT;
      default -> Upos.X;
    };
  }
}
