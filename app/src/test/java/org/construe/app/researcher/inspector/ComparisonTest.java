package org.construe.app.researcher.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.construe.app.researcher.models.Models;
import org.construe.engine.Guidance;
import org.construe.engine.ModelOptions;
import org.construe.engine.ModelSize;
import org.construe.inventory.packs.Languages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
  @Test
  void eitherShippedSizeCanStandBesideTheModelInUse(@TempDir Path home) {
    var models = new Models(home);
    ModelOptions own = models.with("mine", ModelOptions.DEFAULT.withSize(ModelSize.LARGE));

    assertThat(Comparison.modelNames(models))
        .map(name -> new Comparison(Comparison.Kind.MODEL, name).rivalOf(own, models).orElseThrow())
        .containsExactly(ModelOptions.DEFAULT, own.withModels(List.of()));
  }

  @Test
  void constructionsAreSwitchedFromWhatTheFirstRunHad(@TempDir Path home) {
    var switched = new Comparison(Comparison.Kind.CONSTRUCTIONS, "");
    var models = new Models(home);
    ModelOptions checked = switched.asChecked(ModelOptions.DEFAULT, Languages.of("en"));

    assertThat(switched.rivalOf(checked, models).orElseThrow().guidance()).isEqualTo(Guidance.ON);
    assertThat(switched.rivalOf(ModelOptions.DEFAULT, models).orElseThrow().guidance())
        .as("beside a trace")
        .isEqualTo(Guidance.OFF);
  }
}
