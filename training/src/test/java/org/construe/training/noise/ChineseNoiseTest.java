package org.construe.training.noise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.construe.inventory.chinese.Sounds;
import org.construe.inventory.packs.Languages;
import org.construe.training.corpus.Pair;
import org.junit.jupiter.api.Test;

class ChineseNoiseTest {
  @Test
  void learnersErrorsCarryOverToOtherWords() {
    var pairs = new ArrayList<Pair>();
    for (String who : List.of("我", "你", "他", "她", "我们", "他们")) {
      pairs.add(new Pair(who + "去公圆。", who + "去公园。"));
      pairs.add(new Pair(who + "写的很好。", who + "写得很好。"));
      pairs.add(new Pair(who + "买三本书。", who + "买了三本书。"));
    }
    Noise noise = Noise.learnedFrom(pairs, Languages.CHINESE).times(3);
    var random = new SplittableRandom(1);
    List<String> noisy =
        Stream.generate(() -> noise.corrupt("老师喝了茶，睡得很好。", random)).limit(300).toList();

    assertThat(noisy)
        .noneMatch(sentence -> sentence.contains(" "))
        .anyMatch(sentence -> sentence.contains("的很好"))
        .anyMatch(sentence -> sentence.contains("喝茶"))
        .anyMatch(
            sentence ->
                !sentence.startsWith("老师") && Sounds.areAlike(sentence.substring(0, 2), "老师"));
  }

  @Test
  void drillsMakeTextbookErrors() {
    List<Pair> pairs =
        new Drills(Languages.CHINESE, List.of())
            .madeIn(
                new Carriers(
                    Languages.CHINESE, List.of("我没有吃饭。", "他买了两张票。"), new SplittableRandom(1)),
                new SplittableRandom(1));
    assertThat(pairs).extracting(Pair::source).contains("他买了二张票。", "他买了两个票。", "他买两张票。");
  }
}
