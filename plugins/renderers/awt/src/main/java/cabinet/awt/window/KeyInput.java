package cabinet.awt.window;

import cabinet.api.Keys;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Translates AWT key events into input. Auto-repeat arrives as further presses, with no release
 * between them.
 */
final class KeyInput implements KeyListener {
  private final Surroundings around;

  /** The name that each key had when it went down, which Shift may have changed since. */
  private final Map<Integer, String> held = new HashMap<>();

  private volatile boolean acceptsPaste;
  private boolean pressHasTyped;

  KeyInput(Surroundings around) {
    this.around = around;
  }

  void acceptPaste(boolean accepts) {
    acceptsPaste = accepts;
  }

  /**
   * Forgets the held keys when focus is lost, since their release events will go to another window.
   */
  void forgetHeldKeys() {
    held.clear();
  }

  @Override
  public void keyPressed(KeyEvent event) {
    String text = text(event);
    String name = name(event, text);
    pressHasTyped = !text.isEmpty();
    if (acceptsPaste && isPaste(event)) {
      paste();
    } else if (!name.isEmpty()) {
      held.putIfAbsent(identity(event), name);
      around.send(new Input.KeyDown(held.getOrDefault(identity(event), name), text, true));
    }
  }

  /** Sends the characters from dead keys and input methods, which no key press event carries. */
  @Override
  public void keyTyped(KeyEvent event) {
    String text = text(event);
    if (!pressHasTyped && !text.isEmpty()) {
      around.send(new Input.KeyDown(Keys.named(lowered(text)), text, false));
    }
    pressHasTyped = false;
  }

  @Override
  public void keyReleased(KeyEvent event) {
    String name = held.remove(identity(event));
    if (name != null) {
      around.send(new Input.KeyUp(name));
    }
  }

  private static int identity(KeyEvent event) {
    int code = event.getKeyCode();
    return code != KeyEvent.VK_UNDEFINED ? code : event.getExtendedKeyCode();
  }

  private static boolean isPaste(KeyEvent event) {
    return (event.getKeyCode() == KeyEvent.VK_V && (isControl(event) || event.isMetaDown()))
        || (event.getKeyCode() == KeyEvent.VK_INSERT && event.isShiftDown());
  }

  /** Windows reports AltGr as Ctrl with Alt. */
  private static boolean isControl(KeyEvent event) {
    return event.isControlDown() && !event.isAltDown() && !event.isAltGraphDown();
  }

  private static String text(KeyEvent event) {
    char typed = event.getKeyChar();
    boolean types = typed != KeyEvent.CHAR_UNDEFINED && !Character.isISOControl(typed);
    return types && !isControl(event) && !event.isMetaDown() ? String.valueOf(typed) : "";
  }

  private static String lowered(String character) {
    return String.valueOf(Character.toLowerCase(character.charAt(0)));
  }

  /** Returns the key's name, or an empty string if it has none. */
  private static String name(KeyEvent event, String text) {
    int code = event.getKeyCode();
    String word = word(code);
    if (!word.isEmpty()) {
      boolean systemShortcut = event.isAltDown() || event.isMetaDown();
      return systemShortcut ? "" : event.isShiftDown() ? "shift-" + word : word;
    }
    if (code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z) {
      String letter = String.valueOf((char) ('a' + code - KeyEvent.VK_A));
      if (isControl(event)) {
        return "ctrl-" + letter;
      }
      if (event.isMetaDown() && code == KeyEvent.VK_Z) {
        // These are undo and redo on macOS.
        return event.isShiftDown() ? "ctrl-y" : "ctrl-z";
      }
      // On a Greek or Cyrillic layout, name the key by its Latin letter, so that shortcuts such as
      // Q still work.
      if (!text.isEmpty()
          && Character.isLetter(text.charAt(0))
          && Character.UnicodeScript.of(text.charAt(0)) != Character.UnicodeScript.LATIN) {
        return letter;
      }
    }
    return text.isEmpty() ? "" : lowered(text);
  }

  private static String word(int code) {
    if (code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12) {
      return "f" + (code - KeyEvent.VK_F1 + 1);
    }
    return switch (code) {
      case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> "up";
      case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> "down";
      case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> "left";
      case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> "right";
      case KeyEvent.VK_SPACE -> "space";
      case KeyEvent.VK_ENTER -> "enter";
      case KeyEvent.VK_TAB -> "tab";
      case KeyEvent.VK_ESCAPE -> "esc";
      case KeyEvent.VK_BACK_SPACE -> "backspace";
      case KeyEvent.VK_DELETE -> "delete";
      case KeyEvent.VK_INSERT -> "insert";
      case KeyEvent.VK_HOME -> "home";
      case KeyEvent.VK_END -> "end";
      case KeyEvent.VK_PAGE_UP -> "pageup";
      case KeyEvent.VK_PAGE_DOWN -> "pagedown";
      default -> "";
    };
  }

  private void paste() {
    Toolkit toolkit = Toolkit.getDefaultToolkit();
    try {
      if (toolkit.getSystemClipboard().getData(DataFlavor.stringFlavor) instanceof String text) {
        around.send(new Input.Paste(text));
      }
    } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
      // The clipboard is empty, busy or holds no text, so there is nothing to paste.
    }
  }
}
