package cabinet.engine.facts;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.engine.picture.PictureFact;
import cabinet.engine.text.Suggestions;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what follows the fact in an {@code expect} line. */
final class Operands {
  private static final List<String> ORDERINGS = List.of("<", "<=", ">", ">=");
  private static final List<String> OPERATORS =
      List.of("!=", "<", "<=", ">", ">=", "contains", "in");

  /** Words that are operators in other languages, or in a teacher's head. */
  private static final String FOREIGN =
      "is|isnt|not|eq|ne|lt|le|gt|ge|equals?|has|includes?|matches|like|between|above|below"
          + "|over|under|about|approx|near|within|atleast|atmost|(starts|ends)-?[wW]ith";

  private Operands() {}

  static @Nullable Object jsonOrText(String text) {
    try {
      return JsonReader.read(text);
    } catch (BadInput e) {
      return text;
    }
  }

  static BigDecimal number(String text) {
    if (jsonOrText(text) instanceof BigDecimal number) {
      return number;
    }
    throw new BadInput(needsNumber(text));
  }

  private static String needsNumber(String text) {
    return "expect needs a number, not '" + Suggestions.shortened(text.strip()) + "'";
  }

  /** Returns each item of {@code [1, "two"]} or {@code [won, lost]}, or none for other text. */
  static List<String> choices(String text) {
    if (jsonOrText(text) instanceof List<?> items) {
      return items.stream().map(Json::write).toList();
    } else if (!text.startsWith("[") || !text.endsWith("]")) {
      return List.of();
    }
    String inside = text.substring(1, text.length() - 1);
    return Arrays.stream(inside.split(",", -1)).map(String::strip).toList();
  }

  /** Refuses a value that {@code :hue} or {@code :colour} can never have. */
  static void checkColour(String written, boolean isHue) {
    Object value = jsonOrText(written);
    if (value != null && isHue && !PictureFact.HUES.contains(value.toString())) {
      throw Suggestions.unknown("hue", value.toString(), PictureFact.HUES);
    } else if (value != null && !isHue && !value.toString().matches("#[0-9a-f]{6}")) {
      throw new BadInput(
          ":colour is like #ff8800, and never '"
              + Suggestions.shortened(written)
              + "'. For a plain name, use :hue");
    }
  }

  /** Returns the complaint about a value that is more likely a wrong operator than bare text. */
  static Optional<String> doubt(String wanted) {
    Action words = Action.of(wanted);
    String first = words.name();
    String rest = words.text();
    if (rest.isEmpty() || isJson(wanted)) {
      return Optional.empty();
    } else if (ORDERINGS.contains(first)) {
      return isNumber(rest) || rest.contains(" ")
          ? Optional.empty()
          : Optional.of(needsNumber(rest));
    } else if (first.equals("in") && choices(rest).isEmpty()) {
      return rest.matches("[\\[({].*") || isJson(rest)
          ? Optional.of(
              "in needs a list of one or more values, like: expect outcome in [won, lost]")
          : Optional.empty();
    } else if (isNumber(first) && Action.of(rest).is("within")) {
      String margin = Action.of(rest).text();
      return isNumber(margin) ? Optional.empty() : Optional.of(needsNumber(margin));
    }
    boolean oneValue = isJson(rest) || !rest.contains(" ");
    boolean isSymbol = first.matches("[=!<>~≠≤≥≈^$*?%]{1,3}") && first.matches(".*[=!<>~≠≤≥≈].*");
    boolean isWord =
        first.matches("!?[a-z][a-zA-Z-]*")
            && ((isJson(rest) && rest.matches("[\"\\[].*"))
                || (first.matches(FOREIGN) && isJson(Action.of(rest).name()))
                || (oneValue && Suggestions.nearest(first, List.of("contains")).isPresent()));
    if (OPERATORS.contains(first) || !(isWord || (isSymbol && oneValue))) {
      return Optional.empty();
    }
    return Optional.of(
        Suggestions.unknown("operator", first, OPERATORS).getMessage()
            + " Equality needs no operator, and text that looks like one needs quotes");
  }

  private static boolean isJson(String text) {
    return !text.equals(jsonOrText(text));
  }

  private static boolean isNumber(String text) {
    return jsonOrText(text) instanceof BigDecimal;
  }
}
