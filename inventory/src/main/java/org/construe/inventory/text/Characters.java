package org.construe.inventory.text;

/** The classes of character that prose treats apart. */
final class Characters {
  private static final int EMOJI_STYLE = 0xFE0F;
  private static final int KEYCAP = 0x20E3;

  private Characters() {}

  static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85;
  }

  /** Soft hyphens, joiners, direction marks, byte order marks, controls and variation selectors. */
  static boolean isInvisible(int c) {
    int type = Character.getType(c);
    return type == Character.FORMAT
        || (type == Character.CONTROL && !isSpace(c))
        || (0xFE00 <= c && c <= EMOJI_STYLE);
  }

  static boolean isCombining(int c) {
    int type = Character.getType(c);
    return (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK)
        && !isInvisible(c);
  }

  /** Whether the code point at {@code i} is a visible part of an emoji sequence. */
  static boolean isEmojiAt(String text, int i) {
    int c = text.codePointAt(i);
    int after = i + Character.charCount(c);
    int next = after < text.length() ? text.charAt(after) : 0;
    if (c == KEYCAP || ((next == EMOJI_STYLE || next == KEYCAP) && Character.isEmoji(c))) {
      return true;
    }
    return c > '™' && (Character.isExtendedPictographic(c) || Character.isEmojiPresentation(c));
  }

  /** The characters as a plain keyboard would have typed them. */
  static String plain(int c) {
    return switch (c) {
      case '‘', '’', '‚', '‛', 'ʼ', '『', '』' -> "'";
      case '“', '”', '„', '‟', '「', '」' -> "\"";
      case '‐', '‑' -> "-";
      case 'ﬀ' -> "ff";
      case 'ﬁ' -> "fi";
      case 'ﬂ' -> "fl";
      case 'ﬃ' -> "ffi";
      case 'ﬄ' -> "ffl";
      default -> Character.getType(c) == Character.SURROGATE ? "\uFFFD" : Character.toString(c);
    };
  }
}
