package cabinet.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What an activity declares, once. The host derives the flags, the help, the menu's form, the keys
 * and the records from it. Each method that takes a value returns a changed copy.
 *
 * <pre>{@code
 * Info.titled("Snake")
 *     .summary("Eat, grow, and keep out of your own way.")
 *     .option(Option.number("rows", 8, 4, 100, "Height of the board"))
 *     .control(Control.of("left", "Turn", "left"))
 *     .highest("score");
 * }</pre>
 */
public final class Info {
  /**
   * A fact that makes a record.
   *
   * @param fact the name of a fact that is a number, or a path such as {@code scores[0]}
   * @param highestWins whether more is better
   */
  public record Measure(String fact, boolean highestWins) {}

  /**
   * A named way to play: some values of the options. The menu offers the modes and remembers the
   * last, and each has its own top ten. The options' own defaults still hold on the command line.
   *
   * <pre>{@code
   * info.mode(Info.Mode.of("Sprint", "Forty lines, fast.").with("goal", "sprint").lowest("time"))
   * }</pre>
   *
   * @since 1.1
   */
  public static final class Mode {
    private final String name;
    private final String summary;
    private Map<String, String> options = Map.of();
    private List<Measure> measures = List.of();
    private String help = "";
    private boolean daily;

    private Mode(String name, String summary) {
      this.name = name;
      this.summary = summary;
    }

    /** Returns a mode with a name and one sentence for the menu. */
    public static Mode of(String name, String summary) {
      return new Mode(name, summary);
    }

    /** Returns a copy that gives an option a value. */
    public Mode with(String option, String value) {
      Mode copy = copy();
      Map<String, String> more = new LinkedHashMap<>(options);
      more.put(option, value);
      copy.options = Collections.unmodifiableMap(more);
      return copy;
    }

    /** Returns a copy whose records are of a fact's highest value, and not of the activity's. */
    public Mode highest(String fact) {
      return measure(new Measure(fact, true));
    }

    /** Returns a copy whose records are of a fact's lowest value, and not of the activity's. */
    public Mode lowest(String fact) {
      return measure(new Measure(fact, false));
    }

    /** Returns a copy with rules of its own, which the help shows after the activity's. */
    public Mode help(String help) {
      Mode copy = copy();
      copy.help = help;
      return copy;
    }

    /** Returns its own rules, which may be empty. */
    public String help() {
      return help;
    }

    /** Returns a copy that the menu's daily challenge plays, in place of the first mode. */
    public Mode daily() {
      Mode copy = copy();
      copy.daily = true;
      return copy;
    }

    /** Returns the name that people see. */
    public String name() {
      return name;
    }

    /** Returns the sentence for the menu. */
    public String summary() {
      return summary;
    }

    /** Returns the values that it gives to options. */
    public Map<String, String> options() {
      return options;
    }

    /** Returns its own measures, which are none if it has the activity's. */
    public List<Measure> measures() {
      return measures;
    }

    /** Returns whether it is the one for the daily challenge. */
    public boolean isDaily() {
      return daily;
    }

    private Mode measure(Measure measure) {
      Mode copy = copy();
      copy.measures = Info.with(measures, measure);
      return copy;
    }

    private Mode copy() {
      Mode copy = new Mode(name, summary);
      copy.options = options;
      copy.measures = measures;
      copy.help = help;
      copy.daily = daily;
      return copy;
    }
  }

  private final String title;
  private String id;
  private String summary = "";
  private String version = "";
  private int rulesVersion = 1;
  private List<Option> options = List.of();
  private List<Control> controls = List.of();
  private List<Measure> measures = List.of();
  private List<Mode> modes = List.of();
  private String help = "";
  private boolean waitsForFirstMove;
  private boolean staysOpen;
  private boolean editor;

  private Info(String title, String id) {
    this.title = title;
    this.id = id;
  }

  /** Starts with the title, which is all that is required. */
  public static Info titled(String title) {
    return new Info(title, Names.idFor(title));
  }

  /** Returns the name that people see. */
  public String title() {
    return title;
  }

  /** Sets the name on the command line. It is the title in lower case, with hyphens, if not set. */
  public Info id(String id) {
    if (id.isEmpty() || id.startsWith("-") || !Names.isWord(id)) {
      throw new IllegalArgumentException("the id '" + id + "' must be letters, digits, - or _");
    }
    Info copy = copy();
    copy.id = id;
    return copy;
  }

  /** Returns the name on the command line. */
  public String id() {
    return id;
  }

  /** Sets one sentence for the menu and the help. */
  public Info summary(String summary) {
    Info copy = copy();
    copy.summary = summary;
    return copy;
  }

  /** Returns the sentence for the menu and the help. */
  public String summary() {
    return summary;
  }

  /**
   * Sets the version, such as {@code 1.2}, in place of the jar's. The higher of two copies wins.
   */
  public Info version(String version) {
    Info copy = copy();
    copy.version = version;
    return copy;
  }

  /** Returns the version, which is empty if not set. */
  public String version() {
    return version;
  }

  /** Sets the version of the rules. Raise it when old recordings would come out differently. */
  public Info rulesVersion(int rulesVersion) {
    Info copy = copy();
    copy.rulesVersion = rulesVersion;
    return copy;
  }

  /** Returns the version of the rules, which is 1 if not set. */
  public int rulesVersion() {
    return rulesVersion;
  }

  /** Adds an option. One whose default depends on another comes after that one. */
  public Info option(Option option) {
    for (Option other : options) {
      if (other.name().equals(option.name()) || (other.isPositional() && option.isPositional())) {
        throw new IllegalArgumentException(
            "the options " + other.name() + " and " + option.name() + " share a name or position");
      }
    }
    Info copy = copy();
    copy.options = with(options, option);
    return copy;
  }

  /** Returns the options, in order. */
  public List<Option> options() {
    return options;
  }

  /** Adds a control. Every action that the session takes needs one, except {@code enter}. */
  public Info control(Control control) {
    Info copy = copy();
    copy.controls = with(controls, control);
    return copy;
  }

  /** Returns the controls, in order. */
  public List<Control> controls() {
    return controls;
  }

  /** Keeps a record of the highest value of a fact at the end of a run. */
  public Info highest(String fact) {
    return measure(new Measure(fact, true));
  }

  /**
   * Keeps a record of the lowest value of a fact at the end of a run that was not lost. The host's
   * fact {@code time}, and one whose name ends in {@code millis} or {@code seconds}, is shown as a
   * time.
   */
  public Info lowest(String fact) {
    return measure(new Measure(fact, false));
  }

  /** Returns the facts that make records. */
  public List<Measure> measures() {
    return measures;
  }

  /**
   * Adds a named way to play. The options that it names must have been added.
   *
   * @since 1.1
   */
  public Info mode(Mode mode) {
    Map<String, String> unknown = new LinkedHashMap<>(mode.options());
    for (Option option : options) {
      String value = unknown.remove(option.name());
      if (value != null && !option.choices().isEmpty() && !option.choices().contains(value)) {
        throw new IllegalArgumentException(
            "the mode " + mode.name() + " gives " + option.name() + " the unknown value " + value);
      }
    }
    if (!unknown.isEmpty()) {
      throw new IllegalArgumentException(
          "the mode " + mode.name() + " needs the options " + unknown.keySet() + " before it");
    }
    Info copy = copy();
    copy.modes = with(modes, mode);
    return copy;
  }

  /**
   * Returns the named ways to play, in order.
   *
   * @since 1.1
   */
  public List<Mode> modes() {
    return modes;
  }

  /**
   * Sets the rules and the scoring, in a few sentences, for the help. A line break starts a new
   * line.
   *
   * @since 1.1
   */
  public Info help(String help) {
    Info copy = copy();
    copy.help = help;
    return copy;
  }

  /**
   * Returns the rules and the scoring, which may be empty.
   *
   * @since 1.1
   */
  public String help() {
    return help;
  }

  /** Holds the clock, in live play, until the player's first action. */
  public Info waitingForFirstMove() {
    Info copy = copy();
    copy.waitsForFirstMove = true;
    return copy;
  }

  /** Returns whether the live clock waits for the first action. */
  public boolean waitsForFirstMove() {
    return waitsForFirstMove;
  }

  /** Makes it a tool that still takes actions after it has an outcome. */
  public Info stayingOpen() {
    Info copy = copy();
    copy.staysOpen = true;
    return copy;
  }

  /** Returns whether actions still arrive after {@link Context#finish}. */
  public boolean staysOpen() {
    return staysOpen;
  }

  /** Makes it an editor: its runs are a person's work, which starting anew never gives up. */
  public Info editing() {
    Info copy = copy();
    copy.editor = true;
    return copy;
  }

  /** Returns whether its runs are a person's work. */
  public boolean isEditor() {
    return editor;
  }

  private Info measure(Measure measure) {
    Info copy = copy();
    copy.measures = with(measures, measure);
    return copy;
  }

  private Info copy() {
    Info copy = new Info(title, id);
    copy.summary = summary;
    copy.version = version;
    copy.rulesVersion = rulesVersion;
    copy.options = options;
    copy.controls = controls;
    copy.measures = measures;
    copy.modes = modes;
    copy.help = help;
    copy.waitsForFirstMove = waitsForFirstMove;
    copy.staysOpen = staysOpen;
    copy.editor = editor;
    return copy;
  }

  private static <T> List<T> with(List<T> items, T item) {
    List<T> longer = new ArrayList<>(items);
    longer.add(item);
    return List.copyOf(longer);
  }
}
