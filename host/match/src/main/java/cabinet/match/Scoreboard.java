package cabinet.match;

import cabinet.api.Info;
import cabinet.api.Outcome;
import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Point;
import cabinet.engine.run.Clock;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.Options;
import cabinet.engine.run.Run;
import cabinet.match.profile.Daily;
import cabinet.match.profile.Measures;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Ranking;
import cabinet.match.profile.Records;
import cabinet.match.profile.Result;
import cabinet.match.profile.Streak;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one run has to beat, and how it did: its records, its daily streak and their figures. */
final class Scoreboard {
  /** Reading the records is put off for this long, so that the first frame need not wait. */
  private static final int FIRST_LOOK_MILLIS = 60;

  private static final int MOST_MEASURES_SHOWN = 2;

  private final Run run;
  private final String level;
  private final String levelTitle;
  private final Profile profile;
  private final Records records;
  private final Clock clock;
  private long lookAt = Clock.NEVER;
  private Card.@Nullable Figure best;
  private List<Card.Figure> results = List.of();

  Scoreboard(Run run, LevelList levels, Profile profile, Clock clock) {
    this.run = run;
    this.profile = profile;
    this.clock = clock;
    int number = levels.chosenBy(run.launch().options());
    level = levels.key(number);
    levelTitle = levels.title(number);
    records = profile.records(run.launch().activity());
  }

  /** Has the record to beat looked up soon, if there may be one. */
  void show() {
    if (records.mayHaveAny(run.launch().info().id())) {
      lookAt = clock.now() + FIRST_LOOK_MILLIS;
    }
  }

  long nextWake() {
    return lookAt;
  }

  void lookUpBest() {
    lookAt = Clock.NEVER;
    Info info = run.launch().info();
    best =
        Ranking.chief(records.rankings(info), info, run.launch().options(), level)
            .map(Ranking::best)
            .filter(record -> record.value().signum() != 0)
            .map(record -> new Card.Figure("Best", record.phrase(), Colour.YELLOW))
            .orElse(null);
  }

  /** Returns the record to beat, as it stood when the run began. */
  Card.@Nullable Figure best() {
    return best;
  }

  /** Returns the figures on the run, which are none until it has ended. */
  List<Card.Figure> results() {
    return run.status().outcome() == Outcome.PLAYING ? List.of() : results;
  }

  /** Enters a run that has been given up, whose score still counts. */
  void givenUp() {
    if (run.hasMoves() && run.status().outcome() == Outcome.PLAYING) {
      result().ifPresent(this::enter);
    }
  }

  /** Enters a run that has just ended, and returns the records that it set, in words. */
  List<String> ended() {
    Optional<Result> result = result();
    List<Records.Place> places = new ArrayList<>();
    result.ifPresent(it -> places.addAll(enter(it)));
    results = new ArrayList<>();
    List<Info.Measure> measures = Options.measures(run.launch().info(), run.launch().options());
    result.ifPresent(it -> addMeasures(it, measures));
    if (run.status().now() >= 1000 && results.stream().noneMatch(it -> it.label().equals("Time"))) {
      results.add(new Card.Figure("Time", Measures.clock(run.status().now()), Colour.TEXT));
    }
    places.removeIf(place -> place.entry().value().signum() == 0);
    if (level.isEmpty() && !places.isEmpty()) {
      results.add(new Card.Figure("Place", ordinal(places.get(0).number()), Colour.YELLOW));
    }
    Daily.dayOf(run.launch().seed(), clock).ifPresent(this::addToStreak);
    return places.stream().filter(it -> it.number() == 1).map(it -> it.entry().words()).toList();
  }

  private List<Records.Place> enter(Result result) {
    if (!profile.sharesRecords()) {
      return records.offer(result, run);
    }
    profile.ownRecords(run.launch().activity()).offer(result, run);
    return records.offer(result.by(profile.name()), run);
  }

  private Optional<Result> result() {
    return Result.of(run, level, levelTitle, clock.epochMillis());
  }

  private void addMeasures(Result result, List<Info.Measure> measures) {
    for (Info.Measure measure : measures) {
      String fact = measure.fact();
      BigDecimal value = (measure.highestWins() ? result.highest() : result.lowest()).get(fact);
      if (value != null && results.size() < MOST_MEASURES_SHOWN) {
        results.add(new Card.Figure(Measures.label(fact), Measures.text(fact, value), Colour.TEXT));
      }
    }
  }

  private void addToStreak(LocalDate day) {
    Streak streak = profile.streak(run.launch().activity());
    streak.add(day);
    int length = streak.length(Daily.today(clock));
    results.add(new Card.Figure("Streak", Streak.words(length), Colour.ORANGE));
  }

  private static String ordinal(int place) {
    return place + (place == 1 ? "st" : place == 2 ? "nd" : place == 3 ? "rd" : "th");
  }

  /** Returns the words for the corner of the screen, which name the day of a daily challenge. */
  String corner(String usual) {
    Optional<LocalDate> day = Daily.dayOf(run.launch().seed(), clock);
    return day.isPresent() ? "Daily " + day.get() : usual;
  }

  static List<Effect> confetti(Box stage) {
    double size = Math.min(stage.width(), stage.height()) / 5;
    List<Effect> bursts = new ArrayList<>();
    for (Colour colour : List.of(Colour.PINK, Colour.YELLOW, Colour.CYAN)) {
      Point centre = new Point(stage.width() * (bursts.size() + 1) / 4, stage.height() / 5);
      bursts.add(Effect.pop(Box.around(centre, size, size), colour));
    }
    return bursts;
  }
}
