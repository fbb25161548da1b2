package cabinet.web.display;

import cabinet.api.render.Input;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** An activity's controls as buttons, on a device that is played by touch. Each presses a key. */
final class TouchPad {
  private static final Map<String, String> ARROWS =
      Map.of("up", "↑", "down", "↓", "left", "←", "right", "→");

  /** With more buttons than this they stand in one line, which scrolls. */
  private static final int MOST_IN_VIEW = 12;

  private final Consumer<Input> sink;
  private final PhoneKeyboard keyboard;
  private final HTMLElement arrows = Dom.byId("arrows");
  private final HTMLElement actions = Dom.byId("actions");
  private boolean byTouch = Dom.matches("(pointer: coarse)");

  /** The label of each key that has a button. */
  private Map<String, String> shown = Map.of();

  TouchPad(Consumer<Input> sink, PhoneKeyboard keyboard) {
    this.sink = sink;
    this.keyboard = keyboard;
  }

  /** Notes that the screen has been touched, which a laptop's may be too. */
  void touched() {
    byTouch = true;
  }

  boolean isInUse() {
    return byTouch;
  }

  void show(Map<String, String> buttons) {
    Map<String, String> labels = byTouch ? buttons : Map.of();
    if (labels.equals(shown)) {
      return;
    }
    shown = labels;
    actions.setClassName(labels.size() > MOST_IN_VIEW ? "many" : "");
    arrows.clear();
    actions.clear();
    labels.forEach(
        (key, label) ->
            (ARROWS.containsKey(key) ? arrows : actions).appendChild(button(key, label)));
  }

  private HTMLElement button(String key, String label) {
    HTMLElement button = HTMLDocument.current().createElement("button");
    button.setAttribute("data-key", key);
    button.setAttribute("aria-label", label);
    button.setTextContent(ARROWS.getOrDefault(key, label));
    button.addEventListener("contextmenu", event -> event.preventDefault());
    if (key.isEmpty()) {
      button.addEventListener("click", event -> keyboard.open());
      return button;
    } else if (shown.size() > MOST_IN_VIEW && !ARROWS.containsKey(key)) {
      // A finger that comes down here may be about to scroll.
      button.addEventListener(
          "click",
          event -> {
            sink.accept(new Input.KeyDown(key, "", true));
            sink.accept(new Input.KeyUp(key));
          });
      return button;
    }
    button.addEventListener(
        "pointerdown",
        (Dom.PointerEvent event) -> {
          event.preventDefault();
          Dom.capturePointer(button, event.getPointerId());
          button.setClassName("down");
          sink.accept(new Input.KeyDown(key, "", true));
        });
    for (String type : List.of("pointerup", "pointercancel")) {
      button.addEventListener(
          type,
          event -> {
            button.setClassName("");
            sink.accept(new Input.KeyUp(key));
          });
    }
    return button;
  }
}
