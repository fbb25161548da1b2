package cabinet.match;

import cabinet.api.Dice;
import cabinet.api.Option;
import cabinet.api.abilities.Levelled;
import cabinet.engine.run.Launch;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.match.profile.Daily;
import cabinet.match.profile.GuardedFiles;
import cabinet.match.profile.Profile;
import cabinet.match.profile.SavedGame;
import cabinet.match.profile.SavedGames;
import cabinet.match.profile.Storage;
import cabinet.match.profile.UserFiles;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a person asked to play.
 *
 * @param options the ones that were given
 * @param seed the seed, if one was given
 * @param recording where to write the recording, if anywhere
 * @param files the files of the working folder
 * @param isSequel whether it follows another run, as a restart or the next level does
 */
public record GameRequest(
    Playable activity,
    Map<String, String> options,
    OptionalLong seed,
    @Nullable RecordingTarget recording,
    UserFiles files,
    boolean isSequel) {

  /** Guards the files if the activity's rights are limited, so that no caller can forget to. */
  public GameRequest {
    files = GuardedFiles.around(files, activity, isSequel ? Map.of() : options);
  }

  /** Takes the recording that a person asked for. It reports its own failures. */
  public interface RecordingTarget {
    void write(Storage.Content recording);
  }

  public GameRequest of(Playable other) {
    return new GameRequest(other, options, seed, recording, files, isSequel);
  }

  public GameRequest with(Map<String, String> other) {
    return new GameRequest(activity, other, seed, recording, files, isSequel);
  }

  public GameRequest withSeed(long other) {
    return new GameRequest(activity, options, OptionalLong.of(other), recording, files, isSequel);
  }

  /** Returns the request for a day's challenge. */
  public GameRequest daily(LocalDate day) {
    return with(Daily.withDay(activity.info(), options, day)).withSeed(Daily.seed(day));
  }

  GameRequest in(UserFiles other) {
    return new GameRequest(activity, options, seed, recording, other, isSequel);
  }

  GameRequest sequel(Map<String, String> other) {
    return new GameRequest(activity, other, seed, recording, files, true);
  }

  /** Returns the key of the level that the options name, or null if they name none. */
  public @Nullable String levelKey() {
    if (!options.containsKey(Levelled.OPTION)) {
      return null;
    }
    LevelList levels = activity.levels(options, files);
    return levels.key(levels.chosenBy(Options.resolve(activity.info(), options)));
  }

  /** Returns the newest saved game that meets this request, or warns that there is none. */
  public Optional<SavedGame> findSaved(Profile profile) {
    SavedGames saves = profile.savedGames(activity);
    Optional<SavedGame> game = savedIn(saves);
    if (game.isEmpty()) {
      String which =
          activity.info().title() + (saves.hasAtLeast(1, null) ? " with these options" : "");
      profile.warnings().warn("there is no saved game of " + which + ", so this is a new one");
    }
    return game;
  }

  /** Returns the newest of some saved games that meets this request. */
  public Optional<SavedGame> savedIn(SavedGames saves) {
    String level = levelKey();
    Optional<SavedGame> game = saves.newest(level, null);
    while (level == null && game.isPresent() && !isMetBy(game.get())) {
      game.get().run().close();
      game = saves.newest(null, game.get());
    }
    return game;
  }

  /** Returns whether a saved game has the seed and the options that were given. */
  private boolean isMetBy(SavedGame saved) {
    Launch launch = saved.run().launch();
    for (Option option : launch.info().options()) {
      String asked = options.get(option.name());
      String has = launch.options().getOrDefault(option.name(), "");
      boolean met =
          asked == null
              || asked.equals(has)
              || option.type() == Option.Type.PERSON
              || (option.type() == Option.Type.FILE
                  && files.locate(asked).equals(saved.files(files).locate(has)));
      if (!met) {
        return false;
      }
    }
    return seed.isEmpty() || seed.getAsLong() == launch.seed();
  }

  /** Returns the given seed, or a new one that is short enough to share. */
  public long seedOr(Dice dice) {
    return seed.isPresent() ? seed.getAsLong() : dice.nextInt(1_000_000);
  }
}
