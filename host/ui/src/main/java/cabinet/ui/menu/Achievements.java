package cabinet.ui.menu;

import cabinet.api.Info;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.match.profile.Best;
import cabinet.match.profile.Daily;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Ranking;
import cabinet.match.profile.Records;
import cabinet.ui.seat.Seat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How far a person has come in one activity.
 *
 * @param caption a few words, such as "Best 1200" or "12 of 62 solved", or none
 * @param share the share of its levels that is solved, or -1 if it has no levels
 * @param streak the days in a row of its daily challenge
 */
record Achievements(String caption, double share, int streak) {
  static final Achievements NONE = new Achievements("", -1, 0);

  /** Takes the keys of the activity's own levels. */
  static Achievements of(Seat seat, Playable activity, Set<String> levels) {
    Profile profile = seat.profile();
    Info info = activity.info();
    List<Ranking> rankings = profile.ownRecords(activity).rankings(info);
    int streak = profile.streak(activity).length(Daily.today(seat.clock()));
    if (!levels.isEmpty()) {
      long solved = Records.solvedLevels(rankings).stream().filter(levels::contains).count();
      String caption = solved + " of " + levels.size() + " solved";
      return new Achievements(caption, solved / (double) levels.size(), streak);
    }
    String lastMode = profile.savedGames(activity).lastMode();
    Map<String, String> options = profile.settings().options(info);
    for (Info.Mode mode : info.modes()) {
      if (mode.name().equals(lastMode)) {
        options.putAll(mode.options());
      }
    }
    Optional<Best> best =
        Ranking.chief(rankings, info, Options.resolve(info, options), "")
            .or(() -> rankings.stream().findFirst())
            .map(Ranking::best);
    return new Achievements(best.map(it -> "Best " + it.phrase()).orElse(""), -1, streak);
  }
}
