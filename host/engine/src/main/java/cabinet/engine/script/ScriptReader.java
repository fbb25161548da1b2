package cabinet.engine.script;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.Disk;
import cabinet.engine.run.LoggedDisk;
import cabinet.engine.run.Options;
import cabinet.engine.text.Lines;
import cabinet.engine.text.Suggestions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a script or a recording: the header at once, and then the body a line at a time. Every
 * {@link BadInput} that it throws names the file and the line.
 */
public final class ScriptReader implements AutoCloseable {
  private enum Mode {
    SCRIPT,
    BODY_OF_SCRIPT,
    RECORDING,
    HEADER_OF_RECORDING
  }

  private final Lines lines;
  private final Mode mode;
  private final boolean isRecording;
  private final Header header = new Header();
  private final LoggedDisk files = new LoggedDisk(List.of());
  private boolean sawFormat;
  private boolean inHeader = true;
  private @Nullable String checksum;
  private @Nullable String readAhead;

  private ScriptReader(Lines lines, Mode mode) {
    this.lines = lines;
    this.mode = mode;
    isRecording = mode == Mode.RECORDING || mode == Mode.HEADER_OF_RECORDING;
    try {
      readAhead = mode == Mode.BODY_OF_SCRIPT ? null : nextBodyText();
      inHeader = false;
      if (isRecording && (header.activity().isEmpty() || header.seed().isEmpty())) {
        throw new BadInput(name() + ": this is not a whole recording: it lacks @activity or @seed");
      }
    } catch (BadInput e) {
      lines.close();
      throw e;
    }
  }

  public static ScriptReader ofScript(Lines lines) {
    return new ScriptReader(lines, Mode.SCRIPT);
  }

  /** Reads a script with no header, and so nothing until a line is asked for. */
  public static ScriptReader ofBody(Lines lines) {
    return new ScriptReader(lines, Mode.BODY_OF_SCRIPT);
  }

  public static ScriptReader ofRecording(Lines lines) {
    return new ScriptReader(lines, Mode.RECORDING);
  }

  /** Reads only the header of a recording, without the files in it, and closes the lines. */
  public static Header headerOf(Lines lines) {
    try (ScriptReader reader = new ScriptReader(lines, Mode.HEADER_OF_RECORDING)) {
      return reader.header();
    }
  }

  public String name() {
    return lines.name();
  }

  public Header header() {
    return header;
  }

  /** Returns the header's options, after checking each against what an activity declares. */
  public Map<String, String> options(Info info) {
    for (Map.Entry<String, String> option : header.options().entrySet()) {
      try {
        Options.resolve(info, Map.of(option.getKey(), option.getValue()));
      } catch (BadInput e) {
        throw at(header.lineOf(option.getKey()), e);
      }
    }
    return new LinkedHashMap<>(header.options());
  }

  /** Returns the disk that holds the files of a recording, as far as it has been read. */
  Disk files() {
    return files;
  }

  /** Returns a recording's checksum, if that has been read. One that was still growing has none. */
  public Optional<String> checksum() {
    return Optional.ofNullable(checksum);
  }

  /** Returns the next line of the body, or null at the end. */
  public @Nullable ScriptLine next() {
    String text = readAhead == null ? nextBodyText() : readAhead;
    readAhead = null;
    try {
      return text == null ? null : ScriptLine.parse(lines.number(), text);
    } catch (BadInput e) {
      throw at(lines.number(), e);
    }
  }

  private @Nullable String nextBodyText() {
    for (String text = lines.next(); text != null && !isCutOff(text); text = lines.next()) {
      try {
        if (ScriptLine.isEmpty(text)) {
          if (inHeader && !text.isBlank()) {
            header.takeComment(text);
          }
        } else if (isRecording && !sawFormat) {
          checkFormat(Action.of(text));
        } else if (mode == Mode.HEADER_OF_RECORDING && text.startsWith("@file")) {
          return null;
        } else if ((inHeader || isRecording) && text.stripLeading().startsWith("@")) {
          takeSetUp(Action.of(text));
        } else if (mode == Mode.BODY_OF_SCRIPT && text.stripLeading().startsWith("@")) {
          throw new BadInput(
              "a traced pipe takes no set-up line such as @seed, as its run has already begun;"
                  + " use the command line");
        } else {
          return text;
        }
      } catch (BadInput e) {
        throw at(lines.number(), e);
      }
    }
    return null;
  }

  /** A kill can cut off the last line of a saved game, which then has no ending and is dropped. */
  private boolean isCutOff(String text) {
    return lines.isTorn() && sawFormat && checksum == null && !text.startsWith("@checksum");
  }

  private void checkFormat(Action first) {
    if (!first.is(Recorder.FIRST_WORD)) {
      throw new BadInput("this is not a recording, which starts with " + Recorder.FIRST_WORD);
    } else if (first.number() > Recorder.FORMAT) {
      throw new BadInput(
          "this recording has the newer format version "
              + first.number()
              + ". Play it with a newer Cabinet");
    }
    sawFormat = true;
  }

  private void takeSetUp(Action line) {
    if (isRecording && line.is("@file")) {
      files.add(FileLines.read(line.text()));
    } else if (isRecording && line.is("@checksum")) {
      checksum = line.text();
    } else if (inHeader) {
      header.take(line, lines.number(), isRecording);
    } else {
      throw new BadInput(Suggestions.shortened(line.name()) + " must stand in the header");
    }
  }

  /** Returns a place in this file, as in "moves.txt, line 4". Line 0 is the file as a whole. */
  public String place(int line) {
    return name() + (line == 0 ? "" : ", line " + line);
  }

  /** Returns a refusal or a failed expectation with its place in front of its message. */
  public RuntimeException at(int line, RuntimeException problem) {
    String message = place(line) + ": " + problem.getMessage();
    return problem instanceof ExpectationFailed
        ? new ExpectationFailed(message)
        : new BadInput(message);
  }

  @Override
  public void close() {
    lines.close();
  }
}
