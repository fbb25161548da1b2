package cabinet.console.input;

import cabinet.api.render.Input;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Translates characters and escape sequences into key events, including those of the kitty keyboard
 * protocol.
 */
final class KeyDecoder {
  private static final int SHIFT = 1;
  private static final int CTRL = 4;
  private static final int LOCKS = 64 | 128;
  private static final int RELEASE = 3;
  private static final int REPORTS_RELEASES = 2;

  /** The kitty protocol numbers keys that type nothing in this private-use range. */
  private static final int FIRST_SPECIAL = 0xE000;

  private static final int LAST_SPECIAL = 0xF8FF;
  private static final int KEYPAD = 57399;
  private static final String KEYPAD_TEXT = "0123456789./*-+\r=,";
  private static final String[] KEYPAD_MOVES =
      "left right up down pageup pagedown home end insert delete".split(" ", -1);

  private static final String LETTERS = "ABCDHFPQRS";
  private static final String[] BY_LETTER =
      "up down right left home end f1 f2 f3 f4".split(" ", -1);
  private static final String[] BY_NUMBER =
      ",home,insert,delete,end,pageup,pagedown,home,end,,,f1,f2,f3,f4,f5,,f6,f7,f8,f9,f10,,f11,f12"
          .split(",", -1);

  private final Listener listener;

  /** The name that each held key had when it went down. Shift may be up by its release. */
  private final Map<String, String> held = new LinkedHashMap<>();

  private boolean releasesFollow;

  KeyDecoder(Listener listener) {
    this.listener = listener;
  }

  /** Handles a character that was not part of an escape sequence. */
  void typed(int character) {
    String name = name(character);
    if (!name.isEmpty()) {
      listener.input(new Input.KeyDown(name, text(character), false));
    }
  }

  /** Handles an SS3 sequence, which begins with {@code ESC O}. */
  void ss3(String parameters, char last) {
    if (last == 'M' || (last >= 'j' && last <= 'y')) {
      // The keypad in application mode sends its character plus 64.
      typed(last - 64);
    } else if (LETTERS.indexOf(last) >= 0) {
      sequence(SequenceParameters.isNumber(parameters) ? "1;" + parameters : parameters, last);
    }
  }

  /** Handles a CSI sequence, which begins with {@code ESC [}. */
  void sequence(String parameters, char last) {
    if (parameters.equals("[") && last >= 'A' && last <= 'E') {
      listener.input(new Input.KeyDown("f" + (last - 'A' + 1), "", false));
      return;
    }
    if (parameters.startsWith("?") && last == 'u') {
      int flags = new SequenceParameters(parameters.substring(1)).get(0, 0, 0);
      releasesFollow = flags > 0 && (flags & REPORTS_RELEASES) != 0;
      return;
    }
    SequenceParameters numbers = new SequenceParameters(parameters);
    int code = numbers.get(0, 0, 1);
    int modifiers = (numbers.get(1, 0, 1) - 1) & ~LOCKS;
    String key = code + String.valueOf(last);
    if (numbers.get(1, 1, 1) == RELEASE) {
      String name = held.remove(key);
      if (name != null) {
        listener.input(new Input.KeyUp(name));
      }
    } else if (last == 'u') {
      character(key, code, modifiers, numbers);
    } else if (last == 'Z' && parameters.isEmpty()) {
      named(key, "tab", SHIFT);
    } else if (last == '~' && code >= 0 && code < BY_NUMBER.length) {
      named(key, BY_NUMBER[code], modifiers);
    } else if (code == 1 && LETTERS.indexOf(last) >= 0) {
      named(key, BY_LETTER[LETTERS.indexOf(last)], modifiers);
    }
  }

  void releaseAll() {
    for (String name : held.values()) {
      listener.input(new Input.KeyUp(name));
    }
    held.clear();
  }

  private void character(String key, int code, int modifiers, SequenceParameters numbers) {
    int pad = code - KEYPAD;
    int move = pad - KEYPAD_TEXT.length();
    int own = pad >= 0 && move < 0 ? KEYPAD_TEXT.charAt(pad) : code;
    int typed = numbers.get(2, 0, 0);
    if (move >= 0 && move < KEYPAD_MOVES.length) {
      named(key, KEYPAD_MOVES[move], modifiers);
    } else if (own == '\t') {
      named(key, "tab", modifiers);
    } else if ((modifiers & ~SHIFT) == CTRL) {
      // On a non-Latin layout, a Ctrl shortcut uses the letter that the key has on a US layout.
      int letter = own > '~' ? numbers.get(0, 2, 0) : own;
      down(key, letter >= 'a' && letter <= 'z' ? name(letter - 'a' + 1) : "", "");
    } else if (typed > 0) {
      StringBuilder text = new StringBuilder();
      for (int part = 0; numbers.get(2, part, 0) > 0; part++) {
        text.append(text(numbers.get(2, part, 0)));
      }
      // Composed text comes with the key 0, which is never released.
      down(code == 0 ? "" : key, name(latin(typed, numbers)), text.toString());
    } else if ((modifiers & ~SHIFT) == 0 && (own < FIRST_SPECIAL || own > LAST_SPECIAL)) {
      int shown = modifiers == SHIFT ? numbers.get(0, 1, Character.toUpperCase(own)) : own;
      down(key, name(latin(shown, numbers)), text(shown));
    }
  }

  /**
   * Returns the letter that a key has on a US layout if it types a letter of another alphabet, so
   * that shortcuts such as Q work on a Greek or Cyrillic layout, as they do in the window.
   */
  private static int latin(int typed, SequenceParameters numbers) {
    int base = numbers.get(0, 2, 0);
    boolean otherAlphabet =
        base >= 'a'
            && base <= 'z'
            && Character.isLetter(typed)
            && Character.UnicodeScript.of(typed) != Character.UnicodeScript.LATIN;
    return otherAlphabet ? base : typed;
  }

  private void named(String key, String name, int modifiers) {
    if ((modifiers & ~SHIFT) == 0 && !name.isEmpty()) {
      down(key, modifiers == SHIFT ? "shift-" + name : name, "");
    }
  }

  private void down(String key, String name, String text) {
    if (name.isEmpty()) {
      return;
    }
    boolean tracked = releasesFollow && !key.isEmpty();
    String before = tracked ? held.put(key, name) : null;
    if (before != null && !before.equals(name)) {
      listener.input(new Input.KeyUp(before));
    }
    listener.input(new Input.KeyDown(name, text, tracked));
  }

  /** Returns the name of the key that sends a character, which is empty if there is none. */
  private static String name(int character) {
    return switch (character) {
      case '\r', '\n' -> "enter";
      case '\t' -> "tab";
      case '\b', 0x7F -> "backspace";
      case 0x1B -> "esc";
      case ' ' -> "space";
      default ->
          character >= 1 && character <= 26
              ? "ctrl-" + (char) ('a' + character - 1)
              : text(Character.toLowerCase(character));
    };
  }

  private static String text(int character) {
    boolean printable =
        Character.isValidCodePoint(character)
            && !Character.isISOControl(character)
            && Character.getType(character) != Character.SURROGATE;
    return printable ? Character.toString(character) : "";
  }
}
