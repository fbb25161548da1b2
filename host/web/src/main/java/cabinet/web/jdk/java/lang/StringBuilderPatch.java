package cabinet.web.jdk.java.lang;

import cabinet.web.jdk.Instance;

/** Numbers as {@code Double.toString} writes them. String concatenation comes this way too. */
public final class StringBuilderPatch {
  private StringBuilderPatch() {}

  /** Keeps the two halves of a supplementary character in their order. */
  @Instance
  public static StringBuilder reverse(StringBuilder text) {
    int[] characters = text.toString().codePoints().toArray();
    text.setLength(0);
    for (int i = characters.length - 1; i >= 0; i--) {
      text.appendCodePoint(characters[i]);
    }
    return text;
  }

  @Instance
  public static StringBuilder append(StringBuilder text, double value) {
    return text.append(Decimals.text(value));
  }

  @Instance
  public static StringBuilder append(StringBuilder text, float value) {
    return text.append(Decimals.text(value));
  }

  @Instance
  public static StringBuilder insert(StringBuilder text, int at, double value) {
    return text.insert(at, Decimals.text(value));
  }

  @Instance
  public static StringBuilder insert(StringBuilder text, int at, float value) {
    return text.insert(at, Decimals.text(value));
  }
}
