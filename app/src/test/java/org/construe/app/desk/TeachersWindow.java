package org.construe.app.desk;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.construe.app.marking.Mark;
import org.construe.app.marking.MarkedEssay;
import org.construe.app.window.MainWindow;
import org.construe.app.workspace.Notices;
import org.construe.app.workspace.Workbench;
import org.construe.engine.Proofreader;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Construe's real window on the Classes page, and a robot at its keys. */
final class TeachersWindow implements AutoCloseable {
  final FxRobot robot = new FxRobot();
  final Workbench workbench;
  final Stage stage;
  private final MainWindow window;

  TeachersWindow(Path home, Proofreader proofreader) throws TimeoutException {
    FxToolkit.registerPrimaryStage();
    workbench = fx(() -> new Workbench(home, _ -> proofreader, Platform::runLater));
    stage = fx(Stage::new);
    window = fx(() -> new MainWindow(workbench, stage));
    robot.interact(() -> window.show(null));
    click("#go-classes");
  }

  /** Offers a folder to the window, as a drop does. */
  void drop(Path folder) {
    robot.interact(() -> window.relaunch(Optional.of(folder)));
    find("#save-assignment");
  }

  void click(String query) {
    Node node = find(query);
    await(() -> !node.isDisabled());
    robot.interact(() -> stage.getScene().getRoot().applyCss());
    robot.interact(() -> stage.getScene().getRoot().layout());
    robot.clickOn(node);
  }

  void press(KeyCode... keys) {
    robot.type(keys);
  }

  void fill(String query, String text) {
    Node node = find(query);
    TextInputControl field =
        node instanceof ComboBox<?> box ? box.getEditor() : (TextInputControl) node;
    robot.interact(() -> field.setText(text));
  }

  void choose(String query, int index) {
    var box = (ChoiceBox<?>) find(query);
    robot.interact(() -> box.getSelectionModel().select(index));
  }

  /** Selects words of the essay. */
  void select(String words) {
    var area = (StyleClassedTextArea) find("#sheet .styled-text-area");
    robot.interact(
        () ->
            area.selectRange(
                area.getText().indexOf(words), area.getText().indexOf(words) + words.length()));
  }

  String text(String query) {
    var labeled = (Labeled) find(query);
    return fx(labeled::getText);
  }

  void awaitText(String query, String part) {
    await(() -> lookup(query) instanceof Labeled labeled && labeled.getText().contains(part));
  }

  void awaitNotice(String part) {
    await(() -> notices().stream().anyMatch(notice -> notice.contains(part)));
  }

  List<MarkedEssay> rows() {
    var table = (TableView<?>) find("#essay-table");
    return fx(() -> table.getItems().stream().map(MarkedEssay.class::cast).toList());
  }

  List<Mark> marks() {
    var list = (ListView<?>) find("#marks");
    return fx(() -> list.getItems().stream().map(Mark.class::cast).toList());
  }

  /** The index of the mark in hand, or -1. */
  int place() {
    var list = (ListView<?>) find("#marks");
    return fx(() -> list.getSelectionModel().getSelectedIndex());
  }

  /** Accepts every mark that is left, gives a grade, and finishes the essay. */
  void acceptTheRest(KeyCode grade) {
    for (int left = marks().size(); left > 0 && place() >= 0; left--) {
      press(KeyCode.A);
    }
    press(KeyCode.G, grade, KeyCode.ENTER);
  }

  Node find(String query) {
    await(() -> lookup(query) != null);
    return fx(() -> lookup(query));
  }

  private Node lookup(String query) {
    return stage.getScene().lookup(query);
  }

  private List<String> notices() {
    return workbench.notices().shown().stream().map(Notices.Notice::message).toList();
  }

  private void await(Callable<Boolean> condition) {
    try {
      WaitForAsyncUtils.waitFor(2, MINUTES, () -> fx(condition));
    } catch (TimeoutException e) {
      throw new AssertionError("It never happened. The notices are " + fx(this::notices), e);
    }
  }

  static <T> T fx(Callable<T> work) {
    return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
  }

  @Override
  public void close() {
    robot.interact(window::close);
    robot.interact(stage::hide);
  }
}
