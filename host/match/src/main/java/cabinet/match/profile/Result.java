package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Outcome;
import cabinet.api.abilities.Levelled;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.run.Options;
import cabinet.engine.run.Run;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A run that has ended or been given up, as the records know it.
 *
 * @param options the options that keep records apart
 * @param level the key of its level, or empty
 * @param levelTitle the number and name that the level had
 * @param highest the measures where more is better
 * @param lowest the measures where less is better
 * @param player whose it is, in a table that several people share, and else empty
 */
public record Result(
    String activity,
    Map<String, String> options,
    String level,
    String levelTitle,
    Map<String, BigDecimal> highest,
    Map<String, BigDecimal> lowest,
    boolean hints,
    boolean givenUp,
    Instant date,
    String player) {
  /** Version 2 added {@code givenUp} and {@code player}. A result with neither is of version 1. */
  private static final int FORMAT = 2;

  /** Returns the result of a run, if it counts for anything. One still in play is given up. */
  public static Optional<Result> of(Run run, String level, String levelTitle, long epochMillis) {
    Info info = run.launch().info();
    Outcome outcome = run.status().outcome();
    boolean succeeded = outcome == Outcome.WON || outcome == Outcome.DONE;
    Map<String, BigDecimal> highest = new LinkedHashMap<>();
    Map<String, BigDecimal> lowest = new LinkedHashMap<>();
    FactSheet facts = run.facts();
    for (Info.Measure measure : Options.measures(info, run.launch().options())) {
      if ((measure.highestWins() || succeeded)
          && JsonReader.read(Json.write(facts.find(measure.fact()))) instanceof BigDecimal value) {
        (measure.highestWins() ? highest : lowest).put(measure.fact(), value);
      }
    }
    boolean givenUp = outcome == Outcome.PLAYING;
    highest.values().removeIf(value -> givenUp && value.signum() <= 0);
    if (level.isEmpty() ? highest.isEmpty() && lowest.isEmpty() : !succeeded) {
      return Optional.empty();
    }
    Map<String, String> options = optionsOf(info, run.launch().options(), !level.isEmpty());
    Instant now = Instant.ofEpochSecond(epochMillis / 1000);
    return Optional.of(
        new Result(
            info.id(),
            options,
            level,
            levelTitle,
            highest,
            lowest,
            run.usedHints(),
            givenUp,
            now,
            ""));
  }

  public Result by(String name) {
    return new Result(
        activity, options, level, levelTitle, highest, lowest, hints, givenUp, date, name);
  }

  /** Returns the options that keep records apart. A level's key stands for its file and number. */
  public static Map<String, String> optionsOf(
      Info info, Map<String, String> all, boolean hasLevel) {
    Map<String, String> options = new LinkedHashMap<>(all);
    for (Option option : info.options()) {
      boolean locates = option.type() == Option.Type.FILE || option.name().equals(Levelled.OPTION);
      if (option.isCosmetic() || (hasLevel && locates)) {
        options.remove(option.name());
      }
    }
    return options;
  }

  static Result parse(String json) {
    StoredObject stored = new StoredObject(json, FORMAT);
    try {
      return new Result(
          stored.get("activity", String.class),
          stored.texts("options"),
          stored.get("level", String.class),
          stored.get("levelTitle", String.class),
          stored.map("highest", BigDecimal.class),
          stored.map("lowest", BigDecimal.class),
          stored.get("hints", Boolean.class),
          stored.has("givenUp") && stored.get("givenUp", Boolean.class),
          Instant.parse(stored.get("date", String.class)),
          stored.has("player") ? stored.get("player", String.class) : "");
    } catch (DateTimeParseException e) {
      throw new BadInput("its date is damaged");
    }
  }

  String json() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("format", givenUp || !player.isEmpty() ? FORMAT : 1);
    fields.put("activity", activity);
    fields.put("options", options);
    fields.put("level", level);
    fields.put("levelTitle", levelTitle);
    fields.put("highest", highest);
    fields.put("lowest", lowest);
    fields.put("hints", hints);
    if (givenUp) {
      fields.put("givenUp", true);
    }
    fields.put("date", date.toString());
    if (!player.isEmpty()) {
      fields.put("player", player);
    }
    return Json.write(fields);
  }
}
