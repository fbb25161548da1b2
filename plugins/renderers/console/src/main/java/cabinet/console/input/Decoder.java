package cabinet.console.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.render.Input;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A state machine that splits input into characters and escape sequences. It takes one byte at a
 * time, so the result does not depend on how reads were batched. An unknown sequence is discarded
 * whole.
 */
public final class Decoder {
  private static final int ESC = 0x1B;
  private static final int BELL = 7;
  private static final int CTRL_C = 3;
  private static final int LONGEST_SEQUENCE = 256;
  static final int LONGEST_PASTE = 1 << 20;
  private static final String PASTE_END = "\033[201~";

  private enum State {
    TEXT,
    ESCAPE,
    /** After {@code ESC [}. */
    CSI,
    /** After {@code ESC O}. */
    SS3,
    /** In the last bytes of a sequence that means nothing here. */
    UNKNOWN,
    /** In a reply that runs to a bell or {@code ESC \}. */
    STRING,
    /** In the three bytes of an old-style mouse report. */
    MOUSE,
    PASTE
  }

  private final Listener listener;
  private final KeyDecoder keyboard;
  private final @Nullable WindowsConsole windows;
  private final StringBuilder sequence = new StringBuilder();
  private final ByteArrayOutputStream pasted = new ByteArrayOutputStream();
  private State state = State.TEXT;
  private int previous;
  private int character;
  private int bytesMissing;
  private boolean withAlt;
  private int pasteEndMatched;

  /**
   * Creates a decoder that reports to a listener.
   *
   * @param windowsConsole whether the bytes are JLine's rendering of a Windows console's events
   */
  public Decoder(Listener listener, boolean windowsConsole) {
    windows = windowsConsole ? new WindowsConsole(listener) : null;
    this.listener = windows != null ? windows : listener;
    keyboard = new KeyDecoder(this.listener);
  }

  /** Takes the next byte, from 0 to 255. */
  public void accept(int next) {
    if (state == State.TEXT) {
      text(next);
    } else if (state == State.PASTE) {
      paste(next);
    } else if (state == State.ESCAPE) {
      escape(next);
    } else if (state == State.STRING && next != ESC && next != CTRL_C) {
      state = next == BELL ? State.TEXT : state;
    } else if (state == State.MOUSE && next != ESC) {
      oldMouse(next);
    } else if (next < ' ') {
      state = State.TEXT;
      text(next);
    } else {
      parameter(next);
    }
    previous = next;
  }

  /**
   * Returns how many milliseconds to wait for another byte before calling {@link #timeOut}, or zero
   * if no sequence is in progress. Only this timeout distinguishes the Esc key from the start of a
   * sequence.
   */
  public int timeoutMillis() {
    if (state == State.TEXT && windows != null && windows.isInBurst()) {
      return WindowsConsole.BURST_MILLIS;
    }
    return state == State.TEXT ? 0 : state == State.ESCAPE ? 50 : 1000;
  }

  /**
   * Ends the sequence in progress after a timeout. A lone ESC becomes the Esc key, and a partial
   * paste is delivered.
   */
  public void timeOut() {
    State unfinished = state;
    state = State.TEXT;
    if (unfinished == State.ESCAPE) {
      keyboard.typed(ESC);
    } else if (unfinished == State.PASTE) {
      endPaste();
    }
    if (windows != null) {
      windows.endBurst();
    }
  }

  /** Reports every held key as released, for when the real release will go to another program. */
  public void releaseKeys() {
    keyboard.releaseAll();
  }

  private void text(int next) {
    if (next >= 0x80 && next < 0xC0) {
      character = character << 6 | (next & 0x3F);
      if (bytesMissing > 0 && --bytesMissing == 0 && character >= 0xA0 && !withAlt) {
        keyboard.typed(character);
      }
      return;
    }
    withAlt = false;
    bytesMissing = next >= 0xF0 ? 3 : next >= 0xE0 ? 2 : next >= 0xC0 ? 1 : 0;
    if (bytesMissing > 0) {
      character = next & (0x3F >> bytesMissing);
    } else if (next == ESC) {
      state = State.ESCAPE;
    } else if (next != '\n' || previous != '\r') {
      keyboard.typed(next);
    }
  }

  private void escape(int next) {
    sequence.setLength(0);
    state = State.TEXT;
    if (next == '[') {
      state = State.CSI;
    } else if (next == 'O') {
      state = State.SS3;
    } else if ("]PX^_".indexOf(next) >= 0) {
      state = State.STRING;
    } else if (next < ' ') {
      keyboard.typed(ESC);
      text(next);
    } else if (next < '0') {
      state = State.UNKNOWN;
    } else if (next >= 0x80) {
      text(next);
      withAlt = true;
    }
  }

  private void parameter(int next) {
    boolean first = sequence.length() == 0;
    if (state == State.CSI && first && next == 'M') {
      state = State.MOUSE;
    } else if (state == State.CSI && first && next == '[') {
      // The Linux console's F1 to F5.
      sequence.append('[');
    } else if (state == State.UNKNOWN) {
      state = next >= '0' ? State.TEXT : state;
    } else if (next >= '@' || (next == '$' && SequenceParameters.isNumber(sequence))) {
      // rxvt ends a shifted key with $, which is otherwise never the end.
      boolean csi = state == State.CSI;
      state = State.TEXT;
      if (sequence.length() < LONGEST_SEQUENCE) {
        finish(csi, sequence.toString(), (char) next);
      }
    } else if (sequence.length() < LONGEST_SEQUENCE) {
      sequence.append((char) next);
    }
  }

  private void finish(boolean csi, String parameters, char last) {
    if (!csi) {
      keyboard.ss3(parameters, last);
    } else if (parameters.equals("200") && last == '~') {
      state = State.PASTE;
      pasteEndMatched = 0;
    } else if (parameters.isEmpty() && last == 'O') {
      keyboard.releaseAll();
      listener.input(Input.Notice.AWAY);
    } else if (parameters.startsWith("<") && (last == 'M' || last == 'm')) {
      SequenceParameters report = new SequenceParameters(parameters.substring(1));
      mouse(report.get(0, 0, -1), report.get(1, 0, 0), report.get(2, 0, 0), last == 'm');
    } else if (windows == null || !parameters.startsWith("?")) {
      // Windows Terminal can say that it reports releases, but none gets through its console.
      keyboard.sequence(parameters, last);
    }
  }

  private void oldMouse(int next) {
    sequence.append((char) next);
    if (sequence.length() == 3) {
      state = State.TEXT;
      int code = sequence.charAt(0) - ' ';
      boolean released = (code & 0x63) == 3;
      mouse(released ? 0 : code, sequence.charAt(1) - ' ', sequence.charAt(2) - ' ', released);
    }
  }

  private void mouse(int code, int col, int row, boolean released) {
    int withoutShiftAltAndCtrl =
        (windows != null ? windows.mouseCode(code, released) : code) & ~0x1C;
    Input.Gesture gesture =
        switch (withoutShiftAltAndCtrl) {
          case 0 -> released ? Input.Gesture.RELEASE : Input.Gesture.PRESS;
          case 2 -> released ? null : Input.Gesture.SECOND_PRESS;
          case 32 -> Input.Gesture.DRAG;
          case 33, 34, 35 -> Input.Gesture.MOVE;
          case 64 -> released ? null : Input.Gesture.WHEEL_UP;
          case 65 -> released ? null : Input.Gesture.WHEEL_DOWN;
          default -> null;
        };
    if (gesture != null && col > 0 && row > 0) {
      listener.mouse(gesture, col - 1, row - 1);
    }
  }

  private void paste(int next) {
    if (next != PASTE_END.charAt(pasteEndMatched)) {
      for (int i = 0; i < pasteEndMatched; i++) {
        keep(PASTE_END.charAt(i));
      }
      pasteEndMatched = 0;
    }
    if (next != PASTE_END.charAt(pasteEndMatched)) {
      keep(next);
    } else if (++pasteEndMatched == PASTE_END.length()) {
      state = State.TEXT;
      endPaste();
    }
  }

  private void keep(int next) {
    if (pasted.size() < LONGEST_PASTE) {
      pasted.write(next);
    }
  }

  private void endPaste() {
    String text = pasted.toString(UTF_8).replace("\r\n", "\n").replace('\r', '\n');
    pasted.reset();
    listener.input(new Input.Paste(text));
  }
}
