package org.construe.inventory.constructions;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.language.Upos;
import org.construe.inventory.language.Word;

/**
 * What one word of a construction must be: a lower-case form, or a tag.
 *
 * <p>It is written {@code the}, {@code <NOUN>} or {@code <NN>}. An XPOS that has the name of a UPOS
 * is written {@code <xpos:SYM>}, and a form that could be taken for markup begins with a backslash.
 */
public record Slot(Level level, String label) {
  /** Which of a word's three labels a slot asks for. */
  public enum Level {
    FORM,
    UPOS,
    XPOS
  }

  private static final String XPOS_MARK = "xpos:";
  private static final String ESCAPED_INITIALS = "<#\\";
  private static final Set<String> UNIVERSAL =
      Arrays.stream(Upos.values()).map(Upos::name).collect(Collectors.toUnmodifiableSet());

  public Slot {
    if (level == Level.FORM) {
      label = label.toLowerCase(Locale.ROOT).replace('’', '\'');
    }
  }

  /** The slots that a word fills, in the order of {@link Level}. */
  public static List<Slot> filledBy(Word word) {
    return List.of(
        new Slot(Level.FORM, word.form()),
        new Slot(Level.UPOS, word.upos().name()),
        new Slot(Level.XPOS, word.xpos()));
  }

  /** Reads what {@link #toString()} writes. */
  public static Slot parse(String text) {
    if (!text.startsWith("<")) {
      return new Slot(Level.FORM, text.startsWith("\\") ? text.substring(1) : text);
    }
    if (text.length() < 3 || !text.endsWith(">")) {
      throw new ConstrueException("'" + text + "' is neither a word nor a tag such as <NOUN>");
    }
    String label = text.substring(1, text.length() - 1);
    if (label.startsWith(XPOS_MARK)) {
      return new Slot(Level.XPOS, label.substring(XPOS_MARK.length()));
    }
    return new Slot(UNIVERSAL.contains(label) ? Level.UPOS : Level.XPOS, label);
  }

  @Override
  public String toString() {
    return switch (level) {
      case FORM ->
          label.isEmpty() || ESCAPED_INITIALS.indexOf(label.charAt(0)) >= 0 ? "\\" + label : label;
      case UPOS -> "<" + label + ">";
      case XPOS -> "<" + (UNIVERSAL.contains(label) ? XPOS_MARK : "") + label + ">";
    };
  }
}
