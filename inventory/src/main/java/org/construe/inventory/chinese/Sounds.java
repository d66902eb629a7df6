package org.construe.inventory.chinese;

import static java.util.stream.Collectors.groupingBy;

import com.hankcs.hanlp.HanLP;
import com.hankcs.hanlp.dictionary.CoreDictionary;
import com.hankcs.hanlp.dictionary.py.Pinyin;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How Chinese characters are said, and which of them sound alike. */
public final class Sounds {
  /** Holds the characters that the dictionary has met as words, by their sound. */
  private static final class Common {
    static final Map<String, List<String>> BY_SOUND =
        IntStream.rangeClosed(0x4E00, 0x9FA5)
            .mapToObj(Character::toString)
            .filter(character -> frequencyOf(character) > 0)
            .collect(groupingBy(Sounds::blurred));
  }

  private Sounds() {}

  /** In pinyin with tone marks, with a space between syllables. */
  public static String pinyinOf(String word) {
    return HanLP.convertToPinyinList(word).stream()
        .filter(syllable -> syllable != Pinyin.none5)
        .map(Pinyin::getPinyinWithToneMark)
        .collect(Collectors.joining(" "));
  }

  /** Whether two words differ in sound by no more than tones, z for zh, or n for ng. */
  public static boolean areAlike(String a, String b) {
    return blurred(a).equals(blurred(b));
  }

  static boolean areSameButForTone(String a, String b) {
    return toneless(a).equals(toneless(b));
  }

  /** The common characters that {@link #areAlike sound like} this one, which is not among them. */
  public static List<String> like(String character) {
    return Common.BY_SOUND.getOrDefault(blurred(character), List.of()).stream()
        .filter(other -> !other.equals(character))
        .toList();
  }

  /** How often the segmenter's dictionary has met a word, which is 0 for what is no word. */
  public static int frequencyOf(String word) {
    return CoreDictionary.getTermFrequency(word);
  }

  private static String blurred(String word) {
    return toneless(word).replaceAll("(?<=[zcs])h|(?<=n)g", "");
  }

  private static String toneless(String word) {
    return HanLP.convertToPinyinString(word, " ", false);
  }
}
