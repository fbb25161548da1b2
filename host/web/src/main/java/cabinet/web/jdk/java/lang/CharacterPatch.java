package cabinet.web.jdk.java.lang;

/** Code points as text. */
public final class CharacterPatch {
  private CharacterPatch() {}

  public static String toString(int codePoint) {
    if (!Character.isValidCodePoint(codePoint)) {
      throw new IllegalArgumentException("not a code point: " + codePoint);
    }
    return new String(Character.toChars(codePoint));
  }
}
