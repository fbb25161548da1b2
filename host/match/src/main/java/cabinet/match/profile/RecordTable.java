package cabinet.match.profile;

import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.engine.run.Options;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One activity's records as people read them: by mode, and then by place or by level. */
public final class RecordTable {
  /** The lines under one heading, such as "Sprint" or "Classic, rows 20". It may be empty. */
  public record Section(String heading, List<Line> lines) {}

  /**
   * One place, or one level.
   *
   * @param label the place, as in "2.", or the level's number and name
   * @param bests the result; for a level, its best of each measure
   */
  public record Line(String label, List<Best> bests) {
    public Best first() {
      return bests.get(0);
    }

    /** Returns its values, as in "Moves 12, Pushes 4". */
    public String words() {
      return bests.stream().map(Best::words).collect(Collectors.joining(", "));
    }
  }

  private RecordTable() {}

  /** Takes what the activity declares, or null if it is no longer installed. */
  public static List<Section> of(List<Ranking> rankings, @Nullable Info info) {
    List<Ranking> sorted = new ArrayList<>(rankings);
    sorted.sort(
        Comparator.<Ranking>comparingInt(ranking -> modeIndex(ranking.contest(), info))
            .thenComparing(ranking -> heading(ranking.contest(), info))
            .thenComparingLong(ranking -> levelNumber(ranking.best().result().levelTitle()))
            .thenComparing(ranking -> ranking.contest().level())
            .thenComparing(ranking -> ranking.contest().hints()));
    Map<String, List<Line>> sections = new LinkedHashMap<>();
    Ranking.Contest last = null;
    for (Ranking ranking : sorted) {
      Ranking.Contest contest = ranking.contest();
      List<Line> lines = sections.computeIfAbsent(heading(contest, info), it -> new ArrayList<>());
      if (contest.level().isEmpty()) {
        for (int i = 0; i < ranking.places().size(); i++) {
          lines.add(new Line((i + 1) + ".", List.of(ranking.places().get(i))));
        }
      } else if (last != null && !lines.isEmpty() && isSameLevel(last, contest)) {
        lines.get(lines.size() - 1).bests().add(ranking.best());
      } else {
        Best best = ranking.best();
        lines.add(new Line(best.result().levelTitle(), new ArrayList<>(List.of(best))));
      }
      last = contest;
    }
    return sections.entrySet().stream()
        .map(section -> new Section(section.getKey(), section.getValue()))
        .toList();
  }

  private static boolean isSameLevel(Ranking.Contest one, Ranking.Contest other) {
    return one.level().equals(other.level()) && one.hints() == other.hints();
  }

  private static long levelNumber(String title) {
    long number = 0;
    for (int i = 0; i < Math.min(title.length(), 12) && Character.isDigit(title.charAt(i)); i++) {
      number = number * 10 + Character.digit(title.charAt(i), 10);
    }
    return number;
  }

  private static int modeIndex(Ranking.Contest contest, @Nullable Info info) {
    return info == null
        ? 0
        : Options.mode(info, contest.options())
            .map(info.modes()::indexOf)
            .orElse(Integer.MAX_VALUE);
  }

  private static String heading(Ranking.Contest contest, @Nullable Info info) {
    StringJoiner words = new StringJoiner(", ");
    String options = info == null ? inWords(contest.options()) : heading(info, contest.options());
    if (!options.isEmpty()) {
      words.add(options);
    }
    // A level has all its measures on one line. Elsewhere each is a list of its own.
    if (contest.level().isEmpty() && !isChief(contest, info)) {
      words.add("by " + Measures.label(contest.measure()).toLowerCase(Locale.ROOT));
    }
    if (contest.level().isEmpty() && contest.hints()) {
      words.add("with hints");
    }
    return words.toString();
  }

  private static boolean isChief(Ranking.Contest contest, @Nullable Info info) {
    return info != null
        && Options.measures(info, contest.options()).stream()
            .limit(1)
            .anyMatch(measure -> measure.fact().equals(contest.measure()));
  }

  /**
   * Returns the name of the mode that some options are of, and how they differ from that mode's.
   */
  private static String heading(Info info, Map<String, String> options) {
    Optional<Info.Mode> mode = Options.mode(info, options);
    Map<String, String> unusual = Result.optionsOf(info, options, false);
    mode.ifPresent(named -> unusual.keySet().removeAll(named.options().keySet()));
    for (Option option : info.options()) {
      unusual.remove(option.name(), option.defaultFor(options));
    }
    String name = mode.map(Info.Mode::name).orElse("");
    String rest = inWords(unusual);
    return name + (name.isEmpty() || rest.isEmpty() ? "" : ", ") + rest;
  }

  private static String inWords(Map<String, String> options) {
    StringJoiner words = new StringJoiner(", ");
    options.forEach(
        (name, text) -> {
          if (!text.isEmpty() && !text.equals("false")) {
            words.add(text.equals("true") ? name : name + " " + text);
          }
        });
    return words.toString();
  }
}
