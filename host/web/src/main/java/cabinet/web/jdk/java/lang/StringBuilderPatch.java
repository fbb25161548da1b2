package cabinet.web.jdk.java.lang;

import cabinet.web.jdk.Instance;

/** Numbers as {@code Double.toString} writes them. String concatenation comes this way too. */
public final class StringBuilderPatch {
  private StringBuilderPatch() {}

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
