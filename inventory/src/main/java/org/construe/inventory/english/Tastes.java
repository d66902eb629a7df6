package org.construe.inventory.english;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.construe.inventory.edits.Difference;
import org.construe.inventory.language.Sentence;
import org.construe.inventory.language.Upos;
import org.construe.inventory.language.Word;

/** Changes that leave a sentence as right as it was. */
final class Tastes {
  private static final int LONGEST_SHORT_OPENING = 4;
  private static final Pattern TIME =
      Pattern.compile(
          "(?i)(\\w*day|\\w*night|\\w*noon|morning|evening|week(end)?|month|year|hour|minute)s?"
              + "|spring|summer|autumn|winter|dawn|tomorrow|ago|\\d{4}"
              + "|january|february|march|april|may|june|july|august|(septem|octo|novem|decem)ber");

  private Tastes() {}

  /** A comma after a short opening phrase of time: "Last summer we moved". */
  static boolean isCommaAfterTime(Sentence source, Sentence target, Difference difference) {
    int at = difference.source().from();
    return difference.source().isEmpty()
        && target.words(difference.target()).stream().allMatch(word -> word.form().equals(","))
        && at > 0
        && at <= LONGEST_SHORT_OPENING
        && isTime(source.words().get(at - 1))
        && source.words().stream().limit(at).noneMatch(word -> word.xpos().startsWith("VB"));
  }

  /** A semicolon may join any two sentences. */
  static boolean isStopForSemicolon(Sentence source, Sentence target, Difference difference) {
    List<Word> written = source.words(difference.source());
    List<Word> other = target.words(difference.target());
    return !written.isEmpty()
        && written.size() == other.size()
        && difference.source().from() < source.words().size() - 1
        && written.getFirst().form().equals(";")
        && other.getFirst().form().equals(".")
        && IntStream.range(1, written.size())
            .allMatch(i -> written.get(i).form().equalsIgnoreCase(other.get(i).form()));
  }

  /** Place before time is usual, but "for a week in Rome" is no error. */
  static boolean swapsTimeAndPlace(Sentence source, Sentence target, Difference difference) {
    List<Word> written = source.words(difference.source());
    List<String> swapped = target.words(difference.target()).stream().map(Word::form).toList();
    return IntStream.range(2, written.size() - 1)
        .filter(cut -> opensPhrase(written.getFirst()) && opensPhrase(written.get(cut)))
        .filter(cut -> isTime(written.get(cut - 1)) || isTime(written.getLast()))
        .mapToObj(
            cut ->
                Stream.concat(written.stream().skip(cut), written.stream().limit(cut))
                    .map(Word::form)
                    .toList())
        .anyMatch(swapped::equals);
  }

  private static boolean opensPhrase(Word word) {
    return word.upos() == Upos.ADP && !word.form().equals("of");
  }

  private static boolean isTime(Word word) {
    return TIME.matcher(word.form()).matches();
  }
}
