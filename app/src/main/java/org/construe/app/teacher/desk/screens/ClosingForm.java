package org.construe.app.teacher.desk.screens;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.construe.app.shell.screens.Controls;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.teacher.desk.MarkingSession;
import org.construe.app.teacher.desk.MarkingSession.State;
import org.construe.app.teacher.marking.Essay;
import org.construe.engine.report.Level;

/**
 * The rubric, the grade and the closing note, saved as they are typed, and the way on to the next
 * essay.
 */
final class ClosingForm extends VBox {
  private static final Strings STRINGS = Strings.named("desk");

  private final MarkingSession session;
  private final Runnable onLeave;
  private final TextField grade = Controls.named("grade", new TextField());
  private final TextArea note = Controls.named("note", new TextArea());
  private final Label level = Controls.named("essay-level", Controls.label("", Controls.MUTED));
  private final Button finish;
  private final RubricView rubric;
  private long essayId;
  private boolean loading;

  /** {@code onLeave} takes the focus back to the essay. */
  ClosingForm(MarkingSession session, Runnable onLeave) {
    super(8);
    this.session = session;
    this.onLeave = onLeave;
    finish = Looks.keyButton("finish", STRINGS.get("closing.finish"), "Enter", this::finish);
    // On the essay, Enter accepts a mark.
    finish
        .contentDisplayProperty()
        .bind(
            focusWithinProperty()
                .map(within -> within ? ContentDisplay.RIGHT : ContentDisplay.TEXT_ONLY));
    grade.setPromptText(STRINGS.get("closing.grade"));
    grade.setAccessibleText(STRINGS.get("column.grade"));
    grade.setPrefColumnCount(6);
    note.setPromptText(STRINGS.get("closing.note"));
    note.setAccessibleText(STRINGS.get("closing.note"));
    note.setWrapText(true);
    note.setPrefRowCount(2);
    note.setMinHeight(USE_PREF_SIZE);
    level.setTooltip(new Tooltip(STRINGS.get("closing.level.help")));
    rubric = new RubricView(session, grade::requestFocus);
    getChildren().addAll(rubric, note, level, new HBox(8, grade, Looks.wide(finish)));
    session.stateProperty().subscribe(this::draw);
    grade.textProperty().subscribe(this::save);
    note.textProperty().subscribe(this::save);
    addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
  }

  void focus() {
    rubric.focus(0);
  }

  private void draw(State state) {
    Essay essay = state.essay().essay();
    if (essay.id() != essayId || !essay.grade().equals(grade.getText().strip())) {
      essayId = essay.id();
      loading = true;
      grade.setText(essay.grade());
      note.setText(essay.note());
      loading = false;
    }
    Level estimate = essay.level();
    level.setText(estimate == null ? "" : STRINGS.get("closing.level", estimate.range()));
    Controls.show(level, estimate != null);
    finish.setText(
        STRINGS.get(essay.stage() == Essay.Stage.FINISHED ? "closing.next" : "closing.finish"));
    finish.setDisable(!essay.isChecked());
    finish.getStyleClass().remove(Styles.ACCENT);
    if (state.current() == null) {
      finish.getStyleClass().add(Styles.ACCENT);
    }
  }

  private void save() {
    String typedGrade = grade.getText();
    String typedNote = note.getText();
    if (!loading) {
      session.grade(typedGrade, typedNote);
    }
  }

  private void finish() {
    onLeave.run();
    session.finish();
  }

  private void pressed(KeyEvent key) {
    if (key.getCode() == KeyCode.ESCAPE) {
      onLeave.run();
    } else if (rubric.isFocusWithin()) {
      return;
    } else if (key.getCode() == KeyCode.TAB) {
      (grade.isFocused() ? note : grade).requestFocus();
    } else if (key.getCode() == KeyCode.ENTER && key.isShiftDown() && note.isFocused()) {
      note.replaceSelection("\n");
    } else if (key.getCode() == KeyCode.ENTER) {
      finish();
    } else {
      return;
    }
    key.consume();
  }
}
