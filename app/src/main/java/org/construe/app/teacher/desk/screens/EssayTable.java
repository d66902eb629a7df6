package org.construe.app.teacher.desk.screens;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.construe.app.shell.screens.Controls;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.teacher.desk.OpenAssignment;
import org.construe.app.teacher.marking.Essay;
import org.construe.app.teacher.marking.Feedback;
import org.construe.app.teacher.marking.MarkedEssay;
import org.construe.app.teacher.marking.Origin;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row for each file: its pupil, how far it has come, or why it could not be read. */
final class EssayTable extends TableView<MarkedEssay> {
  private static final Strings STRINGS = Strings.named("desk");

  private final OpenAssignment open;
  private final Consumer<MarkedEssay> onOpen;

  EssayTable(OpenAssignment open, Consumer<MarkedEssay> onOpen) {
    super(open.essays());
    this.open = open;
    this.onOpen = onOpen;
    setId("essay-table");
    setAccessibleText(STRINGS.get("tab.essays"));
    getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, "essay-table");
    setPlaceholder(Controls.label(STRINGS.get("progress.reading"), Controls.MUTED));
    setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    column(STRINGS.get("column.pupil"), 250, EssayTable::pupil).getStyleClass().add("first");
    column(STRINGS.get("column.status"), 330, this::status);
    column(STRINGS.get("column.words"), 70, EssayTable::words);
    column(STRINGS.get("column.grade"), 70, each -> Controls.label(each.essay().grade()));
    column(STRINGS.get("feedback"), 170, this::feedback);
    TableColumn<MarkedEssay, MarkedEssay> actions = column("", 52, this::actions);
    actions.setMinWidth(52);
    actions.setMaxWidth(52);
    setRowFactory(
        _ -> {
          var row = new TableRow<MarkedEssay>();
          row.setOnMouseClicked(
              click -> {
                if (click.getClickCount() == 2 && !row.isEmpty()) {
                  mark(row.getItem());
                }
              });
          return row;
        });
    setOnKeyPressed(
        key -> {
          MarkedEssay selected = getSelectionModel().getSelectedItem();
          if (selected != null) {
            switch (key.getCode()) {
              case ENTER -> mark(selected);
              case F2 -> rename(selected);
              case DELETE -> remove(selected);
              default -> {}
            }
          }
        });
  }

  private TableColumn<MarkedEssay, MarkedEssay> column(
      String title, double width, Function<MarkedEssay, Node> content) {
    TableColumn<MarkedEssay, MarkedEssay> column = Controls.column(title, width, essay -> essay);
    column.setCellFactory(
        _ ->
            new TableCell<>() {
              @Override
              protected void updateItem(@Nullable MarkedEssay essay, boolean empty) {
                super.updateItem(essay, empty);
                setGraphic(essay == null || empty ? null : content.apply(essay));
              }
            });
    column.setSortable(false);
    column.setReorderable(false);
    getColumns().add(column);
    return column;
  }

  private static Node pupil(MarkedEssay each) {
    return twoLines(Controls.label(each.pupil().name(), "strong"), each.essay().file());
  }

  private static Node words(MarkedEssay each) {
    Essay essay = each.essay();
    return Controls.label(
        essay.isReadable() && !essay.isScan() ? STRINGS.get("number", essay.words()) : "");
  }

  private Node status(MarkedEssay each) {
    Essay essay = each.essay();
    long recurring =
        each.marks().stream()
            .filter(mark -> mark.origin() == Origin.RECURRING && mark.isUndecided())
            .count();
    long undecided = each.undecided(open.brief());
    String text =
        switch (essay.stage()) {
          case UNREADABLE -> STRINGS.get("status.unreadable");
          case WAITING -> STRINGS.get("status.waiting");
          case CHECKED -> STRINGS.get("status.checked", undecided);
          case FINISHED ->
              essay.isScan()
                  ? STRINGS.get("status.graded")
                  : STRINGS.get(
                      "status.finished",
                      each.errors().size(),
                      recurring,
                      recurring > 0 ? 0 : undecided);
        };
    Ikon icon =
        switch (essay.stage()) {
          case UNREADABLE -> Feather.ALERT_TRIANGLE;
          case WAITING -> Feather.CLOCK;
          case CHECKED -> Feather.EDIT_3;
          case FINISHED -> Feather.CHECK_CIRCLE;
        };
    Label label = Controls.label(text, "status", Controls.styleOf(essay.stage()));
    label.setGraphic(new FontIcon(icon));
    return twoLines(label, detailOf(each));
  }

  private String detailOf(MarkedEssay each) {
    Essay essay = each.essay();
    String problem = essay.problem();
    if (problem != null) {
      return Character.toUpperCase(problem.charAt(0)) + problem.substring(1);
    }
    if (essay.isScan()) {
      return STRINGS.get("rest.scan");
    }
    if (essay.untouchedChanges() > 0) {
      return STRINGS.get("status.untouched", essay.untouchedChanges());
    }
    return open.originalOf(each)
        .map(first -> STRINGS.get("status.duplicate", first.essay().file()))
        .or(() -> Looks.leftAlone(essay))
        .orElse("");
  }

  private Node feedback(MarkedEssay each) {
    var menu = new MenuButton(STRINGS.of("feedback", each.pupil().feedback()));
    menu.getStyleClass().addAll(Styles.FLAT, "quiet", "feedback");
    menu.setVisible(each.essay().isReadable());
    for (Feedback feedback : Feedback.values()) {
      menu.getItems()
          .add(
              Controls.item(
                  STRINGS.of("feedback", feedback),
                  () -> open.setFeedback(each.pupil(), feedback)));
    }
    return menu;
  }

  private Node actions(MarkedEssay each) {

    MenuItem preview =
        Controls.item(STRINGS.get("marking.preview"), () -> Preview.show(this, open, each));
    preview.setDisable(!each.essay().isReadable());
    MenuItem unfinish = Controls.item(STRINGS.get("essay.unfinish"), () -> open.unfinish(each));
    unfinish.setVisible(each.essay().stage() == Essay.Stage.FINISHED);
    MenuItem mark = Controls.item(STRINGS.get("essay.mark"), () -> mark(each));
    mark.setDisable(!each.essay().isReadable());
    return Controls.styled(
        Looks.more(
            mark,
            preview,
            unfinish,
            Controls.item(STRINGS.get("essay.rename"), () -> rename(each)),
            new SeparatorMenuItem(),
            Controls.item(STRINGS.get("essay.delete"), () -> remove(each))),
        Styles.FLAT,
        "quiet");
  }

  private void mark(MarkedEssay essay) {
    if (essay.essay().isReadable()) {
      onOpen.accept(essay);
    }
  }

  private void rename(MarkedEssay essay) {
    Looks.askName(
            this, STRINGS.get("essay.whose"), STRINGS.get("rename.advice"), essay.pupil().name())
        .ifPresent(name -> open.attribute(essay, name));
  }

  private void remove(MarkedEssay essay) {
    if (Looks.mayDelete(this, essay.essay().file(), STRINGS.get("delete.essay"))) {
      open.delete(essay);
    }
  }

  private static Node twoLines(Label first, String second) {
    var lines = new VBox(1, first);
    lines.setAlignment(Pos.CENTER_LEFT);
    if (!second.isEmpty()) {
      Label detail = Controls.label(second, Controls.MUTED, "detail");
      detail.setTooltip(new Tooltip(second));
      lines.getChildren().add(detail);
    }
    return lines;
  }
}
