package cabinet.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A choice made before a run: a flag on the command line and a line in the menu's form. The session
 * reads it from its {@link Context}.
 *
 * <pre>{@code
 * Option.number("rows", 15, 4, 100, "Height of the board").defaultWhen("rules", "modern", "20")
 * }</pre>
 */
public final class Option {
  /** What sort of value an option has. */
  public enum Type {
    /** A whole number in a range. */
    NUMBER,
    /** One of a few words. */
    CHOICE,
    /** {@code true} or {@code false}. */
    FLAG,
    /** Any text. */
    TEXT,
    /** The name of a file. */
    FILE,
    /** A person's name, which is the login name unless it is given. */
    PERSON
  }

  /**
   * A default that holds while an earlier option has a value, as {@link #defaultWhen} declares it.
   *
   * @param option the name of the earlier option
   * @param value the value that it must have
   * @param usual this option's default then
   * @since 1.1
   */
  public record OtherDefault(String option, String value, String usual) {}

  private final String name;
  private final Type type;
  private final String fallback;
  private final String help;
  private int min;
  private int max;
  private List<String> choices = List.of();
  private List<OtherDefault> alternatives = List.of();
  private List<String> implying = List.of();
  private boolean positional;
  private boolean cosmetic;
  private boolean date;
  private boolean correction;

  private Option(String name, Type type, String fallback, String help) {
    this.name = Names.checked("option", name);
    this.type = type;
    this.fallback = fallback;
    this.help = help;
  }

  /** Returns a whole number from {@code min} to {@code max}, which is {@code usual} by default. */
  public static Option number(String name, int usual, int min, int max, String help) {
    if (usual < min || usual > max) {
      throw new IllegalArgumentException("the default of " + name + " is outside its range");
    }
    Option option = new Option(name, Type.NUMBER, Integer.toString(usual), help);
    option.min = min;
    option.max = max;
    return option;
  }

  /** Returns one of some words, of which the first is the default. */
  public static Option choice(String name, List<String> choices, String help) {
    Option option = new Option(name, Type.CHOICE, choices.get(0), help);
    option.choices = List.copyOf(choices);
    return option;
  }

  /** Returns a switch that is off by default. */
  public static Option flag(String name, String help) {
    Option option = new Option(name, Type.FLAG, "false", help);
    option.choices = List.of("false", "true");
    return option;
  }

  /** Returns any text, which is {@code usual} by default. */
  public static Option text(String name, String usual, String help) {
    return new Option(name, Type.TEXT, usual, help);
  }

  /** Returns the name of a file, which is empty by default. */
  public static Option file(String name, String help) {
    return new Option(name, Type.FILE, "", help);
  }

  /** Returns a person's name, which is the login name by default. */
  public static Option person(String name, String help) {
    return new Option(name, Type.PERSON, "", help).cosmetic();
  }

  /**
   * Returns a day such as {@code 2027-03-14}, for {@link Setup#date}. In play and in {@code cabinet
   * run} its default is the person's today, which the recording then holds. In tests and checks it
   * is the first day of 2000.
   *
   * @since 1.1
   */
  public static Option date(String name, String help) {
    Option option = text(name, "2000-01-01", help).cosmetic();
    option.date = true;
    return option;
  }

  /**
   * Returns a flag that is on in every new run, and off in recordings and saved games from before
   * the activity declared it. With it an activity can correct a rule, and still replay what was
   * played under the old one. People are not shown it.
   *
   * @since 1.1
   */
  public static Option correction(String name, String help) {
    Option option = new Option(name, Type.FLAG, "true", help).cosmetic();
    option.choices = List.of("false", "true");
    option.correction = true;
    return option;
  }

  /** Returns a copy whose default is {@code usual} while an earlier option has a value. */
  public Option defaultWhen(String option, String value, String usual) {
    List<OtherDefault> more = new ArrayList<>(alternatives);
    more.add(new OtherDefault(option, value, usual));
    Option copy = copy();
    copy.alternatives = List.copyOf(more);
    return copy;
  }

  /**
   * Returns a copy of a flag that is on by default when any of some other options is given, even at
   * its own default. A recording holds the flag's value, and has it off if it is older than the
   * flag.
   *
   * @since 1.1
   */
  public Option impliedBy(String... options) {
    if (type != Type.FLAG && options.length > 0) {
      throw new IllegalArgumentException("only a flag can be implied, and " + name + " is not one");
    }
    Option copy = copy();
    copy.implying = List.of(options);
    return copy;
  }

  /**
   * Returns the options that {@link #impliedBy} named.
   *
   * @since 1.1
   */
  public List<String> implying() {
    return implying;
  }

  /** Returns a copy that may be given without its flag. An activity can have one of these. */
  public Option positional() {
    Option copy = copy();
    copy.positional = true;
    return copy;
  }

  /** Returns a copy that does not keep records apart, as options otherwise do. */
  public Option cosmetic() {
    Option copy = copy();
    copy.cosmetic = true;
    return copy;
  }

  /** Returns the name, without hyphens in front. */
  public String name() {
    return name;
  }

  /** Returns the sort of value. */
  public Type type() {
    return type;
  }

  /** Returns a few words on what it does. */
  public String help() {
    return help;
  }

  /** Returns the least value of a number. */
  public int min() {
    return min;
  }

  /** Returns the greatest value of a number. */
  public int max() {
    return max;
  }

  /** Returns the values of a choice or a flag, and nothing for other types. */
  public List<String> choices() {
    return choices;
  }

  /**
   * Returns whether its text is a {@linkplain #date day}.
   *
   * @since 1.1
   */
  public boolean isDate() {
    return date;
  }

  /**
   * Returns whether it is a {@linkplain #correction correction}.
   *
   * @since 1.1
   */
  public boolean isCorrection() {
    return correction;
  }

  /** Returns whether it may be given without its flag. */
  public boolean isPositional() {
    return positional;
  }

  /** Returns whether runs that differ only in this option share their records. */
  public boolean isCosmetic() {
    return cosmetic;
  }

  /**
   * Returns the defaults that depend on other options. The first that applies wins.
   *
   * @since 1.1
   */
  public List<OtherDefault> otherDefaults() {
    return alternatives;
  }

  /** Returns the default, given the values of the other options. */
  public String defaultFor(Map<String, String> others) {
    for (OtherDefault alternative : alternatives) {
      if (alternative.value().equals(others.get(alternative.option()))) {
        return alternative.usual();
      }
    }
    return fallback;
  }

  private Option copy() {
    Option copy = new Option(name, type, fallback, help);
    copy.min = min;
    copy.max = max;
    copy.choices = choices;
    copy.alternatives = alternatives;
    copy.implying = implying;
    copy.positional = positional;
    copy.cosmetic = cosmetic;
    copy.date = date;
    copy.correction = correction;
    return copy;
  }
}
