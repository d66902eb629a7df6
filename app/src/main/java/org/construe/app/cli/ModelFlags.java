package org.construe.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.construe.app.library.settings.PersonalDictionary;
import org.construe.engine.CheckOptions;
import org.construe.engine.Checker;
import org.construe.engine.DeviceChoice;
import org.construe.engine.Guidance;
import org.construe.engine.ModelOptions;
import org.construe.engine.ModelSize;
import org.construe.engine.Sensitivity;
import org.construe.engine.host.Folders;
import org.construe.engine.model.ModelFolder;
import org.construe.inventory.Progress;
import org.construe.inventory.language.Variant;
import org.construe.inventory.packs.Language;
import org.construe.inventory.packs.Languages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The flags of every command that runs the model. Add it to a command with {@code @Mixin}. */
final class ModelFlags {
  private static final int LARGEST_COUNT = 256;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command = CommandSpec.create();

  @Option(
      names = "--language",
      paramLabel = "auto|en|zh",
      converter = LanguageCode.class,
      description = "The language of the text (default: auto).")
  private String language = CheckOptions.DEFAULT.language();

  @Option(
      names = "--variant",
      paramLabel = "any|en-GB|en-US",
      description = "Which spellings count as right (default: any).")
  private Variant variant = CheckOptions.DEFAULT.variant();

  @Option(
      names = "--sensitivity",
      paramLabel = "careful|normal|thorough",
      description =
          "Careful says less and is right more often (default: normal; careful for mark).")
  private Sensitivity sensitivity = CheckOptions.DEFAULT.sensitivity();

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "A model that 'construe train' wrote. Repeat it for an ensemble.")
  private List<Path> models = new ArrayList<>();

  @Option(
      names = "--model-size",
      paramLabel = "standard|large",
      description =
          "Which shipped English model (default: standard). Large is more accurate, is slower, and needs a 1.4 GB download.")
  private @Nullable ModelSize size;

  @Option(
      names = "--constructions",
      paramLabel = "auto|on|off",
      description =
          "Whether predicted constructions guide the corrector (default: auto, which is on in 'inspect', and otherwise as the model prefers).")
  private Guidance guidance = ModelOptions.DEFAULT.guidance();

  @Option(
      names = "--device",
      paramLabel = "auto|cpu|cuda",
      description = "Where the network runs (default: auto).")
  private DeviceChoice device = ModelOptions.DEFAULT.device();

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Count.class,
      description = "How many cores to use (default: all, up to 8).")
  private int threads = ModelOptions.DEFAULT.threads();

  @Option(
      names = "--beam",
      paramLabel = "N",
      converter = Count.class,
      description = "How many corrections to follow at once (default: ${DEFAULT-VALUE}).")
  private int beam = ModelOptions.DEFAULT.beam();

  /** A model that is named opens now. A shipped one opens when its language is first met. */
  Checker open(Progress progress) {
    return models.isEmpty()
        ? Checker.onDemand(modelOptions(), progress)
        : Checker.open(modelOptions(), progress);
  }

  /** Turns constructions on, unless the flags say otherwise. */
  void preferGuidance() {
    guidance = guidance == Guidance.AUTO ? Guidance.ON : guidance;
  }

  /** The language that the flags name, or else that of the first model. */
  Language language() {
    return language.equals("auto")
        ? ModelFolder.languageOf(modelOptions())
        : Languages.of(language);
  }

  /** The size, if one was named. */
  Optional<ModelSize> size() {
    return Optional.ofNullable(size);
  }

  ModelOptions modelOptions() {
    if (size != null && !models.isEmpty()) {
      throw new ParameterException(
          command.commandLine(),
          "--model-size chooses a shipped model, so it cannot go with --model");
    }
    return new ModelOptions(
        models, size().orElse(ModelOptions.DEFAULT.size()), guidance, device, threads, beam);
  }

  /** What the flags say and no more, so that a score never depends on who ran it. */
  CheckOptions checkOptions() {
    return new CheckOptions(language, variant, sensitivity, Set.of(), false);
  }

  /** The flags, with the user's dictionary as it stands now. */
  CheckOptions personalCheckOptions() {
    return checkOptions().withDictionary(PersonalDictionary.in(Folders.home()).words());
  }

  private static final class LanguageCode implements ITypeConverter<String> {
    @Override
    public String convert(String value) {
      return Values.oneOf(Languages.CHOICES, code -> code, value);
    }
  }

  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      int count = value.matches("\\d{1,9}") ? Integer.parseInt(value) : 0;
      if (count < 1 || count > LARGEST_COUNT) {
        throw new TypeConversionException(
            "'%s' is not a whole number from 1 to %s".formatted(value, LARGEST_COUNT));
      }
      return count;
    }
  }
}
