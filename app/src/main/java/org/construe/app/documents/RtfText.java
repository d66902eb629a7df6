package org.construe.app.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.rtfparserkit.parser.RtfListenerAdaptor;
import com.rtfparserkit.parser.RtfStreamSource;
import com.rtfparserkit.parser.standard.StandardRtfParser;
import com.rtfparserkit.rtf.Command;
import com.rtfparserkit.rtf.CommandType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the body of an RTF file, without its comments, notes, headers or deleted text. */
final class RtfText extends RtfListenerAdaptor {
  private static final Pattern OPTIONAL_GROUP = Pattern.compile("\\{\\s*\\\\\\*\\s*\\\\[a-zA-Z]+");
  private static final Set<Command> BODY = Set.of(Command.rtf, Command.field, Command.fldrslt);

  /** What is known inside a pair of braces. */
  private record Group(boolean body, boolean deleted) {}

  private final Paragraphs paragraphs = new Paragraphs();
  private final Deque<Group> outer = new ArrayDeque<>();
  private Group group = new Group(true, false);
  private boolean begun;

  private RtfText() {}

  static Document read(byte[] content) throws IOException {
    var reader = new RtfText();
    // Optional groups are never body text, but the parser reports only the ones that it knows.
    String rtf =
        OPTIONAL_GROUP.matcher(new String(content, ISO_8859_1)).replaceAll("{\\\\footnote");
    var source = new RtfStreamSource(new ByteArrayInputStream(rtf.getBytes(ISO_8859_1)));
    new StandardRtfParser().parse(source, reader);
    if (!reader.begun || !reader.outer.isEmpty()) {
      throw new IOException("The RTF lacks its beginning or its end");
    }
    return reader.paragraphs.toDocument(Format.RTF);
  }

  @Override
  public void processGroupStart() {
    outer.push(group);
  }

  @Override
  public void processGroupEnd() {
    group = outer.pop();
  }

  @Override
  public void processString(String string) {
    if (group.body() && !group.deleted()) {
      paragraphs.append(string.replace("\0", ""));
    }
  }

  @Override
  public void processCommand(Command command, int value, boolean hasValue, boolean optional) {
    begun |= command == Command.rtf;
    if (command.getCommandType() == CommandType.Destination && !BODY.contains(command)) {
      group = new Group(false, group.deleted());
    }
    if (!group.body()) {
      return;
    }
    switch (command) {
      case par, cell, sect, page -> paragraphs.end(false);
      case deleted -> group = new Group(true, !hasValue || value != 0);
      case plain -> group = new Group(true, false);
      case line -> processString("\n");
      case tab -> processString("\t");
      case nonbreakingspace -> processString("\u00A0");
      case nonbreakinghyphen -> processString("-");
      default -> {}
    }
  }
}
