package cabinet.engine.facts;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.engine.text.Suggestions;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The {@code expect} line of scripts. */
public final class Expectation {
  private Expectation() {}

  /**
   * Checks {@code FACT VALUE}, {@code FACT < N}, {@code FACT >= N} and the like, or {@code FACT N
   * within D}.
   *
   * @throws ExpectationFailed if it does not hold
   * @throws BadInput if it has none of those forms
   */
  public static void check(String expectation, FactSheet facts) {
    Action words = Action.of(expectation);
    String wanted = words.text();
    if (wanted.isEmpty()) {
      throw new BadInput("expect needs a fact and a value, like: expect score 4");
    }
    Object actual = facts.at(words.name());
    if (!holds(wanted, actual)) {
      throw new ExpectationFailed(
          "expected " + words.name() + " to be " + wanted + ", but it is " + Json.write(actual));
    }
  }

  private static boolean holds(String wanted, @Nullable Object actual) {
    if (actual instanceof String text) {
      return text.equals(wanted) || same(jsonOrText(wanted), text);
    }
    BigDecimal number = decimal(actual);
    int within = wanted.indexOf(" within ");
    if (wanted.startsWith("<") || wanted.startsWith(">")) {
      boolean orEqual = wanted.startsWith("=", 1);
      BigDecimal bound = number(wanted.substring(orEqual ? 2 : 1));
      return number != null
          && (number.compareTo(bound) == (wanted.startsWith("<") ? -1 : 1)
              || (orEqual && number.compareTo(bound) == 0));
    } else if (within > 0 && (number != null || jsonOrText(wanted) instanceof String)) {
      BigDecimal centre = number(wanted.substring(0, within));
      BigDecimal margin = number(wanted.substring(within + " within ".length()));
      return number != null && number.subtract(centre).abs().compareTo(margin) <= 0;
    }
    return same(jsonOrText(wanted), actual);
  }

  private static boolean same(@Nullable Object wanted, @Nullable Object actual) {
    if (wanted instanceof BigDecimal number) {
      BigDecimal other = decimal(actual);
      return other != null
          && (actual instanceof Double value
              ? number.doubleValue() == value
              : number.compareTo(other) == 0);
    } else if (wanted instanceof List<?> list && actual instanceof List<?> other) {
      return list.size() == other.size()
          && IntStream.range(0, list.size()).allMatch(i -> same(list.get(i), other.get(i)));
    } else if (wanted instanceof Map<?, ?> map && actual instanceof Map<?, ?> other) {
      return map.keySet().equals(other.keySet())
          && map.keySet().stream().allMatch(key -> same(map.get(key), other.get(key)));
    }
    return Objects.equals(wanted, actual);
  }

  private static @Nullable BigDecimal decimal(@Nullable Object fact) {
    if (fact instanceof Double number) {
      return Double.isFinite(number) ? Json.shortest(number) : null;
    }
    return fact instanceof Long number ? BigDecimal.valueOf(number) : null;
  }

  private static BigDecimal number(String text) {
    if (jsonOrText(text) instanceof BigDecimal number) {
      return number;
    }
    throw new BadInput("expect needs a number, not '" + Suggestions.shortened(text.strip()) + "'");
  }

  private static @Nullable Object jsonOrText(String text) {
    try {
      return JsonReader.read(text);
    } catch (BadInput e) {
      return text;
    }
  }
}
