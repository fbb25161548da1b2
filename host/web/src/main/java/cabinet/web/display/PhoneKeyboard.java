package cabinet.web.display;

import cabinet.api.render.Input;
import java.util.Locale;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLInputElement;

/**
 * A text field that cannot be seen, whose focus brings up a phone's keyboard. Such keyboards, and
 * input methods, send no keys but edit the field, so each edit is turned back into keys.
 */
final class PhoneKeyboard {
  /** The field starts with this, so that there is always something for Backspace to delete. */
  private static final String FILLER = " ".repeat(40);

  private final Consumer<Input> sink;
  private final HTMLInputElement field = (HTMLInputElement) Dom.byId("typing");
  private String text = FILLER;
  private boolean wanted;

  PhoneKeyboard(Consumer<Input> sink) {
    this.sink = sink;
    field.addEventListener("input", event -> edited());
  }

  /** Brings the keyboard up when a prompt opens, and puts it away when that closes. */
  void want(boolean promptIsOpen) {
    if (promptIsOpen && !wanted) {
      open();
    } else if (wanted && !promptIsOpen) {
      field.blur();
    }
    wanted = promptIsOpen;
  }

  void tapped() {
    if (wanted) {
      open();
    }
  }

  void open() {
    text = FILLER;
    field.setValue(FILLER);
    field.focus();
  }

  private void edited() {
    String before = text;
    text = field.getValue();
    int same = 0;
    while (same < Math.min(before.length(), text.length())
        && before.charAt(same) == text.charAt(same)) {
      same++;
    }
    String added = text.substring(same);
    for (int i = before.codePointCount(same, before.length()); i > 0; i--) {
      tap("backspace", "");
    }
    for (int codePoint : added.codePoints().toArray()) {
      String character = new String(Character.toChars(codePoint));
      tap(character.equals(" ") ? "space" : character.toLowerCase(Locale.ROOT), character);
    }
    if (text.isEmpty()) {
      open();
    }
  }

  private void tap(String key, String typed) {
    sink.accept(new Input.KeyDown(key, typed, true));
    sink.accept(new Input.KeyUp(key));
  }
}
