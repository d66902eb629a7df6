package org.construe.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.construe.engine.report.Explanation;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;
import org.construe.inventory.edits.ErrorType.Operation;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.WordRange;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainerTest {
  private static final Language ENGLISH = Languages.of("en");
  private static final Explainer EXPLAINER = Explainer.of(ENGLISH);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          My parents lives here. | My parents live here. | “parents” is plural, so the verb takes no -s: “live”.
          The price of these books are low. | The price of these books is low. | The main word of the subject is “price”, not the noun next to the verb, so use “is”.
          He don’t care. | He doesn’t care. | “He” goes with “doesn’t”, not “don’t”.
          Did she went? | Did she go? | “Did” already shows the tense, so the main verb stays plain: “go”.
          It is an European city. | It is a European city. | Use “a” before a consonant sound, as at the start of “European”.
          We own three old bike. | We own three old bikes. | “three” means more than one, so use the plural “bikes”.
          Its cold today. | It's cold today. | “Its” means “belonging to it”; here you probably need “It's”, which is short for “it is” or “it has”.
          That is Ana bag. | That is Ana's bag. | The apostrophe shows who or what “bag” belongs to: “Ana's”.
          In this album the singer is great. | On this album the singer is great. | “On” may suit this phrase better than “In”: “On this album”.
          I saw a cat in the lawn. | I saw a cat on the lawn. | “on” may suit this phrase better than “in”: “on the lawn”.
          It changed at its place of birth. | It changed near its place of birth. | “near” may suit this phrase better than “at”: “changed near its place of birth”.
          I enjoy to swim. | I enjoy swimming. | With this meaning, a verb that follows “enjoy” ends in -ing: “swimming”.
          He has full-time job. | He has a full-time job. | “full-time job” is one thing that you can count, so it needs a word such as “a” in front.
          Train was late. | The train was late. | “train” takes “the” when the reader can tell which you mean, or when it stands for its whole kind.
          """)
  void explainsInTheWritersOwnWords(String wrong, String right, String reason) {
    assertThat(explanations(wrong, right))
        .singleElement()
        .extracting(Explanation::reason)
        .isEqualTo(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Never starts a race cold.          | Never start a race cold.           | R:VERB:FORM
          I saw a house.                     | I saw an house.                    | R:DET
          """)
  void givesTheGeneralReasonWhenTheEvidenceIsMissingOrContrary(
      String wrong, String right, String type) {
    assertThat(explanations(wrong, right))
        .singleElement()
        .extracting(Explained::nameOf)
        .isEqualTo(Catalogue.of("en").generalFor(ErrorType.parse(type)).name());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          She is proud or her son.          | She is proud of her son.           | typing-slip
          He is fond os dogs.               | He is fond of dogs.                | wrong-letter
          Smoke threats our health.         | Smoke threatens our health.        | word-class
          We sell a ice cream.              | We sell ice cream.                 | no-article-for-mass
          A lot of people is here.          | A lot of people are here.          | plural-subject-irregular
          Divide it in three parts.         | Divide it into three parts.        | fixed-preposition
          They are cute! Do you likes them? | They are cute! Do you like them?   | base-after-do
          Do you likes them?                | Do you like them?                  | base-after-do
          Does your old cat likes fish?     | Does your old cat like fish?       | base-after-do
          Why would the boys likes it?      | Why would the boys like it?        | base-after-modal
          He sang and after a while, he danced. | He sang and, after a while, he danced. | comma-before-insertion
          Thanks to her I passed.           | Thanks to her, I passed.           | comma-after-opening
          Many of the people dislike rain.  | Many people dislike rain.          | amount-in-general
          He was eating, talk to us and laughing. | He was eating, talking to us and laughing. | parallel-verbs
          It is cheap and useful tool.      | It is a cheap and useful tool.     | article-for-singular
          He told my aunt, that we had left. | He told my aunt that we had left. | no-comma-before-that
          We must dispose off the oil.      | We must dispose of the oil.        | fixed-preposition
          She comes from russian.           | She comes from Russia.             | lookalike
          Think carefully of the cost.      | Think carefully about the cost.    | fixed-preposition
          We ran cuz it was late.           | We ran because it was late.        | spoken-form
          It is the most long river.        | It is the longest river.           | short-comparison
          Even in winter cats and dogs will need water. | Even in winter, cats and dogs will need water. | comma-after-opening
          So everyone bring a gift.         | So everyone brings a gift.         | indefinite-subject
          Cars are fast but for me it is dull. | Cars are fast but for me, it is dull. | comma-after-opening
          Sales fell for about 12%.         | Sales fell by about 12%.           | by-an-amount
          She is a sale manager.            | She is a sales manager.            | plural-before-noun
          It is Ana´s bag.                  | It is Ana's bag.                   | mark-for-apostrophe
          I did it my-self.                 | I did it myself.                   | one-word
          We might can come.                | We might come.                     | one-modal
          We talk and as a rule we agree.   | We talk and, as a rule we agree.   | comma-before-insertion
          We sold 40 thousands copies.      | We sold 40 thousand copies.        | number-word-singular
          We sold 3 million of copies.      | We sold 3 million copies.          | no-of-after-number
          Jazz was born in 19th century.    | Jazz was born in the 19th century. | the-for-decade
          She sang in 80s.                  | She sang in the 80s.               | the-for-decade
          He left in 1998 year.             | He left in 1998.                   | year-alone
          We are against of the plan.       | We are against the plan.           | one-preposition
          It snowed so pupils who walk were late. | It snowed, so pupils who walk were late. | comma-before-result
          It is dark, and that scare us.    | It is dark, and that scares us.    | pronoun-subject
          The older I get the less I sleep. | The older I get, the less I sleep. | comma-between-comparatives
          I know why do they cry.           | I know why they cry.               | no-do-in-statement
          She earns much money.             | She earns a lot of money.          | much-in-statement
          Make sure everybody bring a pen.  | Make sure everybody brings a pen.  | indefinite-subject
          I hear that keeping bees take time. | I hear that keeping bees takes time. | ing-subject
          He wants to be a rich, he says.   | He wants to be rich, he says.      | no-article-for-adjective
          There is a lot of boats here.     | There are a lot of boats here.     | there-is
          She dosn't swim.                  | She doesn't swim.                  | missing-letter
          Nearly half of the pupils is absent. | Nearly half of the pupils are absent. | part-of-plural
          If it rains we stay in for example we read. | If it rains we stay in for example, we read. | comma-after-linker
          We could of won.                  | We could have won.                 | have-not-of
          She waited for the long time.     | She waited for a long time.        | a-in-amount
          No one want that.                 | No one wants that.                 | indefinite-subject
          It is warm and you has a coat.    | It is warm and you have a coat.    | pronoun-subject
          They cook for them self.          | They cook for themselves.          | reflexive-form
          The twins trust each others.      | The twins trust each other.        | each-other
          The bus is late so take a taxi.   | The bus is late, so take a taxi.   | comma-between-clauses
          The class as whole did well.      | The class as a whole did well.     | a-in-set-phrase
          The boy who fed the cats are here. | The boy who fed the cats is here. | far-subject
          Those who waits get a seat.       | Those who wait get a seat.         | relative-subject
          There's two keys on the hook.     | There are two keys on the hook.    | there-is
          Also, reading maps help a lot.    | Also, reading maps helps a lot.    | ing-subject
          For example; we walk to work.     | For example, we walk to work.      | comma-after-linker
          We left so when he came he was alone. | We left, so when he came he was alone. | comma-before-result
          For pupils who live here it is easy. | For pupils who live here, it is easy. | comma-after-opening
          They got involve in the play.     | They got involved in the play.     | participle-after-be
          This plan is not work.            | This plan does not work.           | do-for-negative
          I run in order stay fit.          | I run in order to stay fit.        | to-after-noun
          We went by a bus.                 | We went by bus.                    | by-transport
          Theirs house is old.              | Their house is old.                | possessive-determiner
          Some agree, and other do not.     | Some agree, and others do not.     | confusion
          If it rains than we stay in.      | If it rains, then we stay in.      | confusion
          Send me your works address.       | Send me your work address.         | noun-before-noun
          We came by trains.                | We came by train.                  | by-transport
          It grew in past ten years.        | It grew in the past ten years.     | the-before-first
          We want tea not coffee.           | We want tea, not coffee.           | comma-before-contrast
          It rained so after lunch we left. | It rained, so after lunch we left. | comma-before-result
          It rose by 4 percents.            | It rose by 4 percent.              | number-word-singular
          It began in early 1920s.          | It began in the early 1920s.       | the-for-decade
          Mine is the same like yours.      | Mine is the same as yours.         | fixed-preposition
          Prices are raising fast.          | Prices are rising fast.            | confusion
          About the half of us left.        | About half of us left.             | no-article-in-set-phrase
          I like sports such as golf.       | I like sports, such as golf.       | comma-before-example
          How many times have you came here? | How many times have you come here? | participle-after-have
          We moved in the 2004.             | We moved in 2004.                  | no-the-for-year
          It ran from May till July.        | It ran from May to July.           | from-to
          The jug holds 1,5 litres.         | The jug holds 1.5 litres.          | decimal-point
          We saw large number of seals.     | We saw a large number of seals.    | a-in-amount
          They had lovely time.             | They had a lovely time.            | a-in-set-phrase
          I like cooking rice baking cakes and frying fish. | I like cooking rice, baking cakes and frying fish. | comma-in-list
          We have a break if they cut it we will be tired. | We have a break if they cut it, we will be tired. | comma-after-clause
          She joined a group of dancer.     | She joined a group of dancers.     | plural-after-amount
          At 1990 all towns had one.        | In 1990 all towns had one.         | in-a-period
          We ate alll of it.                | We ate all of it.                  | extra-letter
          Choose between walk and cycling.  | Choose between walking and cycling. | ing-after-preposition
          It is a very bog ship.            | It is a very big ship.             | lookalike
          On other hand, it is cheap. | On the other hand, it is cheap. | a-in-set-phrase
          The match took a place in May. | The match took place in May. | no-article-in-set-phrase
          Our the best player left. | Our best player left. | one-determiner
          Sugar is bad because it harm teeth. | Sugar is bad because it harms teeth. | pronoun-subject
          They worry about their surrounding. | They worry about their surroundings. | usually-plural
          She helped me carried the box. | She helped me carry the box. | base-after-help
          The vase, in fact is a copy. | The vase, in fact, is a copy. | comma-before-aside
          He was payed late. | He was paid late. | irregular-verb
          It has been already sold. | It has already been sold. | adverb-after-helper
          It is all about to win. | It is all about winning. | ing-after-preposition
          It costs more that a car. | It costs more than a car. | than-after-comparative
          I wonder, why she left. | I wonder why she left. | no-comma-after-verb
          One of my aunts do not drive. | One of my aunts does not drive. | distant-subject
          It helps everyone who live here. | It helps everyone who lives here. | relative-subject
          Once on the car, we left. | Once in the car, we left. | in-an-area
          The cake looks tempted. | The cake looks tempting. | ing-for-cause
          It is solved using maps. | It is solved by using maps. | by-doing
          I want a chance for show it. | I want a chance to show it. | to-after-noun
          I am in 5th year of school. | I am in the 5th year of school. | the-before-first
          We take care about them. | We take care of them. | set-phrase
          I have the same bag like you. | I have the same bag as you. | fixed-preposition

          I went since that it was dry. | I went since it was dry. | one-conjunction
          They always failure the test. | They always fail the test. | word-class
          We carried on to walk. | We carried on walking. | ing-after-verb
          We left on June 3 2019. | We left on June 3, 2019. | comma-in-date
          He not only sings well but he also dances. | He not only sings well, but he also dances. | comma-before-but-also
          She keeps smiling no matter what happens. | She keeps smiling, no matter what happens. | comma-before-aside
          The bus is cheaper as I said before. | The bus is cheaper, as I said before. | comma-before-aside
          We play games like: chess and poker. | We play games like chess and poker. | no-colon
          I trust his a lot. | I trust him a lot. | possessive-needs-noun
          I would like joining the club. | I would like to join the club. | to-after-verb
          He has been not well. | He has not been well. | not-after-helper
          You easily can fix it. | You can easily fix it. | adverb-after-helper
          I want to see the ones that loves it. | I want to see the ones that love it. | relative-subject
          I write regarding of your letter. | I write regarding your letter. | one-preposition
          On the one side it is cheap. | On the one hand it is cheap. | noun-in-set-phrase
          Coal is moved by the rail. | Coal is moved by rail. | by-transport
          They gave food to homeless. | They gave food to the homeless. | the-before-adjective
          The plan is unefficient. | The plan is inefficient. | negative-prefix
          We talked about saving of energy. | We talked about saving energy. | no-of-after-ing
          I like this three songs. | I like these three songs. | determiner-for-plural
          She speaks three different language. | She speaks three different languages. | plural-after-number
          It has an effect in the way we sleep. | It has an effect on the way we sleep. | fixed-preposition
          We got rid off the sofa. | We got rid of the sofa. | fixed-preposition
          He spends a lot of money for shoes. | He spends a lot of money on shoes. | fixed-preposition
          Some people do crimes. | Some people commit crimes. | verb-for-noun
          Prices reached a pick in May. | Prices reached a peak in May. | lookalike
          The trouble us that I forgot. | The trouble is that I forgot. | typing-slip
          That is why, we left. | That is why we left. | no-comma-after-joiner
          Although he was ill, he ran hoping that he might win. | Although he was ill, he ran, hoping that he might win. | comma-before-ing
          If the pupils focuses, they learn. | If the pupils focus, they learn. | plural-subject
          She has a degree on Chemistry. | She has a degree in Chemistry. | fixed-preposition
          Take the weather in account. | Take the weather into account. | set-phrase
          Do you regret what have you said? | Do you regret what you have said? | indirect-question
          It fell by six per cents. | It fell by six per cent. | number-in-set-phrase
          """)
  void namesTheRealCause(String wrong, String right, String reason) {
    assertThat(explanations(wrong, right)).extracting(Explained::nameOf).containsExactly(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          I went there seeing him.            | I went there to see him.           | base-after-to
          We had had a long day.              | We had a long day.                 | repeated-word
          I know that he go yesterday to Rome. | I knew that he go yesterday to Rome. | past-time
          If I studied, I would have passed.  | If I had studied, I would have passed. | had-for-earlier
          I was born here so I can help.      | I was born here so I could help.   | past-like-neighbour
          He wants that we leave.             | He wants we leave.                 | no-preposition-after-verb
          The families near the farm waters the trees. | The families near the farm water the trees. | singular-for-one
          We spend it on hobbies such as sail. | We spend it on hobbies such as sailing. | ing-after-spend
          The guests arrived.                 | The guests are arrived.            | be-for-passive
          It sells in UK market.              | It sells in the UK market.         | the-in-name
          She works in the Public Health.     | She works in Public Health.        | no-the-for-name
          Make sure the lamps worked.         | Make sure the lamps work.          | base-after-make
          Why paying more?                    | Why pay more?                      | main-verb
          It is a well-know song, and it was good. | It is a well-known song, and it was good. | past-like-neighbour
          This report deal with the costs.    | This report deals with the costs.  | plural-for-several
          My friend is andre.                 | My friend is André.                | lookalike
          It is the song of this year.        | It is the song this year.          | no-preposition-for-time
          I mean, it is late.                 | I mean it is late.                 | no-comma-after-verb
          We have five sleeping bag.          | We have five sleeping bags.        | plural-in-general
          It is An old song.                  | It is an old song.                 | an-before-vowel
          It has the same the price.          | It has the same price.             | no-the-in-general
          He will be cross, but I asked myself if I cared. | He would be cross, but I asked myself if I cared. | would-after-if
          We had taken photos.                | We took photos.                    | verb-for-noun
          It has openned.                     | It has opened.                     | participle-after-have
          We left, for it was late.           | We left, because it was late.      | any-phrase
          Two men without work who is sad.    | Two men without work who are sad.  | relative-subject
          Prices will rise in 2040.           | Prices will rise by 2040.          | by-an-amount
          It was love at the first sight.     | It was love at first sight.        | no-the-in-general
          He works as s cook.                 | He works as cook.                  | any-unnecessary-noun-poss
          It sits in a middle of town.        | It sits in the middle of town.     | the-in-name
          The rent due tomorrow.              | The rent is due tomorrow.          | be-before-adjective
          We can do more for helping them.    | We can do more to help them.       | to-after-adjective
          I smile when somebody text me.      | I smile when somebody texts me.    | plural-in-general
          Pupils likes to put it off.         | Pupils like to put it off.         | lookalike
          The boys who broke it is sorry.     | The boys who broke it are sorry.   | pronoun-subject
          After concert we took a taxi.       | After the concert we took a taxi.  | the-before-relative
          Say the name, which of them you want. | Say the name which of them you want. | no-comma-before-relative
          We woke the other guest.            | We woke the other guests.          | plural-in-general
          But demand rise and we are glad.    | But demand rises and we are glad.  | plural-in-general
          If pupils use maps it would help.   | If pupils used maps it would help. | participle-after-noun
          This kind of traveling is cheap.    | This kind of travel is cheap.      | word-class
          If the flat you like cost a lot, we move. | If the flat you like costs a lot, we move. | plural-in-general
          Then the level of water rise, sadly. | Then the level of water rises, sadly. | plural-in-general
          I bought somethings for you.        | I bought something for you.        | uncountable
          Suppose if we live on a boat.       | Suppose if we lived on a boat.     | tense
          We sang at parties, eat , and so on. | We sang at parties, ate , and so on. | any-replaced-verb-sva
          Also work in a team for us because it pays. | Also work in a team for us, because it pays. | comma-after-opening
          If we hire cooks and waiters some guests, who pay, will come. | If we hire cooks and waiters, some guests, who pay, will come. | comma-in-list
          The case against is weak.           | The case against it is weak.       | missing-subject
          Since we were late we ran but after that we rested. | Since we were late we ran but after that, we rested. | comma-after-clause
          He ca't swim.                       | He cannot swim.                    | lookalike
          I read Tom book yesturday.          | I read Tom's book yesturday.       | possessive
          She has finishd the test.           | She has finish the test.           | extra-letter
          I share point of view that it pays. | I share the point of view that it pays. | the-before-of
          We queued at milk and cheese counter. | We queued at the milk and cheese counter. | the-for-known
          It takes an hour or a day at most because we must wait. | It takes an hour, or a day at most because we must wait. | comma-between-clauses
          If it is wet we are bored we play cards. | If it is wet we are bored, we play cards. | comma-after-clause
          It means that you as a guest can rest. | It means that you, as a guest can rest. | comma-before-reason
          The number of people who live in a town increase in all areas. | The number of people who live in a town increased in all areas. | participle-after-noun
          We have a plenty of rice.           | We have plenty of rice.            | no-article-for-mass
          The map in the book show a river.   | The map in the book shows a river. | distant-subject
          I work in weekends.               | I work on weekends.                | fixed-preposition
          She asked the guide if he knows.  | She asked the guide if he knew.    | past-after-if
          It continued raining.             | It continued to rain.              | to-after-verb
          We found out a coin.              | We found a coin.                   | no-preposition-after-verb
          There is no point to waiting.     | There is no point in waiting.      | preposition-and-ing
          Sales rose, led by exports when prices fell. | Sales rose, led by exports, when prices fell. | comma-after-opening
          I met my relativs.                | I met my relatives.                | irregular-plural
          These days there is many cars.    | These days there are many cars.    | plural-subject-irregular
          Learn each skills step by step.   | Learn each skill step by step.     | noun-before-noun
          Not only I but Ana came too.      | Not only I, but Ana came too.      | comma-before-contrast
          We left as you did.               | We left, as you did.               | comma-before-reason
          Noise is effecting us.            | Noise is affecting us.             | confusion
          I work through the internet.      | I work on the internet.            | fixed-preposition
          By May it will have risen.        | By May it will rise.               | tense
          We have right to vote.            | We have the right to vote.         | the-before-first
          I think were done.                | I think we're done.                | tense
          It felt like strange.             | It felt strange.                   | no-preposition-after-verb
          We ate and would leave.           | We ate and we would leave.         | missing-subject
          The familys car is red.           | The family car is red.             | no-form-with-s
          Familys car is red.               | Family car is red.                 | no-form-with-s
          The people there eats rice.       | The people there eat rice.         | there-is
          People who say cars helps us lie. | People who say cars help us lie.   | far-subject
          If she saw it, she will like it.  | If she saw it, she would like it.  | would-like
          We have many things than you.     | We have more things than you.      | confusion
          You could rich your goal.         | You could achieve your goal.       | any-verb-with
          Rest is what an athlete need to win. | Rest is what an athlete needs to win. | plural-for-several
          All the glasses and plate were dirty. | All the glasses and plates were dirty. | plural-in-general
          We like photo and video files. | We like photos and video files. | plural-in-general
          They could sell the car and closed the shop. | They could sell the car and close the shop. | tense
          We can stay at home or fired the cook. | We can stay at home or fire the cook. | word-class
          It was a gift from a village. | It was a gift in a village. | in-an-area
          It is useful to the town. | It is useful for the town. | fixed-preposition
          I go only with my aunt. | I only go with my aunt. | frequency-before-verb
          She was the better of the two. | She was the best of the two. | superlative
          We saw the tiger at the zoo. | We saw tiger at the zoo. | no-the-in-general
          There is a range of hats. | There are a range of hats. | there-is
          Keep offereing help. | Keep offering help. | drop-e
          It is easy to be mended. | It is easy to mend. | active
          I want to improve. | I want to improve it. | missing-object
          Oil consists 35 percent of it. | Oil consists of 35 percent of it. | fixed-preposition
          We had a picnic or excursion. | We had a picnic or an excursion. | article-for-singular
          Me and them talked. | Me and I talked. | subject-form
          Mind ones manners. | Mind one's manners. | apostrophe-for-letters
          It had doubled to 2012. | It had doubled by 2012. | by-an-agent
          We make a photo. | We take a photo. | lookalike
          Cold force them inside. | Cold forces them inside. | plural-in-general
          Toys that was made here last. | Toys that are made here last. | tense
          We teach words to them. | We teach words them. | no-preposition-after-verb
          It is the most little room. | It is the smallest room. | short-comparison
          There is no time for study. | There is no time for studying. | ing-after-preposition
          The fee has reduced. | The fee has been reduced. | be-for-passive
          I have swum since I was six. | I have swum, since I was six. | comma-before-reason
          My parents live here. | My parents lives here. | singular-subject
          Have the cases solve. | Have the cases solved. | tense
          Do it your self. | Do it oneself. | reflexive-form
          Tests make people stress. | Tests make people stressed. | tense
          Ask about a something else. | Ask about something else. | no-article-for-mass
          It is the key to you success. | It is the key to their success. | possessive-determiner
          It is one of the bigest goals. | It is one of the biggest goals. | superlative
          Run so we will not be late. | Run, so we will not be late. | comma-before-result
          In modern world planes are common. | In the modern world planes are common. | the-for-known-group
          She was curios about it. | She was curious about it. | word-class
          I like to came to school. | I like to go to school. | confusion
          If you are sad because it rains, sing. | If you are sad, because it rains, sing. | comma-before-reason
          They believe in the heaven. | They believe in heaven. | no-the-in-general
          We trust in future of the town. | We trust in the future of the town. | the-in-time-phrase
          """)
  void doesNotBlameAWordThatIsNotTheCause(String wrong, String right, String reason) {
    assertThat(explanations(wrong, right))
        .extracting(Explained::nameOf)
        .isNotEmpty()
        .doesNotContain(reason);
  }

  @Test
  void aMisspeltWordIsExplainedThoughACommaComesWithIt() {
    Sentence source = ENGLISH.analyse("Finaly we left.");
    Sentence target = ENGLISH.analyse("Finally, we left.");
    var both = new Difference(new WordRange(0, 1), new WordRange(0, 2));

    assertThat(
            Explained.nameOf(EXPLAINER.explain(source, target, both, ErrorType.parse("R:OTHER"))))
        .isEqualTo("double-letter");
  }

  @Test
  void aNewSentenceIsExplainedThoughItsFirstWordChanges() {
    Sentence source = ENGLISH.analyse("The shoes are old these leak.");
    Sentence target = ENGLISH.analyse("The shoes are old. They leak.");
    var both = new Difference(new WordRange(4, 5), new WordRange(4, 6));

    assertThat(Explained.nameOf(EXPLAINER.explain(source, target, both, ErrorType.parse("R:PRON"))))
        .isEqualTo("two-sentences");
  }

  @Test
  void aRewordingIsNotBlamedOnAgreement() {
    Sentence source = ENGLISH.analyse("Ask me is it work.");
    Sentence target = ENGLISH.analyse("Ask me whether it works.");
    var all = new Difference(new WordRange(2, 5), new WordRange(2, 5));

    assertThat(EXPLAINER.explain(source, target, all, ErrorType.parse("R:VERB:SVA")).reason())
        .doesNotContain("subject");
  }

  @Test
  void anArticleThatGoesToAnotherNounIsNotBlamedOnWordOrder() {
    Sentence source = ENGLISH.analyse("We toured UK in early the June.");
    Sentence target = ENGLISH.analyse("We toured the UK in early June.");
    var both = new Difference(new WordRange(2, 6), new WordRange(2, 6));

    assertThat(EXPLAINER.explain(source, target, both, ErrorType.parse("R:WO")).reason())
        .doesNotContain("order");
  }

  @Test
  void aDashDoesNotJoinTwoNounsIntoOne() {
    assertThat(
            explanations(
                "We love the music - songs above all.", "We love music - songs above all."))
        .singleElement()
        .extracting(Explanation::reason)
        .asString()
        .contains("“music”");
  }

  @Test
  void aWordThatAnotherEditBringsIsNeverTheCue() {
    Sentence source = ENGLISH.analyse("They hope winning it.");
    Sentence target = ENGLISH.analyse("They hope to win it.");
    var verbAlone = new Difference(new WordRange(2, 3), new WordRange(3, 4));

    assertThat(
            EXPLAINER.explain(source, target, verbAlone, ErrorType.parse("R:VERB:FORM")).reason())
        .doesNotContain("“to”");
  }

  @Test
  void anExampleWithTheSameWordsIsPreferredAndAStockSentenceHasNoOther() {
    assertThat(
            explanations("He is good in chess.", "He is good at chess.").getFirst().rightExample())
        .contains("good at");
    assertThat(
            explanations("We crossed the stream.", "We crossed the river.")
                .getFirst()
                .rightExample())
        .isEmpty();
  }

  @Test
  void everyTypeIsExplainedAndNoHintGivesTheAnswer() {
    Sentence source = ENGLISH.analyse("Qux");
    Sentence target = ENGLISH.analyse("Zorp");
    for (Operation operation : Operation.values()) {
      var difference =
          new Difference(
              new WordRange(0, operation == Operation.MISSING ? 0 : 1),
              new WordRange(0, operation == Operation.UNNECESSARY ? 0 : 1));
      for (Category category : Category.values()) {
        var type = new ErrorType(operation, category);
        Explanation explanation = EXPLAINER.explain(source, target, difference, type);
        assertThat(explanation.reason()).containsAnyOf("Qux", "Zorp");
        assertThat(explanation.hint()).isNotBlank().doesNotContain("Zorp");
        assertThat(explanation.wrongExample()).isEmpty();
        assertThat(explanation.title()).matches("[A-Z][a-z ]+");
      }
    }
  }

  @Test
  void aFlagOffersHelpAndKeepsTheWritersTextAsText() {
    assertThat(EXPLAINER.forFlag("$1{wrong}\\").reason())
        .contains("“$1{wrong}\\”", "no correction");
  }

  @Test
  void aFlagHasNoExample() {
    assertThat(EXPLAINER.forFlag("went").wrongExample()).isEmpty();
  }

  @Test
  void confusedWordsHaveOnlyAnExampleOfTheSameMixUp() {
    assertThat(explanations("It was to late.", "It was too late.").getFirst().rightExample())
        .contains(" too ");
    assertThat(explanations("I have to cats.", "I have two cats.").getFirst().rightExample())
        .doesNotContain(" too ");
  }

  private static List<Explanation> explanations(String wrong, String right) {
    return Explained.in(ENGLISH, wrong, right);
  }
}
