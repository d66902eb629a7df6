package org.construe.app.learner.editor.screens;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.construe.app.learner.editor.suggestions.Finding;
import org.construe.app.learner.editor.suggestions.Highlight;
import org.construe.app.learner.store.Excerpt;
import org.construe.app.shell.screens.Controls;
import org.construe.app.shell.workspace.Strings;
import org.construe.inventory.constructions.PatternNames;

/** How findings and constructions are put to the learner, alike on the card and in the list. */
final class Wording {
  private static final Strings STRINGS = Strings.named("editor");
  private static final int MOST_EXAMPLES = 3;

  private Wording() {}

  /** What accepting does: the new words, or what is added or removed. */
  static String actionOf(Excerpt excerpt, String replacement) {
    String original = excerpt.original();
    if (replacement.isBlank()) {
      return original.isBlank()
          ? STRINGS.get("action.spacing")
          : STRINGS.get("action.remove", original.strip());
    }
    String words = replacement.strip();
    if (isRespaced(original, replacement)) {
      return STRINGS.get("action.spacing");
    }
    Optional<String> mark = nameOf(words);
    if (original.isBlank()) {
      return mark.map(name -> STRINGS.get("action.addMark", name))
          .orElse(STRINGS.get("action.add", words));
    }
    return mark.map(name -> STRINGS.get("action.changeMark", name))
        .orElse(words.matches("\\p{P}+") ? STRINGS.get("action.change", words) : words);
  }

  /** Whether only the spaces around a mark change, so that nothing is to be struck out. */
  private static boolean isRespaced(String original, String replacement) {
    return !original.isBlank() && original.strip().equals(replacement.strip());
  }

  /** A punctuation mark is too small to stand alone on a button, so it goes by its name. */
  private static Optional<String> nameOf(String mark) {
    return Optional.ofNullable(
            switch (mark) {
              case ".", "。" -> "mark.stop";
              case ",", "，" -> "mark.comma";
              case "?", "？" -> "mark.question";
              case "!", "！" -> "mark.exclamation";
              case ":", "：" -> "mark.colon";
              case ";", "；" -> "mark.semicolon";
              case "'", "’" -> "mark.apostrophe";
              case "\"", "“", "”" -> "mark.quotation";
              case "-" -> "mark.hyphen";
              default -> null;
            })
        .map(key -> STRINGS.get(key));
  }

  /** The writer's words among their neighbours, struck out and replaced unless that is withheld. */
  static TextFlow phraseOf(Finding finding, boolean withAnswer) {
    Excerpt excerpt = finding.excerpt();
    String original = excerpt.original();
    boolean isAnswered = withAnswer && finding.hasCorrection();
    // A comma alone is too small to notice, so the word that it joins is coloured with it.
    boolean addsMark =
        isAnswered && original.isEmpty() && finding.replacements().getFirst().matches("\\p{P}+");
    var phrase = new TextFlow(text(excerpt.before(), addsMark ? "added" : "neighbour"));
    if (isAnswered && isRespaced(original, finding.replacements().getFirst())) {
      phrase.getChildren().add(text(finding.replacements().getFirst(), "added"));
    } else if (isAnswered) {
      String replacement = finding.replacements().getFirst();
      boolean needsSpace = !original.isBlank() && !replacement.isBlank();
      String words = original.strip();
      int start = original.indexOf(words);
      phrase.getChildren().add(text(original.substring(0, start), "neighbour"));
      phrase.getChildren().add(text(words, "removed"));
      phrase.getChildren().add(text(original.substring(start + words.length()), "neighbour"));
      phrase.getChildren().add(text(needsSpace ? " " + replacement : replacement, "added"));
    } else {
      phrase.getChildren().add(text(original.isBlank() ? gapIn(excerpt) : original, "suspect"));
    }
    phrase.getChildren().add(text(excerpt.after(), "neighbour"));
    // An empty run would lend its style to the next.
    phrase.getChildren().removeIf(run -> run instanceof Text text && text.getText().isEmpty());
    return Controls.styled(phrase, "phrase");
  }

  /** What a screen reader says of a finding. */
  static String spoken(Finding finding, boolean withAnswer) {
    Excerpt excerpt = finding.excerpt();
    String title = finding.told().title();
    return withAnswer && finding.hasCorrection()
        ? STRINGS.get(
            "spoken.answer",
            title,
            excerpt.phrase(),
            excerpt.phraseWith(finding.replacements().getFirst()),
            finding.told().reason())
        : STRINGS.get("spoken.hint", title, excerpt.phrase(), finding.told().hint());
  }

  /** A construction's name, with sentences that use it. */
  static VBox describe(String caption, Highlight.Pattern pattern) {
    var box =
        new VBox(
            Controls.label(caption, "caption"),
            Controls.paragraph(
                PatternNames.in(Strings.tongue(), pattern.description()), "pattern"));
    List<String> examples = pattern.examples().stream().limit(MOST_EXAMPLES).toList();
    for (String example : examples) {
      Label phrase = Controls.paragraph(STRINGS.get("construction.example", example), "example");
      box.getChildren().add(phrase);
    }
    return Controls.styled(box, "construction-note");
  }

  private static String gapIn(Excerpt excerpt) {
    return (excerpt.before().endsWith(" ") ? "" : " ")
        + "__"
        + (excerpt.after().startsWith(" ") ? "" : " ");
  }

  private static Text text(String words, String styleClass) {
    return Controls.styled(new Text(words.replace('\n', ' ')), styleClass);
  }
}
