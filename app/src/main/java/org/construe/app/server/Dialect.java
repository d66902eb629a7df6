package org.construe.app.server;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.construe.engine.CheckOptions;
import org.construe.inventory.language.Variant;
import org.jspecify.annotations.Nullable;

/**
 * A language as the protocol names it.
 *
 * @param variant null where the server's own choice of spelling holds
 */
record Dialect(String name, String code, @Nullable Variant variant) {
  /** The first is what a text is taken for until it has been checked. */
  static final List<Dialect> ALL =
      List.of(
          new Dialect("English", "en", null),
          new Dialect("English (US)", "en-US", Variant.AMERICAN),
          new Dialect("English (GB)", "en-GB", Variant.BRITISH),
          new Dialect("English (Australian)", "en-AU", Variant.ANY),
          new Dialect("English (Canadian)", "en-CA", Variant.ANY),
          new Dialect("English (New Zealand)", "en-NZ", Variant.ANY),
          new Dialect("English (South African)", "en-ZA", Variant.ANY),
          new Dialect("Chinese", "zh-CN", null));

  static Dialect required(String code) {
    return find(code)
        .orElseThrow(
            () ->
                Refusal.badRequest(
                    "'%s' is not a language code known to Construe. Supported language codes are: %s."
                        .formatted(code, ALL.stream().map(Dialect::code).collect(joining(", ")))));
  }

  /** The dialect with this code or, failing that, its language in general. */
  static Optional<Dialect> find(String code) {
    String wanted = code.strip().replace('_', '-');
    return exactly(wanted)
        .or(
            () ->
                ALL.stream()
                    .filter(each -> each.language().equals(languageOf(wanted)))
                    .findFirst());
  }

  String language() {
    return languageOf(code);
  }

  CheckOptions spellingFor(CheckOptions options) {
    return variant == null ? options : options.withVariant(variant);
  }

  private static Optional<Dialect> exactly(String code) {
    return ALL.stream().filter(dialect -> dialect.code.equalsIgnoreCase(code)).findFirst();
  }

  private static String languageOf(String code) {
    return code.split("-", 2)[0].toLowerCase(Locale.ROOT);
  }
}
