package cabinet.console.plain;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.TextFiles;
import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.render.Surroundings;
import cabinet.api.scene.Prompt;
import cabinet.console.cells.Capabilities;
import cabinet.console.cells.CellText;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line-based display. For each frame it prints what has changed, and then reads one line of
 * input.
 */
final class PlainDisplay implements Display {
  private static final int LONGEST_LINE = 16 << 20;

  private final Surroundings around;
  private final InputStream in;
  private final boolean unicode;
  private final SceneNarrator narrator = new SceneNarrator();
  private List<String> lastMenuLines = List.of();

  PlainDisplay(Surroundings around) {
    this.around = around;
    in = new BufferedInputStream(around.in());
    unicode = Capabilities.of(around.environment()).unicode();
  }

  @Override
  public boolean isLive() {
    return false;
  }

  @Override
  public void show(Frame frame) {
    String line;
    try {
      printChanges(frame);
      boolean covered = frame.menu().isPresent() && frame.menu().get().place() == Menu.Place.OVER;
      line = ask(covered ? null : frame.scene().prompt().orElse(null));
    } catch (IOException e) {
      // The other end of the pipe was closed, which is treated as the end of the input.
      line = null;
    }
    around.send(line == null ? Input.Notice.CLOSED : new Input.Line(line));
  }

  @Override
  public void close() {}

  private void printChanges(Frame frame) throws IOException {
    List<String> news = new ArrayList<>(frame.announcements());
    news.addAll(narrator.changes(frame));
    List<String> menu = frame.menu().isPresent() ? FrameText.of(frame.menu().get()) : List.of();
    if (!menu.equals(lastMenuLines)) {
      news.addAll(menu);
    }
    lastMenuLines = menu;
    StringBuilder text = new StringBuilder();
    for (String words : news) {
      for (String line : words.split("\n", -1)) {
        text.append(CellText.printable(line, unicode).stripTrailing())
            .append(System.lineSeparator());
      }
    }
    print(text.toString());
  }

  /**
   * Prints the prompt and reads a line. A terminal echoes what is typed. With a pipe this method
   * echoes the answer, so that the output reads as a dialogue.
   */
  private @Nullable String ask(@Nullable Prompt prompt) throws IOException {
    boolean terminal = around.isTerminal();
    String promptText =
        prompt != null ? CellText.printable(prompt.label(), unicode) : terminal ? "> " : "";
    boolean secret = prompt != null && prompt.masked();
    Console console = secret && terminal ? System.console() : null;
    if (console != null) {
      // readPassword prints the prompt only after it has turned the echo off.
      char[] hidden = console.readPassword("%s", promptText);
      return hidden == null ? null : new String(hidden);
    }
    print(promptText);
    String line = readLine();
    if (terminal ? line == null : prompt != null) {
      String echo = line == null || secret ? "" : CellText.printable(line, unicode);
      print(echo + System.lineSeparator());
    }
    return line;
  }

  private @Nullable String readLine() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int next = in.read();
    if (next < 0) {
      return null;
    }
    for (; next >= 0 && next != '\n'; next = in.read()) {
      if (bytes.size() == LONGEST_LINE) {
        print("A line of input is longer than the limit of 16 MiB." + System.lineSeparator());
        return null;
      }
      bytes.write(next);
    }
    String line = TextFiles.decode(bytes.toByteArray());
    return line.endsWith("\n") || line.endsWith("\r") ? line.substring(0, line.length() - 1) : line;
  }

  private void print(String text) throws IOException {
    around.out().write(text.getBytes(UTF_8));
  }
}
