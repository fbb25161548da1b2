package cabinet.web.jdk.java.util.regex;

import cabinet.web.jdk.Instance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What regular expressions have gained since Java 7. */
public final class PatternPatch {
  private static final String HORIZONTAL = " \\t\\xA0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000";
  private static final String VERTICAL = "\\n-\\r\\x85\u2028\u2029";

  private PatternPatch() {}

  public static Pattern compile(String regex, int flags) {
    return compileOriginal((flags & Pattern.LITERAL) == 0 ? spelledOut(regex) : regex, flags);
  }

  /** Replaces {@code \h}, {@code \H}, {@code \v}, {@code \V} and {@code \R} with what they mean. */
  private static String spelledOut(String regex) {
    StringBuilder out = new StringBuilder();
    int openClasses = 0;
    for (int at = 0; at < regex.length(); ) {
      char c = regex.charAt(at);
      int end = Math.min(regex.length(), at + (c == '\\' ? 2 : 1));
      if (regex.startsWith("\\Q", at)) {
        int close = regex.indexOf("\\E", at);
        end = close < 0 ? regex.length() : close + 2;
      }
      openClasses += c == '[' ? 1 : c == ']' && openClasses > 0 ? -1 : 0;
      String part = regex.substring(at, end);
      out.append(
          switch (part) {
            case "\\h" -> openClasses > 0 ? HORIZONTAL : "[" + HORIZONTAL + "]";
            case "\\v" -> openClasses > 0 ? VERTICAL : "[" + VERTICAL + "]";
            case "\\H" -> "[^" + HORIZONTAL + "]";
            case "\\V" -> "[^" + VERTICAL + "]";
            case "\\R" -> "(?:\\r\\n|[" + VERTICAL + "])";
            default -> part;
          });
      at = end;
    }
    return out.toString();
  }

  /** An empty match at the very start makes no empty first part. */
  @Instance
  public static String[] split(Pattern pattern, CharSequence text, int limit) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    Matcher matcher = pattern.matcher(text);
    while ((limit <= 0 || parts.size() < limit - 1) && matcher.find()) {
      if (matcher.end() > 0) {
        parts.add(text.subSequence(start, matcher.start()).toString());
        start = matcher.end();
      }
    }
    parts.add(text.subSequence(start, text.length()).toString());
    while (limit == 0 && start > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) {
      parts.remove(parts.size() - 1);
    }
    return parts.toArray(new String[0]);
  }

  private static native Pattern compileOriginal(String regex, int flags);

  @Instance
  public static Predicate<String> asPredicate(Pattern pattern) {
    return text -> pattern.matcher(text).find();
  }

  @Instance
  public static Predicate<String> asMatchPredicate(Pattern pattern) {
    return text -> pattern.matcher(text).matches();
  }

  @Instance
  public static Stream<String> splitAsStream(Pattern pattern, CharSequence text) {
    return Arrays.stream(pattern.split(text, 0));
  }
}
