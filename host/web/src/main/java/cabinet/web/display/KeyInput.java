package cabinet.web.display;

import cabinet.api.render.Input;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Translates a keyboard's events into input. The browser keeps its own short cuts. */
final class KeyInput {
  /** Ctrl with these letters stays the browser's: paste, reload, tabs and the address. */
  private static final String BROWSERS = "vrtnwl";

  private static final Map<String, String> RENAMED =
      Map.of(
          " ",
          "space",
          "Escape",
          "esc",
          "ArrowUp",
          "up",
          "ArrowDown",
          "down",
          "ArrowLeft",
          "left",
          "ArrowRight",
          "right");

  private static final List<String> NAMED =
      List.of(
          "Enter",
          "Tab",
          "Backspace",
          "Delete",
          "Insert",
          "Home",
          "End",
          "PageUp",
          "PageDown",
          "F1",
          "F2",
          "F3",
          "F4");

  private final Consumer<Input> sink;

  /** The name that each key had when it went down, which Shift may have changed since. */
  private final Map<String, String> held = new HashMap<>();

  private KeyInput(Consumer<Input> sink) {
    this.sink = sink;
  }

  static void listen(Consumer<Input> sink) {
    KeyInput keys = new KeyInput(sink);
    Window window = Window.current();
    window.addEventListener("keydown", (KeyboardEvent event) -> keys.down(event));
    window.addEventListener("keyup", (KeyboardEvent event) -> keys.up(event));
    window.addEventListener("blur", event -> keys.held.clear());
    window.addEventListener(
        "paste",
        event -> {
          event.preventDefault();
          sink.accept(new Input.Paste(Dom.pasted(event)));
        });
  }

  private void down(KeyboardEvent event) {
    String name = event.isComposing() ? "" : name(event);
    if (name.isEmpty()) {
      return;
    }
    event.preventDefault();
    String text = isCharacter(event.getKey()) && !isControl(event) ? event.getKey() : "";
    // While Cmd is down, macOS reports no release of another key.
    if (event.isMetaKey()) {
      sink.accept(new Input.KeyDown(name, text, false));
    } else {
      sink.accept(new Input.KeyDown(held.computeIfAbsent(identity(event), it -> name), text, true));
    }
  }

  private void up(KeyboardEvent event) {
    String name = held.remove(identity(event));
    if (name != null) {
      sink.accept(new Input.KeyUp(name));
    }
  }

  private static String identity(KeyboardEvent event) {
    return event.getCode().isEmpty() ? event.getKey() : event.getCode();
  }

  private static boolean isCharacter(String key) {
    return key.codePointCount(0, key.length()) == 1;
  }

  /** Windows reports AltGr as Ctrl with Alt. */
  private static boolean isControl(KeyboardEvent event) {
    return (event.isCtrlKey() && !event.isAltKey()) || event.isMetaKey();
  }

  /** Returns the key's name, or an empty string if it is not for the game. */
  private static String name(KeyboardEvent event) {
    String key = event.getKey();
    String word =
        RENAMED.getOrDefault(key, NAMED.contains(key) ? key.toLowerCase(Locale.ROOT) : "");
    if (!word.isEmpty()) {
      return event.isAltKey() || isControl(event)
          ? ""
          : event.isShiftKey() ? "shift-" + word : word;
    } else if (!isCharacter(key)) {
      return "";
    }
    // On a Greek or Cyrillic layout, name a letter's key by its Latin letter, so that Q still
    // works.
    boolean foreign = key.charAt(0) >= 0x370 && event.getCode().startsWith("Key");
    String name = (foreign ? event.getCode().substring(3) : key).toLowerCase(Locale.ROOT);
    if (isControl(event)) {
      boolean letter = name.charAt(0) >= 'a' && name.charAt(0) <= 'z';
      boolean browsers = BROWSERS.contains(name) || (name.equals("c") && event.isMetaKey());
      return letter && !browsers && !event.isShiftKey() ? "ctrl-" + name : "";
    }
    return name;
  }
}
