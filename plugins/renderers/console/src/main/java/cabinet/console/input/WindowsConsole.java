package cabinet.console.input;

import cabinet.api.render.Input;
import java.util.ArrayList;
import java.util.List;

/**
 * Corrects the input that JLine makes of a Windows console's events, where it differs from an
 * xterm's. The mouse codes are different, a paste has no markers, and no key is ever released.
 */
final class WindowsConsole implements Listener {
  /** Characters that come closer together than this may be a paste. Nobody types that fast. */
  static final int BURST_MILLIS = 8;

  /** Fewer may be keys that were struck together. */
  private static final int SHORTEST_PASTE = 4;

  private static final int NO_BUTTON = 3;
  private static final int MOTION = 32;

  private final Listener listener;
  private final List<Input.KeyDown> burst = new ArrayList<>();
  private int buttonsDown;

  WindowsConsole(Listener listener) {
    this.listener = listener;
  }

  /**
   * Returns the xterm code for a mouse report. JLine 4.6 swaps the right and middle buttons, and
   * never sets the motion bit: a drag repeats the press, and a hover is a press of button 3.
   */
  int mouseCode(int code, boolean released) {
    if (code == NO_BUTTON) {
      buttonsDown = 0;
      return NO_BUTTON + MOTION;
    } else if (code < 0 || code > NO_BUTTON) {
      return code;
    }
    int button = code == 0 ? 0 : 3 - code;
    boolean moved = !released && (buttonsDown & 1 << button) != 0;
    buttonsDown = released ? buttonsDown & ~(1 << button) : buttonsDown | 1 << button;
    return moved ? button + MOTION : button;
  }

  /** Returns whether characters are held back, until it is known whether more follow at once. */
  boolean isInBurst() {
    return !burst.isEmpty();
  }

  /** Passes on the characters that were held back, as a paste or as keys. */
  void endBurst() {
    StringBuilder text = new StringBuilder();
    boolean oneKeyRepeating = true;
    for (Input.KeyDown key : burst) {
      text.append(text(key));
      oneKeyRepeating &= key.key().equals(burst.get(0).key());
    }
    if (burst.size() >= SHORTEST_PASTE && !oneKeyRepeating) {
      listener.input(new Input.Paste(text.toString()));
    } else {
      burst.forEach(listener::input);
    }
    burst.clear();
  }

  @Override
  public void input(Input input) {
    if (input instanceof Input.KeyDown down && !text(down).isEmpty()) {
      if (burst.size() < Decoder.LONGEST_PASTE) {
        burst.add(down);
      }
    } else {
      endBurst();
      listener.input(input);
    }
  }

  @Override
  public void mouse(Input.Gesture gesture, int col, int row) {
    endBurst();
    listener.mouse(gesture, col, row);
  }

  private static String text(Input.KeyDown key) {
    return switch (key.key()) {
      case "enter" -> "\n";
      case "tab" -> "\t";
      default -> key.text();
    };
  }
}
