package org.construe.app.learner.progress.screens;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.construe.app.learner.progress.OwnPatterns;
import org.construe.app.learner.progress.PatternBooks;
import org.construe.app.learner.store.History;
import org.construe.app.learner.store.History.Kept;
import org.construe.app.learner.store.Mistake;
import org.construe.app.shell.screens.Controls;
import org.construe.app.shell.screens.Workspace;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.shell.workspace.Workbench;
import org.construe.inventory.constructions.Construction;
import org.kordamp.ikonli.feather.Feather;

/** Any word's patterns, and the learner's own: those that are going wrong, and those used well. */
public final class PatternsWorkspace implements Workspace {
  private static final Strings STRINGS = Strings.named("progress");
  private static final int MOST_LISTED = 30;
  private static final int LONGEST_QUERY = 100;

  private final Workbench workbench;
  private final Consumer<List<Kept>> practise;
  private final PatternBooks books = new PatternBooks();
  private final TextField query = Controls.field("look-up", STRINGS.get("patterns.prompt"));
  private final BorderPane body = new BorderPane();

  /** Hands {@code practise} the mistakes that the learner asks to work on. */
  public PatternsWorkspace(Workbench workbench, Consumer<List<Kept>> practise) {
    this.workbench = workbench;
    this.practise = practise;
  }

  @Override
  public Badge badge() {
    return new Badge("patterns", STRINGS.get("patterns"), Feather.BOOK_OPEN);
  }

  @Override
  public Node createView() {
    query.textProperty().subscribe(this::lookUp);
    var view =
        Controls.page(
            new VBox(
                4,
                Controls.label(badge().title(), Controls.PAGE_TITLE),
                Controls.paragraph(STRINGS.get("patterns.lead"), "lead")),
            query,
            body);
    view.getStylesheets().add(ProgressWorkspace.STYLESHEET);
    return view;
  }

  @Override
  public void shown() {
    query.requestFocus();
    lookUp();
  }

  private void lookUp() {
    String words = query.getText();
    if (words.isBlank()) {
      workbench.then(
          new History(workbench.library()).summary(),
          history -> answer(words, listsOf(OwnPatterns.in(history))));
    } else {
      workbench.then(
          workbench.inBackground(
              () -> words.length() > LONGEST_QUERY ? List.<Construction>of() : books.lookUp(words)),
          found -> answer(words, listOf(found)));
    }
  }

  @Override
  public void libraryReplaced() {
    shown();
  }

  /** An answer that newer typing has overtaken is dropped. */
  private void answer(String words, Node answer) {
    if (words.equals(query.getText())) {
      body.setCenter(answer);
    }
  }

  private static Node listOf(List<Construction> found) {
    return Rows.panel(
        "found",
        found.stream()
            .limit(MOST_LISTED)
            .map(
                each ->
                    Rows.entry(Rows.nameOf(each.description()), String.join("  ", each.examples())))
            .toList());
  }

  private Node listsOf(OwnPatterns own) {
    VBox wrong =
        Rows.panel(
            "troubles",
            own.goingWrong().stream().limit(MOST_LISTED).map(PatternsWorkspace::rowOf).toList());
    if (!own.goingWrong().isEmpty()) {
      Node start =
          Controls.button(
              STRINGS.get("troubles.practise"),
              () -> practise.accept(own.toPractise()),
              Styles.ACCENT);
      wrong.getChildren().add(1, Controls.named("practise-patterns", start));
    }
    return new HBox(
        18,
        wrong,
        Rows.panel("strengths", own.usedWell().stream().limit(MOST_LISTED).map(Rows::of).toList()));
  }

  private static HBox rowOf(OwnPatterns.Trouble trouble) {
    Mistake latest = trouble.mistakes().getLast().mistake();
    return Rows.counted(
        Rows.nameOf(trouble.pattern()), Rows.changeIn(latest), trouble.mistakes().size());
  }
}
