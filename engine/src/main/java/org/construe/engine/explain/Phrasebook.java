package org.construe.engine.explain;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.construe.engine.report.Explanation;
import org.construe.inventory.edits.ErrorType;
import org.construe.inventory.edits.ErrorType.Category;

/**
 * One language's explanations as the assets hold them, with placeholders for the writer's words.
 *
 * @param general by the code of an error type: what can be said of any edit of that type
 * @param specific by the key of a {@link Reason}
 */
record Phrasebook(
    String about,
    Map<Category, String> titles,
    Map<String, General> general,
    Map<String, Explanation> specific,
    List<Confusion> confusions) {
  record General(String hint, String reason, String wrongExample, String rightExample) {}

  /** Words that learners mix up, each with what it means. */
  record Confusion(Map<String, String> meanings, String wrongExample, String rightExample) {}

  static Phrasebook of(String language) {
    String path = "/org/construe/assets/" + language + "/explanations.json";
    try (InputStream json = Phrasebook.class.getResourceAsStream(path)) {
      return new ObjectMapper().readValue(Objects.requireNonNull(json, path), Phrasebook.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A category of another language has the title of {@code OTHER}. */
  String title(Category category) {
    return Objects.requireNonNull(titles.getOrDefault(category, titles.get(Category.OTHER)));
  }

  /** Some categories, such as word order, are only ever replaced, and have no other entry. */
  Explanation generalFor(ErrorType type) {
    String other = new ErrorType(type.operation(), Category.OTHER).code();
    General entry = Objects.requireNonNull(general.getOrDefault(type.code(), general.get(other)));
    return new Explanation(
        title(type.category()),
        entry.hint(),
        entry.reason(),
        entry.wrongExample(),
        entry.rightExample());
  }

  Explanation specificFor(String key) {
    return Objects.requireNonNull(specific.get(key), key);
  }

  Optional<Reason> confusionOf(String wrong, String right) {
    for (Confusion confusion : confusions) {
      String wrongMeaning = confusion.meanings().get(wrong);
      String rightMeaning = confusion.meanings().get(right);
      if (wrongMeaning != null && rightMeaning != null && !wrong.equals(right)) {
        return Optional.of(
            new Reason(
                "confusion",
                Map.of(
                    "wrongMeaning",
                    wrongMeaning,
                    "rightMeaning",
                    rightMeaning,
                    "wrongExample",
                    confusion.wrongExample(),
                    "rightExample",
                    confusion.rightExample())));
      }
    }
    return Optional.empty();
  }
}
