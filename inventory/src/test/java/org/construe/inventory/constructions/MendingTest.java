package org.construe.inventory.constructions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.construe.inventory.induction.LearnerSentence;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MendingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          He is very interested {on>in} old maps.             | be interested in + noun
          The price depends {of>on} the season.               | depend on + noun
          We are looking forward to {see>seeing} the island.  | look forward to + -ing
          She is good {in>at} chess.                          | be good at + noun
          I {did>made} a terrible mistake.                    | make a mistake
          He told my little brother {>to }wait outside.       | tell + someone + to + verb
          They enjoy {to cook>cooking} together.              | enjoy + -ing
          We discussed {about >}the plan.                     | discuss + object
          There {is>are} many lakes here. | there are + plural noun
          It feels similar to {fly>flying}. | be similar to + -ing
          He switched to {walk>walking}. | preposition + -ing
          They sold two million {of >}tickets. | number + hundred + plural noun
          We went out despite {of >}the rain. | despite + noun
          The council should {make>provide} more services. | provide a service
          My son is learning {>to }skate. | learn to + verb
          The result depends very largely {of>on} luck. | depend on + noun
          It depends {of>on} how you cook it. | depend on + noun
          That is the key that I was looking {>for}. | look for + noun
          She {did>made} a really careless mistake. | make a mistake
          Does your uncle {likes>like} fish? | does + subject + verb
          I like cooking and {exchange>exchanging} recipes. | -ing + … + and + -ing
          {Collect>Collecting} shells is relaxing. | -ing as subject + verb
          We shouted {in>at} the same time. | at the same time
          I am interested {on>in} the future. | be interested in + noun
          We will meet again in {>the }future. | in the future
          We will leave {after>in} three days. | in + length of time
          Can your sister {swims>swim}? | modal + subject + verb
          She moved here {on>in} 1998 and stayed. | in + year
          She didn't {knew>know} that it was late. | did not + verb
          We {did>made} a lot of mistakes. | make a mistake
          He left with a smile {for>because of} that. | because of + noun
          It will close {at>in} the next five years. | in the next + length of time
          We left because {of >}it was dark. | because + clause
          Walls help {keeping>keep} the heat in. | help + verb
          I never get a chance {for>to} fly. | the chance to + verb
          We met {in >}last week. | last week
          It grew in {>the }past decades. | in the past + length of time
          他把钥匙{放>放在}门口。 | 把 + object + 放在
          他养了两{个>匹}马。 | number + 匹 + 马
          尽管路很远，{>可是}我们都到了。 | 尽管…，可是…
          Noise distracts me {of>from} my work. | distract + object + from + noun
          The advert is aimed {to>at} teenagers. | be aimed at + noun
          We swam {during >}all day. | all day
          My aunt {use>used} to keep bees. | used to + verb
          You should {to >}rest.                              | should + verb
          My aunt is married {with>to} a pilot.               | be married to + noun
          I don't know where {is the station>the station is}. | know where + subject + verb
          虽然天气很冷，{>但是}他还是来了。                      | 虽然…，但是…
          我买了三{个>本}书。                                   | number + 本 + 书
          请把作业写{>完}。                                     | 把 + object + verb + 完
          我是坐火车来{>的}。                                   | 是…的
          """)
  void anEditNamesTheFrameThatItMends(String marked, String name) {
    assertThat(mendedIn(marked)).containsExactly(name);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          I want to {by>be} honest.
          We made {many>a lot of} mistakes.
          It {depands>depends} on the weather.
          It {depend>depends} on the weather.
          She is interested in {the >}modern art.
          She is interested in old {map>maps}.
          They banned mobile {phone>phones}.
          We {hear>listen} to the teacher.
          I want to {make>cook} soup.
          Last year there {are>were} two shops here.
          She said that she {will>would} come.
          My friends {does>do} not like tea.
          It will end {after>in} 5 or 6 weeks.
          I gave it 9 points {over>out of} 10.
          The roads are {in >}bad.
          We swim in {he>the} morning.
          We {can´t>can't} stay.
          She has {a >}already left.
          We chose {to >}what to cook.
          They make {it >}a mistake.
          You {must>have to} rest.
          I think {your>you're} honest.
          We {decided finally>finally decided} to leave.
          这{>是}一个很难得的机会。
          这条路{太>很}长。
          I lived in {japan>Japan,} which I loved.
          I am afraid of {dogs>wolves}.
          """)
  void anEditThatOnlyStandsNearAFrameNamesNone(String marked) {
    assertThat(mendedIn(marked)).isEmpty();
  }

  private static List<String> mendedIn(String marked) {
    Language language = Languages.likeliestFor(marked);
    var pair =
        LearnerSentence.of(
            language.analyse(marked.replaceAll("\\{(.*)>(.*)}", "$1")),
            language.analyse(marked.replaceAll("\\{(.*)>(.*)}", "$2")),
            language.grammar());
    var mending = new Mending(Phrasebook.of(language).frames(), pair.source(), pair.target());
    return pair.edits().entrySet().stream()
        .flatMap(edit -> mending.by(edit.getKey(), edit.getValue()).stream())
        .map(match -> match.construction().description())
        .toList();
  }
}
