package cabinet.web.jdk.java.lang;

import cabinet.web.jdk.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lines, and white space by Java's definition, which is not JavaScript's. */
public final class StringPatch {
  private StringPatch() {}

  @Instance
  public static Stream<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = start;
      while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        end++;
      }
      lines.add(text.substring(start, end));
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    return lines.stream();
  }

  @Instance
  public static boolean isBlank(String text) {
    return stripLeading(text).isEmpty();
  }

  @Instance
  public static String strip(String text) {
    return stripTrailing(stripLeading(text));
  }

  @Instance
  public static String stripLeading(String text) {
    int start = 0;
    while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
      start++;
    }
    return text.substring(start);
  }

  @Instance
  public static String stripTrailing(String text) {
    int end = text.length();
    while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(0, end);
  }

  @Instance
  public static String indent(String text, int spaces) {
    StringBuilder indented = new StringBuilder();
    for (String line : lines(text).toList()) {
      int margin = line.length() - stripLeading(line).length();
      indented.append(" ".repeat(Math.max(0, spaces)));
      indented.append(line.substring(Math.min(margin, Math.max(0, -spaces)))).append('\n');
    }
    return indented.toString();
  }

  @Instance
  public static <R> R transform(String text, Function<? super String, ? extends R> function) {
    return function.apply(text);
  }
}
