package cabinet.web.jdk.java.util;

import java.util.ArrayList;
import java.util.List;

/** Stands in for {@code StringJoiner}. */
public final class TStringJoiner {
  private final List<String> parts = new ArrayList<>();
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private String empty;

  public TStringJoiner(CharSequence delimiter) {
    this(delimiter, "", "");
  }

  public TStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    this.delimiter = delimiter.toString();
    this.prefix = prefix.toString();
    this.suffix = suffix.toString();
    empty = this.prefix + this.suffix;
  }

  public TStringJoiner setEmptyValue(CharSequence text) {
    empty = text.toString();
    return this;
  }

  public TStringJoiner add(CharSequence part) {
    parts.add(String.valueOf(part));
    return this;
  }

  public TStringJoiner merge(TStringJoiner other) {
    return other.parts.isEmpty() ? this : add(String.join(other.delimiter, other.parts));
  }

  public int length() {
    return toString().length();
  }

  @Override
  public String toString() {
    return parts.isEmpty() ? empty : prefix + String.join(delimiter, parts) + suffix;
  }
}
