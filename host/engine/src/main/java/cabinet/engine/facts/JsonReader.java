package cabinet.engine.facts;

import cabinet.api.BadInput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON into null, booleans, big decimals, strings, lists and maps. */
public final class JsonReader {
  private static final int DEEPEST = 64;
  private static final int LONGEST_NUMBER = 400;

  private final String text;
  private int at;

  private JsonReader(String text) {
    this.text = text;
  }

  /** Reads what {@link Json#bareOrQuoted} writes. */
  public static String bareOrQuoted(String text) {
    return text.startsWith("\"") ? String.valueOf(read(text)) : text;
  }

  /**
   * Reads one whole value.
   *
   * @throws BadInput if the text is anything else
   */
  public static @Nullable Object read(String text) {
    JsonReader reader = new JsonReader(text);
    Object value = reader.value(0);
    reader.skipSpace();
    if (reader.at < text.length()) {
      throw reader.unexpected();
    }
    return value;
  }

  private @Nullable Object value(int depth) {
    if (depth > DEEPEST) {
      throw new BadInput("JSON may nest " + DEEPEST + " deep at most");
    } else if (take("{")) {
      Map<String, @Nullable Object> map = new LinkedHashMap<>();
      for (boolean first = true; more("}", first); first = false) {
        require("\"");
        String name = restOfString();
        require(":");
        map.put(name, value(depth + 1));
      }
      return map;
    } else if (take("[")) {
      List<@Nullable Object> list = new ArrayList<>();
      while (more("]", list.isEmpty())) {
        list.add(value(depth + 1));
      }
      return list;
    } else if (take("\"")) {
      return restOfString();
    } else if (take("true")) {
      return true;
    } else if (take("false")) {
      return false;
    }
    return take("null") ? null : number();
  }

  private boolean more(String closer, boolean first) {
    if (take(closer)) {
      return false;
    }
    if (!first) {
      require(",");
    }
    return true;
  }

  private BigDecimal number() {
    int start = at;
    while (at < text.length() && "+-.0123456789eE".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    try {
      if (at - start <= LONGEST_NUMBER) {
        BigDecimal number = new BigDecimal(text.substring(start, at));
        if (number.scale() >= -LONGEST_NUMBER && number.scale() <= LONGEST_NUMBER) {
          return number;
        }
      }
      throw new BadInput("a number may have " + LONGEST_NUMBER + " digits at most");
    } catch (NumberFormatException e) {
      throw unexpected();
    }
  }

  private String restOfString() {
    StringBuilder out = new StringBuilder();
    for (char c = next(); c != '"'; c = next()) {
      out.append(c == '\\' ? escaped() : c);
    }
    return out.toString();
  }

  private char escaped() {
    char c = next();
    int simple = "\"\\/bfnrt".indexOf(c);
    if (simple >= 0) {
      return "\"\\/\b\f\n\r\t".charAt(simple);
    }
    int code = 0;
    for (int i = 0; i < 4; i++) {
      int digit = Character.digit(next(), 16);
      if (c != 'u' || digit < 0) {
        throw unexpected();
      }
      code = code * 16 + digit;
    }
    return (char) code;
  }

  private char next() {
    if (at >= text.length()) {
      throw unexpected();
    }
    return text.charAt(at++);
  }

  private void require(String word) {
    if (!take(word)) {
      throw unexpected();
    }
  }

  private boolean take(String word) {
    skipSpace();
    boolean there = text.startsWith(word, at);
    at += there ? word.length() : 0;
    return there;
  }

  private void skipSpace() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
  }

  private BadInput unexpected() {
    return new BadInput("this is not JSON, from character " + (at + 1) + " on");
  }
}
