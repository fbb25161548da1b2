package cabinet.console.plain;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.TextFiles;
import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.render.Surroundings;
import cabinet.api.scene.Prompt;
import cabinet.console.cells.Chars;
import cabinet.console.cells.Traits;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes turns with the host: it prints what is new in a frame, and then reads one line. */
final class PlainDisplay implements Display {
  private static final int LONGEST_LINE = 16 << 20;

  private final Surroundings around;
  private final InputStream in;
  private final boolean unicode;
  private List<String> toldScene = List.of();
  private List<String> toldMenu = List.of();

  PlainDisplay(Surroundings around) {
    this.around = around;
    in = new BufferedInputStream(around.in());
    unicode = Traits.of(around.environment()).unicode();
  }

  @Override
  public boolean isLive() {
    return false;
  }

  @Override
  public void show(Frame frame) {
    String line;
    try {
      tell(frame);
      boolean covered = frame.menu().isPresent() && frame.menu().get().place() == Menu.Place.OVER;
      line = ask(covered ? null : frame.scene().prompt().orElse(null));
    } catch (IOException e) {
      // Whoever was at the other end of a pipe has gone.
      line = null;
    }
    around.send(line == null ? Input.Notice.CLOSED : new Input.Line(line));
  }

  @Override
  public void close() {}

  private void tell(Frame frame) throws IOException {
    List<String> news = new ArrayList<>(frame.announcements());
    List<String> scene = Words.of(frame.scene());
    if (!scene.equals(toldScene)) {
      news.addAll(scene);
    }
    List<String> menu = frame.menu().isPresent() ? Words.of(frame.menu().get()) : List.of();
    if (!menu.equals(toldMenu)) {
      news.addAll(menu);
    }
    toldScene = scene;
    toldMenu = menu;
    StringBuilder text = new StringBuilder();
    for (String words : news) {
      for (String line : words.split("\n", -1)) {
        text.append(Chars.printable(line, unicode).stripTrailing()).append(System.lineSeparator());
      }
    }
    print(text.toString());
  }

  /** A terminal echoes for itself. For a pipe this does, so that the output reads as a dialogue. */
  private @Nullable String ask(@Nullable Prompt prompt) throws IOException {
    boolean terminal = around.isTerminal();
    String cue = prompt != null ? Chars.printable(prompt.label(), unicode) : terminal ? "> " : "";
    boolean secret = prompt != null && prompt.masked();
    Console console = secret && terminal ? System.console() : null;
    if (console != null) {
      // It prints the cue only once the echo is off.
      char[] hidden = console.readPassword("%s", cue);
      return hidden == null ? null : new String(hidden);
    }
    print(cue);
    String line = readLine();
    if (terminal ? line == null : prompt != null) {
      String echo = line == null || secret ? "" : Chars.printable(line, unicode);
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
