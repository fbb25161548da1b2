package cabinet.engine.run;

import cabinet.api.BadInput;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.engine.text.Suggestions;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks the options that were given, and fills in the rest. */
public final class Options {
  private Options() {}

  /**
   * Returns a value for every option, in the declared order and in its usual spelling.
   *
   * @throws BadInput for an unknown option or a value that it does not take
   */
  public static Map<String, String> resolve(Info info, Map<String, String> given) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Option option : info.options()) {
      String value = given.get(option.name());
      if (value == null && !Collections.disjoint(given.keySet(), option.implying())) {
        value = "true";
      }
      values.put(option.name(), value == null ? option.defaultFor(values) : checked(option, value));
    }
    for (String name : given.keySet()) {
      if (!values.containsKey(name)) {
        throw Suggestions.unknown("option", name, values.keySet());
      }
    }
    return Collections.unmodifiableMap(values);
  }

  /** Returns options with a name wherever a person's is wanted and was not given. */
  public static Map<String, String> withPerson(Info info, Map<String, String> given, String name) {
    Map<String, String> options = new LinkedHashMap<>(given);
    for (Option option : info.options()) {
      if (option.type() == Option.Type.PERSON) {
        options.putIfAbsent(option.name(), name);
      }
    }
    return options;
  }

  /** Returns options with the person's today wherever a date is wanted and was not given. */
  public static Map<String, String> withToday(Info info, Map<String, String> given, Clock clock) {
    Map<String, String> options = new LinkedHashMap<>(given);
    for (Option option : info.options()) {
      if (option.isDate()) {
        options.putIfAbsent(option.name(), clock.day(clock.epochMillis()).toString());
      }
    }
    return options;
  }

  /** Returns a recording's options, with later corrections and implied flags off. */
  public static Map<String, String> asRecorded(Info info, Map<String, String> recorded) {
    Map<String, String> options = new LinkedHashMap<>(recorded);
    for (Option option : info.options()) {
      if (option.isCorrection() || !option.implying().isEmpty()) {
        options.putIfAbsent(option.name(), "false");
      }
    }
    return options;
  }

  /** Returns the options that people choose among. */
  public static List<Option> shown(Info info) {
    return info.options().stream().filter(option -> !option.isCorrection()).toList();
  }

  /** Returns the mode that some values of the options are of: of several, the most particular. */
  public static Optional<Info.Mode> mode(Info info, Map<String, String> values) {
    Info.Mode found = null;
    for (Info.Mode mode : info.modes()) {
      if (values.entrySet().containsAll(mode.options().entrySet())
          && (found == null || mode.options().size() > found.options().size())) {
        found = mode;
      }
    }
    return Optional.ofNullable(found);
  }

  /** Returns the facts that make records under some values of the options, the chief one first. */
  public static List<Info.Measure> measures(Info info, Map<String, String> values) {
    Info.Mode mode = mode(info, values).orElse(null);
    return mode == null || mode.measures().isEmpty() ? info.measures() : mode.measures();
  }

  /** Returns the controls that exist under some values of the options. */
  public static List<Control> controls(Info info, Map<String, String> values) {
    List<Control> controls = new ArrayList<>();
    for (Control control : info.controls()) {
      if (control.appliesTo(values)) {
        controls.add(control);
      }
    }
    return controls;
  }

  /**
   * Returns a value in its usual spelling.
   *
   * @throws BadInput if the option does not take it
   */
  public static String checked(Option option, String value) {
    if (option.type() == Option.Type.NUMBER) {
      return Long.toString(number("--" + option.name(), value, option.min(), option.max()));
    } else if (option.isDate()) {
      try {
        return LocalDate.parse(value.strip()).toString();
      } catch (DateTimeParseException e) {
        throw new BadInput(
            "--"
                + option.name()
                + " needs a day like 2027-03-14, not '"
                + Suggestions.shortened(value)
                + "'");
      }
    }
    for (String choice : option.choices()) {
      if (choice.equalsIgnoreCase(value)) {
        return choice;
      }
    }
    if (option.choices().isEmpty()) {
      return value;
    }
    throw Suggestions.unknown("value for --" + option.name(), value, option.choices());
  }

  /**
   * Returns a whole number in a range.
   *
   * @throws BadInput naming {@code what} needs it, if the text is anything else
   */
  public static long number(String what, String text, long min, long max) {
    Long number;
    try {
      number = Long.valueOf(text.strip());
    } catch (NumberFormatException e) {
      number = null;
    }
    if (number != null && number >= min && number <= max) {
      return number;
    }
    String range = max < Long.MAX_VALUE || min < 0 ? " to " + max : " up";
    throw new BadInput(
        what
            + " needs a whole number from "
            + min
            + range
            + ", not '"
            + Suggestions.shortened(text)
            + "'");
  }
}
