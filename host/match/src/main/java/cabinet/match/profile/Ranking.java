package cabinet.match.profile;

import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.engine.run.Options;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The results that compete with each other, the best first. Of two equal ones the earlier leads.
 *
 * @param contest what they have in common
 */
public record Ranking(Contest contest, List<Best> places) {
  /** A level keeps only its best, as a collection may have hundreds. */
  static final int MOST_PLACES = 10;

  /**
   * One measure, under one set of options, on one level. Runs with hints compete apart.
   *
   * @param options the ones that keep records apart, with any that a result predates at its default
   */
  public record Contest(Map<String, String> options, String level, String measure, boolean hints) {}

  public Best best() {
    return places.get(0);
  }

  /**
   * Ranks entries, and drops those that have no place. The rankings stand in the order they began.
   */
  static List<Ranking> of(List<Best> oldestFirst, @Nullable Info info) {
    Map<Contest, List<Best>> contests = new LinkedHashMap<>();
    for (Best entry : oldestFirst) {
      Contest contest = contestOf(entry, info);
      List<Best> places = contests.computeIfAbsent(contest, unused -> new ArrayList<>());
      int place = places.size();
      while (place > 0 && entry.beats(places.get(place - 1))) {
        place--;
      }
      places.add(place, entry);
    }
    List<Ranking> rankings = new ArrayList<>();
    contests.forEach((contest, all) -> rankings.add(new Ranking(contest, placed(contest, all))));
    return rankings;
  }

  /** A score of nothing is no achievement, so it stands only while there is no other. */
  private static List<Best> placed(Contest contest, List<Best> all) {
    List<Best> places = new ArrayList<>(all.subList(0, 1));
    for (Best entry : all.subList(1, contest.level().isEmpty() ? all.size() : 1)) {
      if (places.size() < MOST_PLACES && (entry.value().signum() != 0 || !entry.highestWins())) {
        places.add(entry);
      }
    }
    return places;
  }

  static Contest contestOf(Best entry, @Nullable Info info) {
    Result result = entry.result();
    Map<String, String> options = new LinkedHashMap<>(result.options());
    if (info != null) {
      for (Option option : info.options()) {
        options.putIfAbsent(option.name(), option.defaultFor(options));
      }
      options = Result.optionsOf(info, options, !result.level().isEmpty());
    }
    return new Contest(options, result.level(), entry.measure(), result.hints());
  }

  /** Returns the ranking of a run's chief measure, if there is one among some. */
  public static Optional<Ranking> chief(
      List<Ranking> all, Info info, Map<String, String> options, String level) {
    Map<String, String> apart = Result.optionsOf(info, options, !level.isEmpty());
    for (Info.Measure measure : Options.measures(info, options)) {
      Contest wanted = new Contest(apart, level, measure.fact(), false);
      for (Ranking ranking : all) {
        if (ranking.contest().equals(wanted)) {
          return Optional.of(ranking);
        }
      }
    }
    return Optional.empty();
  }
}
