package org.construe.app.shell.screens;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.construe.app.library.settings.Setting;
import org.construe.app.shell.workspace.Errand;
import org.construe.app.shell.workspace.Strings;
import org.construe.app.shell.workspace.Workbench;
import org.construe.engine.ModelSize;
import org.construe.engine.backbone.Backbone;

/**
 * Says which English model is in use, and offers the other with its cost. The standard model goes
 * on checking until the large one has arrived whole.
 */
public final class ModelSizeChoice extends VBox {
  private static final Strings STRINGS = Strings.named("computer");

  private final Workbench workbench;
  private final Errand download;

  public ModelSizeChoice(Workbench workbench) {
    super(8);
    this.workbench = workbench;
    download = new Errand(workbench);
    Label name = Controls.label("");
    Label help = Controls.advice("");
    Button change = Controls.button("model-size", "", this::change);
    workbench
        .observe(Setting.MODEL_SIZE)
        .subscribe(
            size -> {
              name.setText(STRINGS.of("size", size));
              help.setText(
                  size == ModelSize.STANDARD && Backbone.ROBERTA_LARGE.isPresent()
                      ? STRINGS.get("size.help.present")
                      : STRINGS.of("size.help", size));

              change.setText(STRINGS.of("size.leave", size));
            });
    getChildren()
        .addAll(
            Controls.row(16, new VBox(1, name, help), Controls.spacer(), change),
            new ErrandBar(download));
  }

  private void change() {
    if (workbench.get(Setting.MODEL_SIZE) == ModelSize.LARGE) {
      choose(ModelSize.STANDARD);
    } else if (download.statusProperty().get().isEmpty() && acceptsTheCost()) {
      download.start(
          STRINGS.get("size.preparing"),
          Backbone.ROBERTA_LARGE::fetch,
          _ -> choose(ModelSize.LARGE));
    }
  }

  private boolean acceptsTheCost() {
    Optional<String> fetching =
        Optional.of(STRINGS.get("size.download")).filter(_ -> !Backbone.ROBERTA_LARGE.isPresent());
    String cost =
        Stream.of(ModelSize.LARGE.memoryWarning(), fetching)
            .flatMap(Optional::stream)
            .collect(Collectors.joining("\n\n"));
    return cost.isEmpty()
        || Controls.confirm(this, STRINGS.get("size.question"), cost, STRINGS.get("size.confirm"));
  }

  private void choose(ModelSize size) {
    workbench.set(Setting.MODEL_SIZE, size);
  }
}
