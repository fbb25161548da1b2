package cabinet.api;

import java.util.Locale;

/**
 * The names of keys. A key is one character in lower case ({@code a}, {@code 1}, {@code ?}), or
 * {@code up}, {@code down}, {@code left}, {@code right}, {@code space}, {@code enter}, {@code tab},
 * {@code esc}, {@code backspace}, {@code delete}, {@code insert}, {@code home}, {@code end}, {@code
 * pageup}, {@code pagedown} or {@code f1} to {@code f12}. {@code ctrl-} may stand before a letter,
 * and {@code shift-} before a key with a name.
 */
public final class Keys {
  private static final String WORDS =
      " up down left right space enter tab esc backspace delete insert home end pageup pagedown"
          + " f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 ";

  private Keys() {}

  /**
   * Returns the name of a key in its usual spelling.
   *
   * @throws IllegalArgumentException if there is no such key
   */
  public static String named(String key) {
    String name = key.equals(" ") ? "space" : key.toLowerCase(Locale.ROOT);
    String word = name.startsWith("shift-") ? name.substring("shift-".length()) : name;
    if (name.codePointCount(0, name.length()) == 1
        || (name.startsWith("ctrl-") && name.length() == "ctrl-a".length())
        || (!word.contains(" ") && WORDS.contains(" " + word + " "))) {
      return name;
    }
    throw new IllegalArgumentException(
        "there is no key '" + key + "': use a character, or a name like left, space or enter");
  }
}
