package cabinet.match;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.abilities.Levelled;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Disk;
import cabinet.engine.run.FileEvent;
import cabinet.engine.run.Launch;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.LoggedDisk;
import cabinet.engine.run.Memory;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.run.Step;
import cabinet.match.profile.GuardedFiles;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Records;
import cabinet.match.profile.SavedGame;
import cabinet.match.profile.UserFiles;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Starts, resumes and reloads one person's matches. */
public final class Matches {
  private final Profile profile;
  private final Clock clock;
  private final Dice seeds;

  /** Takes the source of the seeds of runs that are given none. */
  public Matches(Profile profile, Clock clock, Dice seeds) {
    this.profile = profile;
    this.clock = clock;
    this.seeds = seeds;
  }

  /**
   * Starts a new run. With no level named, it is of the first one that is unsolved.
   *
   * @throws BadInput if its options or files cannot be played
   */
  public Match start(GameRequest request) {
    Playable activity = request.activity();
    Info info = activity.info();
    Map<String, String> options = usualOptions(activity, request.options().isEmpty());
    GuardedFiles.nameAll(options, info, request.files());
    options.putAll(request.options());
    UserFiles files = request.files().forRunIn(request.files().folder());
    LevelList levels = activity.levels(options, files);
    if (!levels.isEmpty() && !options.containsKey(Levelled.OPTION)) {
      Set<String> solved = Records.solvedLevels(profile.ownRecords(activity).rankings(info));
      options = LevelList.choosing(options, levels.firstUnsolved(solved));
    }
    options = profile.personal(info, options, clock);
    Memory memory = profile.memory(activity).read();
    Run run = new Launch(activity, options, request.seedOr(seeds), memory).start(files);
    if (!levels.isEmpty()) {
      profile.savedGames(activity).rememberCollection(fileOptions(info, options, files));
    }
    return new Match(run, request.in(files), levels, profile, clock);
  }

  /** Goes on with a saved game, whose file the match takes over. */
  public Match resume(GameRequest request, SavedGame saved) {
    Match match = continuing(saved.run(), request.in(saved.reconnect(request.files())));
    match.takeOver(saved.file(), false);
    return match;
  }

  /** Gives up a saved game, whose score still counts. */
  public void giveUp(SavedGame saved) {
    Launch launch = saved.run().launch();
    LevelList levels = launch.activity().levels(launch.options(), asRead(launch, profile.files()));
    new Scoreboard(saved.run(), levels, profile, clock).givenUp();
    profile.savedGames(launch.activity()).retire(saved.file());
  }

  /**
   * Runs a match's journal into new code, and returns the match that takes its place. If that
   * throws, the old match is unchanged.
   */
  public Match reload(Match old, Playable code) {
    Launch before = old.launch();
    Launch launch =
        new Launch(code, chosenOptions(before, code.info()), before.seed(), before.memory());
    Run run = launch.start(new LoggedDisk(before.journal().files()));
    try {
      for (int i = 0, size = before.journal().size(); i < size; i++) {
        run.take(Step.of(Action.of(before.journal().line(i))));
      }
      // A crash in either must show now, while the old code can still go on.
      run.scene();
      run.facts();
    } catch (RuntimeException e) {
      run.close();
      throw e;
    }
    Match match = continuing(run, old.request().of(code));
    boolean waiting = old.isHalted() && run.status().isOnTheClock();
    run.tell(waiting ? "Reloaded. Make a move to go on." : "Reloaded.");
    match.takeOver(old.handOver(), waiting);
    return match;
  }

  /** Leaves out defaults, so that an edited one takes effect, and options that are gone. */
  public static Map<String, String> chosenOptions(Launch old, Info now) {
    Map<String, String> options = new LinkedHashMap<>(old.options());
    for (Option option : old.info().options()) {
      options.remove(option.name(), option.defaultFor(old.options()));
    }
    options.keySet().retainAll(now.options().stream().map(Option::name).toList());
    return options;
  }

  /** Brings a run that was made by running a journal again into live play. */
  private Match continuing(Run run, GameRequest request) {
    for (Step release : run.status().releases()) {
      run.take(release);
    }
    run.clearMessage();
    run.news().drop();
    Launch launch = run.launch();
    LevelList levels = launch.activity().levels(launch.options(), asRead(launch, request.files()));
    return new Match(run, request, levels, profile, clock);
  }

  /** Returns the files as a run first read them, since a collection may have changed or gone. */
  static Disk asRead(Launch launch, UserFiles files) {
    Map<String, byte[]> read = new HashMap<>();
    for (FileEvent event : launch.journal().files()) {
      byte[] content = event.content();
      if (content != null) {
        read.putIfAbsent(event.name(), content);
      }
    }
    return new MemoryDisk(read, files);
  }

  /** Returns the person's own defaults, perhaps with the collection that was played last. */
  public Map<String, String> usualOptions(Playable activity, boolean withLastCollection) {
    Map<String, String> options = profile.settings().options(activity.info());
    if (withLastCollection && activity.description().hasLevels()) {
      Map<String, String> last = profile.savedGames(activity).lastCollection();
      for (Map.Entry<String, String> file :
          fileOptions(activity.info(), last, profile.files()).entrySet()) {
        if (profile.files().exists(file.getValue())) {
          options.put(file.getKey(), file.getValue());
        }
      }
    }
    return options;
  }

  /** Returns the options that name files, with paths that hold in any folder. */
  private static Map<String, String> fileOptions(
      Info info, Map<String, String> options, UserFiles files) {
    Map<String, String> located = new LinkedHashMap<>();
    for (Option option : info.options()) {
      String file = options.getOrDefault(option.name(), "");
      if (option.type() == Option.Type.FILE && !file.isEmpty() && files.admits(file)) {
        located.put(option.name(), files.locate(file));
      }
    }
    return located;
  }
}
