package cabinet.engine.facts;

import cabinet.api.Action;
import cabinet.api.BadInput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@code expect} line of scripts. A text fact that equals all that follows its name satisfies
 * the line before any operator is looked for, since bare text may start with any word.
 */
public final class Expectation {
  private final FactPath path;
  private final String wanted;
  private final Action operation;

  /**
   * Reads what follows the word {@code expect}.
   *
   * @throws BadInput if it is not a fact and a value
   */
  public Expectation(String text) {
    path = FactPath.first(text.strip());
    String rest = text.strip().substring(path.toString().length()).strip();
    if (rest.isEmpty()) {
      throw new BadInput("expect needs a fact and a value, like: expect score 4");
    }
    wanted = path.isPicture(":colour") ? rest.toLowerCase(Locale.ROOT) : rest;
    operation = Action.of(wanted.startsWith("!=") ? "!= " + wanted.substring(2) : wanted);
    if (path.isPicture(":hue") || path.isPicture(":colour")) {
      List<String> values =
          operation.is("in")
              ? Operands.choices(operation.text())
              : List.of(operation.is("!=") ? operation.text() : wanted);
      if (!operation.is("contains") && doubt().isEmpty()) {
        values.forEach(value -> Operands.checkColour(value, path.isPicture(":hue")));
      }
    }
  }

  /**
   * Returns what is wrong with its operator, if it seems to have a wrong one. That is never certain
   * until it is checked, as the fact might be that very text.
   */
  public Optional<String> doubt() {
    return Operands.doubt(wanted);
  }

  /**
   * Checks it.
   *
   * @throws ExpectationFailed if it does not hold
   * @throws BadInput if there is no such fact or no such operator
   */
  public void check(Observed observed) {
    Object actual = path.in(observed);
    // The banner's detail is often a score or a tip, which a test should not have to spell out.
    Object alias =
        path.isPicture(":banner")
            ? observed.scene().banner().map(banner -> (Object) banner.title()).orElse(null)
            : actual;
    String operand = operation.text();
    List<String> choices = operation.is("in") ? Operands.choices(operand) : List.of();
    if (equal(wanted, actual) || equal(wanted, alias)) {
      return;
    } else if (doubt().isPresent()) {
      throw new BadInput(doubt().get());
    } else if (operation.is("!=") && !operand.isEmpty()) {
      require(!equal(operand, actual) && !equal(operand, alias), "not to be " + operand, actual);
    } else if (operation.is("contains") && !operand.isEmpty()) {
      require(contains(actual, operand), "to contain " + operand, actual);
    } else if (!choices.isEmpty()) {
      boolean found = choices.stream().anyMatch(one -> equal(one, actual) || equal(one, alias));
      require(found, "to be one of " + operand, actual);
    } else if (actual instanceof String || !isInRange(decimal(actual))) {
      throw unequal(actual);
    }
  }

  private void require(boolean holds, String claim, @Nullable Object actual) {
    if (!holds) {
      throw new ExpectationFailed(message(claim, actual));
    }
  }

  private String message(String claim, @Nullable Object actual) {
    return "expected " + path + " " + claim + ", but it is " + Difference.shown(actual);
  }

  private ExpectationFailed unequal(@Nullable Object actual) {
    String message = message("to be " + wanted, actual);
    Object value = Operands.jsonOrText(wanted);
    Difference first = Difference.fromScript(path.toString(), value, actual);
    if (first != null && !first.path().equals(path.toString())) {
      message += ". The first difference is at " + first;
    } else if (first != null) {
      message += Difference.column(value, actual);
    }
    return new ExpectationFailed(message, Difference.sideBySide(value, actual));
  }

  private static boolean equal(String written, @Nullable Object actual) {
    return written.equals(actual)
        || Difference.fromScript("", Operands.jsonOrText(written), actual) == null;
  }

  private static boolean contains(@Nullable Object whole, String part) {
    if (whole instanceof String text) {
      return text.contains(Operands.jsonOrText(part) instanceof String plain ? plain : part);
    }
    return whole instanceof List<?> items && items.stream().anyMatch(item -> equal(part, item));
  }

  /** Returns whether it has a form such as {@code < N} or {@code N within D}, which holds. */
  private boolean isInRange(@Nullable BigDecimal number) {
    int within = wanted.indexOf(" within ");
    if (wanted.startsWith("<") || wanted.startsWith(">")) {
      boolean orEqual = wanted.startsWith("=", 1);
      BigDecimal bound = Operands.number(wanted.substring(orEqual ? 2 : 1));
      return number != null
          && (number.compareTo(bound) == (wanted.startsWith("<") ? -1 : 1)
              || (orEqual && number.compareTo(bound) == 0));
    } else if (within > 0 && (number != null || Operands.jsonOrText(wanted) instanceof String)) {
      BigDecimal centre = Operands.number(wanted.substring(0, within));
      BigDecimal margin = Operands.number(wanted.substring(within + " within ".length()));
      return number != null && number.subtract(centre).abs().compareTo(margin) <= 0;
    }
    return false;
  }

  private static @Nullable BigDecimal decimal(@Nullable Object fact) {
    if (fact instanceof Double number) {
      return Double.isFinite(number) ? Json.shortest(number) : null;
    }
    return fact instanceof Long number ? BigDecimal.valueOf(number) : null;
  }
}
