package org.construe.app.teacher.desk.screens;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputDialog;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.construe.app.shell.screens.Controls;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.teacher.marking.Essay;
import org.construe.app.teacher.marking.Feedback;
import org.construe.app.teacher.marking.Mark;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.text.Span;
import org.construe.inventory.text.Splice;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small pieces that the desk's screens share. */
final class Looks {
  private static final Strings STRINGS = Strings.named("desk");

  private Looks() {}

  /** A button that shows its key. It takes no focus, so the keys go on working after a click. */
  static Button keyButton(String id, String text, String key, Runnable action, String... styles) {
    Button button = Controls.button(id, text, action, styles);
    button.setGraphic(Controls.label(key, "key"));
    button.setContentDisplay(ContentDisplay.RIGHT);
    button.setFocusTraversable(false);
    return button;
  }

  static <R extends Region> R wide(R region) {
    region.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(region, Priority.ALWAYS);
    return region;
  }

  /** A control under its name. */
  static VBox field(String name, Node control) {
    Label label = Controls.label(name, "field-name");
    label.setLabelFor(control);
    return new VBox(6, label, control);
  }

  static VBox field(String name, Node control, String advice) {
    VBox field = field(name, control);
    field.getChildren().add(Controls.advice(advice));
    return field;
  }

  static <T> ChoiceBox<T> choice(List<T> choices, T chosen, Function<T, String> name) {
    var box = new ChoiceBox<T>();
    box.setConverter(Controls.names(name));
    box.getItems().setAll(choices);
    box.setValue(chosen);
    return box;
  }

  /** A choice among all the constants, which the strings name under {@code key}. */
  static <E extends Enum<E>> ChoiceBox<E> choice(String key, E chosen) {
    List<E> all = List.of(chosen.getDeclaringClass().getEnumConstants());
    return choice(all, chosen, each -> STRINGS.of(key, each));
  }

  /** A choice of feedback, which tells of the teacher's changes. */
  static ChoiceBox<Feedback> feedbackChoice(Feedback chosen, Consumer<Feedback> onChange) {
    ChoiceBox<Feedback> box = choice("feedback", chosen);
    box.setAccessibleText(STRINGS.get("feedback"));
    box.valueProperty().subscribe((_, feedback) -> onChange.accept(feedback));
    return box;
  }

  /** The menu of what is seldom needed. */
  static MenuButton more(MenuItem... items) {
    var more = new MenuButton("", new FontIcon(Feather.MORE_HORIZONTAL), items);
    more.getStyleClass().addAll(Styles.BUTTON_ICON, Tweaks.NO_ARROW);
    more.setAccessibleText(STRINGS.get("more"));
    more.setMinWidth(Region.USE_PREF_SIZE);
    return more;
  }

  static boolean mayDelete(Node owner, String name, String consequence) {
    return Controls.confirm(
        owner, STRINGS.get("delete.question", name), consequence, STRINGS.get("delete"));
  }

  /** Words with a part struck out and its correction after it. */
  static TextFlow correction(String before, String wrong, String right, String after) {
    boolean both = !wrong.isBlank() && !right.isBlank();
    // A flow gives the style of an empty text to the characters after it.
    Text[] texts =
        Stream.of(
                new Text(before),
                Controls.styled(new Text(wrong), "wrong"),
                new Text(both ? " " : ""),
                Controls.styled(new Text(right), "right"),
                new Text(after))
            .filter(text -> !text.getText().isEmpty())
            .toArray(Text[]::new);
    return Controls.styled(new TextFlow(texts), "correction");
  }

  /** A mark in a few words, for a list. */
  static String summaryOf(Mark mark, String text) {
    String words = mark.span().of(text).strip().replaceAll("\\s+", " ");
    String correction = mark.correction();
    if (correction == null) {
      return mark.anchorIn(text).of(text).replaceAll("\\s+", " ");
    }
    if (words.equals(correction.strip())) {
      return STRINGS.get("mark.spacing");
    }
    if (words.isEmpty()) {
      Span anchor = mark.anchorIn(text);
      String mended = new Splice(mark.span(), correction).applyTo(text, anchor.union(mark.span()));
      return (anchor.of(text) + " → " + mended).strip().replaceAll("\\s+", " ");
    }
    return correction.isBlank()
        ? STRINGS.get("mark.remove", words)
        : words + " → " + correction.strip();
  }

  static Optional<String> askName(Node owner, String question, String advice, String name) {
    var dialog = new TextInputDialog(name);
    dialog.initOwner(owner.getScene().getWindow());
    dialog.setTitle(question);
    dialog.setGraphic(null);
    dialog.setHeaderText(question);
    dialog.getEditor().setPrefColumnCount(24);
    dialog.getEditor().setAccessibleText(question);
    dialog.getDialogPane().setContent(new VBox(10, dialog.getEditor(), Controls.advice(advice)));
    dialog.getDialogPane().setPrefWidth(420);
    return dialog.showAndWait().map(String::strip).filter(typed -> !typed.isEmpty());
  }

  /** Asks for several lines. The dialog stays open, with the reason, while they cannot be read. */
  static <T> Optional<T> askText(
      Node owner, String question, String advice, String text, Function<String, T> reader) {
    var area = Controls.named("asked-text", new TextArea(text));
    area.setAccessibleText(question);
    area.setPrefRowCount(14);
    Label problem = Controls.paragraph("", Styles.DANGER);
    Dialog<ButtonType> dialog =
        dialog(
            owner,
            question,
            new VBox(8, Controls.advice(advice), area, problem),
            ButtonType.OK,
            ButtonType.CANCEL);
    dialog
        .getDialogPane()
        .lookupButton(ButtonType.OK)
        .addEventFilter(
            ActionEvent.ACTION,
            saving -> {
              try {
                var _ = reader.apply(area.getText());
              } catch (ConstrueException e) {
                problem.setText(e.getMessage());
                saving.consume();
              }
            });
    Platform.runLater(area::requestFocus);
    return dialog
        .showAndWait()
        .filter(ButtonType.OK::equals)
        .map(_ -> reader.apply(area.getText()));
  }

  static Dialog<ButtonType> dialog(Node owner, String title, Node content, ButtonType... buttons) {
    var dialog = new Dialog<ButtonType>();
    dialog.initOwner(owner.getScene().getWindow());
    dialog.setTitle(title);
    dialog.setHeaderText(title);
    dialog.setResizable(true);
    dialog.getDialogPane().setContent(content);
    dialog.getDialogPane().setPrefWidth(680);
    dialog.getDialogPane().getButtonTypes().addAll(buttons);
    return dialog;
  }

  /** How much of an essay was left alone, and why, if any was. */
  static Optional<String> leftAlone(Essay essay) {
    String causes =
        essay.unchecked().stream()
            .map(part -> STRINGS.of("unchecked", part.cause()))
            .distinct()
            .collect(Collectors.joining(", "));
    return Optional.of(essay.uncheckedWords())
        .filter(words -> words > 0)
        .map(words -> STRINGS.get("unchecked", words, causes));
  }
}
