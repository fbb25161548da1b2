package cabinet.system.plugins;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The order of versions, which may be any text: 1.10 is above 1.9, 1.0 is the same as 1, and
 * 1.0-beta is below both.
 */
final class Versions {
  private Versions() {}

  static int compare(String one, String other) {
    List<String> these = parts(one);
    List<String> those = parts(other);
    for (int i = 0; i < Math.max(these.size(), those.size()); i++) {
      int order =
          compareParts(
              i < these.size() ? these.get(i) : "0", i < those.size() ? those.get(i) : "0");
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }

  private static int compareParts(String one, String other) {
    if (isNumber(one) && isNumber(other)) {
      return new BigInteger(one).compareTo(new BigInteger(other));
    }
    int numbersLast = Boolean.compare(isNumber(one), isNumber(other));
    return numbersLast != 0 ? numbersLast : one.compareToIgnoreCase(other);
  }

  private static boolean isNumber(String part) {
    return part.charAt(0) <= '9';
  }

  /** Returns the runs of digits and of letters, without the "v" of "v2". */
  private static List<String> parts(String version) {
    List<String> parts = new ArrayList<>();
    Matcher part = Pattern.compile("[0-9]+|\\p{L}+").matcher(version.replaceFirst("^[vV]", ""));
    while (part.find()) {
      parts.add(part.group());
    }
    return parts;
  }
}
