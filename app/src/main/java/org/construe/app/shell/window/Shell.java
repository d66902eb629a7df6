package org.construe.app.shell.window;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.construe.app.shell.screens.Controls;
import org.construe.app.shell.screens.ReadinessBanner;
import org.construe.app.shell.screens.Workspace;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.shell.workspace.Workbench;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's frame: a rail of workspaces, the one in front, and the notices over it. */
public final class Shell {
  private static final Strings STRINGS = Strings.named("window");
  private static final double TITLE_BAR = 40;

  private final Workbench workbench;
  private final List<Workspace> workspaces = new ArrayList<>();
  private final Map<Workspace, ToggleButton> buttons = new HashMap<>();
  private final Map<Workspace, Node> views = new HashMap<>();
  private final VBox rail = Controls.styled(new VBox(), "rail");
  private final BorderPane content = new BorderPane();
  private final Scene scene;
  private final ReadOnlyObjectWrapper<Optional<Workspace>> front =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private int numbered;

  public Shell(Workbench workbench) {
    this.workbench = workbench;
    content.setTop(new ReadinessBanner(workbench.proofreading()));
    content.setMinSize(0, 0);
    var frame = new BorderPane(new StackPane(content, new NoticeStack(workbench.notices())));
    frame.setLeft(rail);
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    scene =
        new Scene(
            frame,
            Math.min(1200, screen.getWidth()),
            Math.min(760, screen.getHeight() - TITLE_BAR));
    scene.addEventFilter(DragEvent.DRAG_OVER, this::draggedOver);
    scene.addEventFilter(DragEvent.DRAG_DROPPED, this::dropped);
    Theme.dress(scene, workbench.settingsProperty());
  }

  /** Adds a workspace to the rail. The nth is also reached with the shortcut key and n. */
  public void add(Workspace workspace) {
    KeyCombination keys = KeyCombination.valueOf("Shortcut+" + ++numbered);
    scene.getAccelerators().put(keys, () -> show(workspace));
    buttonFor(workspace, workspace.badge().title() + " (" + keys.getDisplayText() + ")");
  }

  private ToggleButton buttonFor(Workspace workspace, String tip) {
    workspaces.add(workspace);
    var button =
        new ToggleButton(workspace.badge().title(), new FontIcon(workspace.badge().icon()));
    button.setId("go-" + workspace.badge().id());
    button.setTooltip(new Tooltip(tip));
    button.setOnAction(_ -> show(workspace));
    buttons.put(workspace, button);
    rail.getChildren().add(button);
    workbench.onLibraryReplaced(workspace::libraryReplaced);
    return button;
  }

  void addUnnumbered(Workspace workspace) {
    buttonFor(workspace, workspace.badge().title());
  }

  /** Adds a workspace that is on the rail only while a condition holds. It has no number. */
  void add(Workspace workspace, ObservableValue<Boolean> isShown) {
    ToggleButton button = buttonFor(workspace, workspace.badge().title());
    isShown.subscribe(shown -> Controls.show(button, shown));
  }

  /** Puts the workspaces added after this at the foot of the rail. */
  void addGap() {
    rail.getChildren().add(Controls.spacer());
  }

  public void show(Workspace workspace) {
    front.set(Optional.of(workspace));
    buttons.forEach((its, button) -> button.setSelected(its.equals(workspace)));
    content.setCenter(
        views.computeIfAbsent(workspace, w -> Controls.named(w.badge().id(), w.createView())));
    content.applyCss(); // Until a scroll pane has its skin, nothing in it can take the focus.
    workspace.shown();
  }

  boolean isInFront(Workspace workspace) {
    return front.get().equals(Optional.of(workspace));
  }

  ReadOnlyObjectProperty<Optional<Workspace>> frontProperty() {
    return front.getReadOnlyProperty();
  }

  /** Shows the window, with the first workspace in front. */
  public void showIn(Stage stage) {
    stage.setTitle(STRINGS.get("application"));
    stage.setScene(scene);
    stage.setMinWidth(860);
    stage.setMinHeight(520);
    stage.setOnCloseRequest(
        request -> {
          if (!mayClose()) {
            request.consume();
          }
        });
    show(workspaces.getFirst());
    stage.show();
  }

  /** Gives files to the workspace in front, or else to the first that takes them. */
  public void offer(List<Path> files) {
    if (front.get().filter(workspace -> workspace.take(files)).isPresent()) {
      return;
    }
    for (Workspace workspace : workspaces) {
      if (!isInFront(workspace) && workspace.take(files)) {
        show(workspace);
        return;
      }
    }
    workbench.notices().warn(STRINGS.get("cannotOpen", files.getFirst()));
  }

  /** Stops the workspaces, and closes the library. */
  public void close() {
    workspaces.forEach(Workspace::close);
    workbench.close();
  }

  boolean mayClose() {
    return workspaces.stream().allMatch(Workspace::mayClose)
        && (workbench.unsaved().saveNow()
            || Controls.confirm(
                content,
                STRINGS.get("close.question"),
                STRINGS.get("close.detail"),
                STRINGS.get("close.anyway")));
  }

  private void draggedOver(DragEvent event) {
    if (event.getDragboard().hasFiles()) {
      event.acceptTransferModes(TransferMode.COPY);
      event.consume();
    }
  }

  private void dropped(DragEvent event) {
    List<Path> files = event.getDragboard().getFiles().stream().map(File::toPath).toList();
    if (!files.isEmpty()) {
      // A dialog must not open while the system waits for the drop to end.
      workbench.ui().execute(() -> offer(files));
      event.setDropCompleted(true);
      event.consume();
    }
  }
}
