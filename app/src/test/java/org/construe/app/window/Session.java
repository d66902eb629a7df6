package org.construe.app.window;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.construe.app.settings.Settings;
import org.construe.app.workspace.Workbench;
import org.construe.engine.Proofreader;
import org.construe.inventory.Progress;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.jspecify.annotations.Nullable;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Construe's window from its opening to its closing, and somebody to use it. */
final class Session implements AutoCloseable {
  final FxRobot robot = new FxRobot();
  final Workbench workbench;
  final Stage stage;
  final MainWindow window;
  final StyleClassedTextArea page;

  Session(Path home, Function<Progress, Proofreader> opener, @Nullable Path file)
      throws TimeoutException {
    FxToolkit.registerPrimaryStage();
    workbench = read(() -> new Workbench(home, opener, Platform::runLater));
    stage = read(Stage::new);
    window = read(() -> new MainWindow(workbench, stage));
    robot.interact(
        () -> {
          stage.setX(0);
          stage.setY(0);
          window.show(file);
          stage.requestFocus();
        });
    page = robot.lookup("#page").query();
  }

  /** Computes something on the UI thread. */
  <T> T read(Callable<T> query) {
    var task = new FutureTask<>(query);
    if (Platform.isFxApplicationThread()) {
      task.run();
    } else {
      Platform.runLater(task);
    }
    return WaitForAsyncUtils.waitFor(task);
  }

  void await(Callable<Boolean> condition) {
    try {
      WaitForAsyncUtils.waitFor(1, MINUTES, () -> read(condition));
    } catch (TimeoutException e) {
      throw new AssertionError("It never happened. The screen says " + labels(), e);
    }
    WaitForAsyncUtils.waitForFxEvents();
  }

  String text() {
    return read(page::getText);
  }

  /** The words of every label and button that is showing, in any window. */
  List<String> labels() {
    return read(
        () ->
            robot.lookup(Session::isShowing).queryAll().stream()
                .flatMap(
                    n -> n instanceof Labeled l ? Stream.ofNullable(l.getText()) : Stream.empty())
                .toList());
  }

  boolean shows(String query) {
    return read(() -> robot.lookup(query).match(Session::isShowing).tryQuery().isPresent());
  }

  void awaitLabel(String words) {
    await(() -> labels().stream().anyMatch(label -> label.contains(words)));
  }

  void awaitText(String words) {
    await(() -> page.getText().contains(words));
  }

  void awaitCheck() {
    List<String> busy = List.of("Getting ready", "Reading your text", "Checking…");
    await(() -> labels().stream().noneMatch(busy::contains));
    robot.sleep(100);
  }

  /** Waits for what the library has been asked. */
  void settle() {
    WaitForAsyncUtils.waitForFxEvents();
    workbench.library().read(_ -> true).join();
    WaitForAsyncUtils.waitForFxEvents();
  }

  /** The style classes of the first character of these words. */
  List<String> marksOn(String words) {
    return read(() -> List.copyOf(page.getStyleOfChar(page.getText().indexOf(words))));
  }

  void clickOnWord(String words) {
    moveToWord(words);
    robot.clickOn();
  }

  void moveToWord(String words) {
    int start = text().indexOf(words);
    Bounds bounds = read(() -> page.getCharacterBoundsOnScreen(start + 1, start + 2).orElseThrow());
    robot.moveTo(bounds.getMinX() + 1, bounds.getMinY() + 10);
  }

  void paste(String words) {
    var content = new ClipboardContent();
    content.putString(words);
    robot.interact(() -> Clipboard.getSystemClipboard().setContent(content));
    robot.push(KeyCode.SHORTCUT, KeyCode.V);
    awaitText(words);
  }

  void change(UnaryOperator<Settings> change) {
    robot.interact(() -> workbench.changeSettings(change));
  }

  Image capture() {
    Bounds bounds = robot.bounds(stage.getScene()).query();
    return robot
        .capture(
            new Rectangle2D(
                bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight()))
        .getImage();
  }

  @Override
  public void close() {
    robot.release(new KeyCode[0]);
    robot.interact(
        () -> {
          stage.hide();
          window.close();
        });
  }

  static boolean isShowing(Node node) {
    return node.isVisible()
        && (node.getParent() == null
            ? node.getScene().getWindow().isShowing()
            : isShowing(node.getParent()));
  }
}
