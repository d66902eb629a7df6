package org.construe.engine.pieces;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.construe.engine.tensor.Torch;
import org.construe.inventory.ConstrueException;
import org.construe.inventory.text.Span;

/** The backbone's tokenizer. Thread-safe. */
public final class Vocabulary implements AutoCloseable {
  private static final String FILE = "tokenizer.json";

  /**
   * Text that a tokenizer would take for one of its own markers, such as {@code <mask>} or {@code
   * [SEP]}.
   */
  private static final Pattern MARKER =
      Pattern.compile("<(?=(/?s|pad|unk|mask)>)|\\[(?=(CLS|SEP|PAD|UNK|MASK)])");

  private final HuggingFaceTokenizer tokenizer;

  /** BERT's tokenizer drops spaces, and marks the pieces that go on a word instead. */
  private final boolean dropsSpaces;

  public Vocabulary(Path backbone) {
    Path file = backbone.resolve(FILE);
    try {
      tokenizer = Torch.tokenizer(file);
    } catch (IOException e) {
      throw new ConstrueException("Cannot read the tokenizer " + file, e);
    }
    dropsSpaces = tokenizer.encode(" ", false, false).getIds().length == 0;
  }

  /**
   * Whether the backbones in two folders have one tokenizer, so that their odds can be compared.
   */
  public static boolean isShared(Path backbone, Path other) {
    try {
      return Files.mismatch(backbone.resolve(FILE), other.resolve(FILE)) < 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Cuts a sentence into pieces. A space goes before it, so that its first word is cut like any
   * other.
   */
  public Pieces cut(String sentence, List<Span> words) {
    Encoding encoding = tokenizer.encode(" " + MARKER.matcher(sentence).replaceAll("("));
    int[] ids = LongStream.of(encoding.getIds()).mapToInt(Math::toIntExact).toArray();
    var spans = encoding.getCharTokenSpans(); // in code points
    int[] ends = new int[ids.length];
    int codePoints = 0;
    for (int i = 1; i < ids.length - 1; i++) {
      int end = spans[i] == null ? codePoints : Math.max(codePoints, spans[i].getEnd() - 1);
      ends[i] = sentence.offsetByCodePoints(ends[i - 1], end - codePoints);
      codePoints = end;
    }
    ends[ids.length - 1] = sentence.length();
    return new Pieces(ids, ends, words);
  }

  /**
   * The text of some pieces, with the space before them if they begin a word. Markers have none.
   */
  public String spell(int... ids) {
    return dropsSpaces
        ? IntStream.of(ids).mapToObj(this::spellWordPiece).collect(Collectors.joining())
        : tokenizer.decode(IntStream.of(ids).asLongStream().toArray(), true);
  }

  /** The piece that stood for a hidden one when the backbone was pretrained. */
  public int mask() {
    return Math.toIntExact(
        tokenizer.encode(dropsSpaces ? "[MASK]" : "<mask>", false, false).getIds()[0]);
  }

  /** One piece as it is shown to a researcher, markers included. */
  public String label(int id) {
    return tokenizer.decode(new long[] {id}, false);
  }

  @Override
  public void close() {
    tokenizer.close();
  }

  /** What the unknown piece stands for is lost, so it is spelt as no edit may be. */
  private String spellWordPiece(int id) {
    String piece = label(id);
    if (MARKER.matcher(piece).lookingAt()) {
      return "\uFFFD";
    }
    if (piece.startsWith("##")) {
      return piece.substring(2);
    }
    return piece.matches("[\\p{IsLatin}\\d].*") ? " " + piece : piece;
  }
}
