package cabinet.web.jdk.java.util.regex;

import cabinet.web.jdk.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** The methods of Java 9. */
public final class MatcherPatch {
  private MatcherPatch() {}

  @Instance
  public static Stream<MatchResult> results(Matcher matcher) {
    List<MatchResult> results = new ArrayList<>();
    while (matcher.find()) {
      results.add(matcher.toMatchResult());
    }
    return results.stream();
  }

  @Instance
  public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
    StringBuilder text = new StringBuilder();
    matcher.reset();
    while (matcher.find()) {
      appendReplacement(matcher, text, replacer.apply(matcher));
    }
    return appendTail(matcher, text).toString();
  }

  @Instance
  @SuppressWarnings("JdkObsolete") // TeaVM's matcher appends to nothing else.
  public static Matcher appendReplacement(Matcher matcher, StringBuilder text, String replacement) {
    StringBuffer part = new StringBuffer();
    matcher.appendReplacement(part, replacement);
    text.append(part.toString());
    return matcher;
  }

  @Instance
  @SuppressWarnings("JdkObsolete") // TeaVM's matcher appends to nothing else.
  public static StringBuilder appendTail(Matcher matcher, StringBuilder text) {
    return text.append(matcher.appendTail(new StringBuffer()).toString());
  }
}
