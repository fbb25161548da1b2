package cabinet.engine.facts;

import cabinet.api.BadInput;
import cabinet.api.Cell;
import cabinet.api.Facts;
import cabinet.api.scene.Point;
import cabinet.engine.text.Suggestions;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The facts of one moment, as plain JSON values in an order that is the same in every JVM. */
public final class FactSheet implements Facts {
  private static final String LENGTH = "length";

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  @Override
  public void put(String name, @Nullable Object value) {
    if (values.containsKey(name)) {
      throw new IllegalArgumentException("the fact '" + name + "' is taken; give it another name");
    }
    values.put(name, plain(value));
  }

  public Map<String, @Nullable Object> values() {
    return Collections.unmodifiableMap(values);
  }

  /**
   * Returns the fact at a path such as {@code score}, {@code ball.x} or {@code snake[0]}.
   *
   * @throws BadInput if there is no such fact
   * @throws ExpectationFailed if there is, but the path leads past what it holds now
   */
  public @Nullable Object at(String path) {
    int end = values.containsKey(path) ? path.length() : endOfName(path, 0);
    if (!values.containsKey(path.substring(0, end))) {
      throw Suggestions.unknown("fact", path.substring(0, end), values.keySet());
    }
    return follow(values.get(path.substring(0, end)), path, end);
  }

  /** Returns the fact at a path, as {@link #at} does, or null if there is none. */
  public @Nullable Object find(String path) {
    try {
      return at(path);
    } catch (BadInput | ExpectationFailed e) {
      return null;
    }
  }

  /** Follows the rest of a path, from the value that its first characters name. */
  static @Nullable Object follow(@Nullable Object fact, String path, int from) {
    Object value = fact;
    int end = from;
    while (end < path.length()) {
      int start = end + 1;
      String where = path.substring(0, end);
      boolean indexed = path.charAt(end) == '[';
      end =
          indexed ? path.indexOf(']', start) : endOfName(path, Math.min(start + 1, path.length()));
      if (end <= start || (!indexed && path.charAt(start - 1) != '.')) {
        throw new BadInput("'" + path + "' is not a path like ball.x or snake[0]");
      }
      value = part(value, where, path.substring(start, end));
      end += indexed ? 1 : 0;
    }
    return value;
  }

  private static @Nullable Object part(@Nullable Object whole, String where, String key) {
    if (whole instanceof Map<?, ?> map) {
      if (map.containsKey(key)) {
        return map.get(key);
      } else if (key.equals(LENGTH)) {
        return (long) map.size();
      }
      throw Suggestions.unknown("part of " + where, key, map.keySet());
    } else if (whole instanceof String text && key.equals(LENGTH)) {
      return (long) text.codePointCount(0, text.length());
    } else if (whole instanceof List<?> list && key.equals(LENGTH)) {
      return (long) list.size();
    } else if (whole instanceof List<?> list) {
      try {
        int index = Integer.parseUnsignedInt(key);
        if (index >= 0 && index < list.size()) {
          return list.get(index);
        }
      } catch (NumberFormatException e) {
        throw new BadInput(where + " is a list, so it needs a number, like " + where + "[0]");
      }
    } else if (whole != null) {
      throw new BadInput(where + " is " + Json.write(whole) + ", which has no parts");
    }
    throw new ExpectationFailed(
        "expected " + where + " to have a part " + key + ", but it is " + Json.write(whole));
  }

  static int endOfName(String path, int from) {
    int end = from;
    while (end < path.length() && path.charAt(end) != '.' && path.charAt(end) != '[') {
      end++;
    }
    return end;
  }

  private static @Nullable Object plain(@Nullable Object value) {
    if (value == null || value instanceof Boolean || value instanceof String) {
      return value;
    } else if (value instanceof BigDecimal whole
        && whole.scale() == 0
        && whole.unscaledValue().bitLength() < Long.SIZE) {
      return whole.longValue();
    } else if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
      return ((Number) value).doubleValue();
    } else if (value instanceof Number number) {
      return number.longValue();
    } else if (value instanceof CharSequence || value instanceof Character) {
      return value.toString();
    } else if (value instanceof Enum<?> constant) {
      return constant.name().toLowerCase(Locale.ROOT);
    } else if (value instanceof Cell cell) {
      return List.of((long) cell.row(), (long) cell.col());
    } else if (value instanceof Point point) {
      return plain(Map.of("x", point.x(), "y", point.y()));
    } else if (value instanceof Map<?, ?> map) {
      boolean ordered = map instanceof LinkedHashMap || map instanceof SortedMap;
      Map<String, @Nullable Object> plain = ordered ? new LinkedHashMap<>() : new TreeMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        Object key = entry.getKey();
        plain.put(String.valueOf(key instanceof Enum ? plain(key) : key), plain(entry.getValue()));
      }
      return plain;
    }
    return plainList(value);
  }

  private static List<@Nullable Object> plainList(Object value) {
    List<@Nullable Object> list = new ArrayList<>();
    if (value instanceof Collection<?> items) {
      for (Object item : items) {
        list.add(plain(item));
      }
      if (items instanceof Set && !(items instanceof LinkedHashSet || items instanceof SortedSet)) {
        list.sort(Comparator.comparing(Json::write));
      }
    } else if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        list.add(plain(Array.get(value, i)));
      }
    } else {
      throw new IllegalArgumentException(
          "a fact cannot be a "
              + value.getClass().getName()
              + "; use numbers, text, Cell, Point, lists or maps");
    }
    return list;
  }
}
