package cabinet.console.tty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Input;
import cabinet.console.cells.Rect;
import cabinet.console.input.Decoder;
import cabinet.console.input.Listener;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Console events go through JLine's own translation, so the decoder gets its real bytes. */
class WindowsTtyTest implements Listener, TerminalModes.Watcher {
  // From MOUSE_EVENT_RECORD.
  private static final int CLICKED = 0;
  private static final int MOVED = 1;
  private static final int DOUBLE_CLICKED = 2;
  private static final int WHEELED = 4;
  private static final int LEFT = 1;
  private static final int RIGHT = 2;
  private static final int MIDDLE = 4;

  private final StringWriter screen = new StringWriter();
  private final Console console = new Console(screen);
  private final WindowsTty tty = new WindowsTty(console);
  private final TerminalModes modes = new TerminalModes(tty, this);
  private final Decoder decoder = new Decoder(this, tty.isWindowsConsole());
  private final List<String> heard = new ArrayList<>();

  WindowsTtyTest() throws IOException {}

  @BeforeEach
  void enter() throws IOException {
    modes.enter();
  }

  @AfterEach
  void close() {
    modes.close();
  }

  /** The numbers are the virtual key, its character, and Shift (16), Ctrl (8) or AltGr (9). */
  @ParameterizedTest
  @CsvSource({
    "37, 0, 0, left", "38, 0, 0, up", "39, 0, 16, shift-right", "40, 0, 0, down",
    "36, 0, 0, home", "35, 0, 0, end", "33, 0, 0, pageup", "46, 0, 0, delete",
    "112, 0, 0, f1", "123, 0, 0, f12", "13, 13, 0, enter", "27, 27, 0, esc",
    "8, 8, 0, backspace", "9, 9, 0, tab", "9, 9, 16, shift-tab", "32, 32, 0, space",
    "67, 3, 8, ctrl-c", "90, 26, 8, ctrl-z", "81, 81, 16, q", "50, 233, 0, é",
    "69, 8364, 9, €"
  })
  void oneTapIsOneKey(short key, int character, int modifiers, String name) throws IOException {
    console.tap(key, (char) character, modifiers);
    assertThat(decode()).containsExactly(name);
  }

  @Test
  void releasesAreNeitherAskedForNorExpected() throws IOException {
    assertThat(screen.toString()).contains("?1049h").doesNotContain("u", "?1003h", "?2004h");
    console.type("\033[?31u");
    console.tap((short) 39, '\0', 0);
    assertThat(decode()).containsExactly("right");
  }

  @Test
  void aDragIsOnePressAndAHoverIsNone() throws IOException {
    console.mouse(MOVED, 0, 1);
    console.mouse(CLICKED, LEFT, 2);
    console.mouse(MOVED, LEFT, 3);
    console.mouse(MOVED, LEFT, 4);
    console.mouse(CLICKED, 0, 4);
    console.mouse(DOUBLE_CLICKED, LEFT, 4);
    assertThat(decode())
        .containsExactly("MOVE 1", "PRESS 2", "DRAG 3", "DRAG 4", "RELEASE 4", "PRESS 4");
  }

  @Test
  void aReleaseOutsideTheWindowDoesNotTurnTheNextClickIntoADrag() throws IOException {
    console.mouse(CLICKED, LEFT, 2);
    console.mouse(MOVED, 0, 9);
    console.mouse(CLICKED, LEFT, 9);
    assertThat(decode()).containsExactly("PRESS 2", "MOVE 9", "PRESS 9");
  }

  @Test
  void theRightButtonIsTheSecondAndTheMiddleDoesNothing() throws IOException {
    console.mouse(CLICKED, RIGHT, 2);
    console.mouse(MOVED, RIGHT, 3);
    console.mouse(CLICKED, 0, 3);
    console.mouse(CLICKED, MIDDLE, 5);
    console.mouse(CLICKED, 0, 5);
    console.mouse(WHEELED, 120 << 16, 6);
    console.mouse(WHEELED, -120 << 16, 6);
    assertThat(decode()).containsExactly("SECOND_PRESS 2", "MOVE 3", "WHEEL_UP 6", "WHEEL_DOWN 6");
  }

  @Test
  void aBurstOfTextIsAPasteButARepeatingKeyOrAChordIsNot() throws IOException {
    console.type("quit\r\tnaïve 🙂");
    assertThat(decode()).containsExactly("paste quit\n\tnaïve 🙂");
    console.type("aaaaa");
    assertThat(decode()).containsExactly("a", "a", "a", "a", "a");
    console.type("wa");
    console.tap((short) 38, '\0', 0);
    assertThat(decode()).containsExactly("w", "a", "up");
  }

  @Test
  void outputIsCharactersAndClosingRestoresTheConsole() throws IOException {
    modes.write("┌─é─┐");
    assertThat(console.mode).isNotEqualTo(Console.COOKED);
    modes.close();
    assertThat(screen.toString()).contains("┌─é─┐", "?1049l");
    assertThat(console.mode).isEqualTo(Console.COOKED);
  }

  /** Decodes all that is waiting, and then lets the time that the decoder asks for pass. */
  private List<String> decode() throws IOException {
    heard.clear();
    byte[] bytes = new byte[8];
    for (int count = tty.read(bytes, 1); count > 0; count = tty.read(bytes, 1)) {
      for (int i = 0; i < count; i++) {
        decoder.accept(bytes[i] & 0xFF);
      }
    }
    if (decoder.timeoutMillis() > 0) {
      decoder.timeOut();
    }
    return heard;
  }

  @Override
  public void input(Input input) {
    if (input instanceof Input.KeyDown down) {
      heard.add(down.releaseFollows() ? "held " + down.key() : down.key());
    } else {
      heard.add(input instanceof Input.Paste paste ? "paste " + paste.text() : input.toString());
    }
  }

  @Override
  public void mouse(Input.Gesture gesture, int col, int row) {
    heard.add(gesture + " " + col);
  }

  @Override
  public void screenReset(TerminalModes terminal, Rect size) {}

  @Override
  public void suspended() {}

  /** JLine's Windows terminal, with the test in place of the console's API. */
  private static final class Console extends AbstractWindowsTerminal<String> {
    static final int COOKED = 0x1F7;
    volatile int mode = COOKED;

    Console(StringWriter screen) throws IOException {
      super(
          null,
          null,
          screen,
          "test",
          JLineTty.builtIn(TYPE_WINDOWS_VTP),
          UTF_8,
          false,
          SignalHandler.SIG_DFL,
          "in",
          COOKED,
          "out",
          0);
    }

    void tap(short key, char character, int modifiers) throws IOException {
      processKeyEvent(true, key, character, modifiers);
      processKeyEvent(false, key, character, modifiers);
    }

    void type(String text) throws IOException {
      for (int i = 0; i < text.length(); i++) {
        tap((short) 0, text.charAt(i), 0);
      }
    }

    void mouse(int kind, int buttons, int column) throws IOException {
      processMouseEvent(kind, buttons, column, 0);
    }

    @Override
    protected int getConsoleMode(String handle) {
      return mode;
    }

    @Override
    protected void setConsoleMode(String handle, int next) {
      mode = handle.equals("in") ? next : mode;
    }

    @Override
    protected boolean processConsoleInput() {
      return false;
    }

    @Override
    public Size getSize() {
      return Size.of(80, 24);
    }

    @Override
    public int getDefaultForegroundColor() {
      return -1;
    }

    @Override
    public int getDefaultBackgroundColor() {
      return -1;
    }
  }
}
