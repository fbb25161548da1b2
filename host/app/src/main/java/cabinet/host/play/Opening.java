package cabinet.host.play;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.abilities.Levelled;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Options;
import cabinet.engine.run.Run;
import cabinet.host.lists.Dialog;
import cabinet.host.live.Arcade;
import cabinet.host.live.Screen;
import cabinet.host.lookup.Activities;
import cabinet.host.process.Host;
import cabinet.host.storage.Saves;
import cabinet.host.storage.UserFiles;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a request into the screen to show: a new run, a saved one, or the offer of one. */
public final class Opening {
  /** What to do about a saved run. */
  public enum Saved {
    IGNORE,
    OFFER,
    RESUME
  }

  private Opening() {}

  /**
   * Returns the screen for a request.
   *
   * @throws BadInput if its options or files cannot be played
   */
  public static Screen screen(Arcade arcade, Request request, Saved saved) {
    Host host = arcade.host();
    Activity activity = Activities.enter(request.activity());
    Saves saves = host.saves(activity.info().id());
    Optional<Saves.Saved> game = Optional.empty();
    if (saved == Saved.RESUME) {
      arcade.bePatient();
      game = toResume(host, request);
    } else if (saved == Saved.OFFER
        && saves.count(null) > 0
        && (host.streams().inputIsTerminal() || arcade.isLive())) {
      arcade.bePatient();
      game = saves.newest(activity, levelAskedFor(request));
    }
    if (game.isEmpty()) {
      return fresh(arcade, request);
    }
    arcade.running(game.get().run().launch());
    return saved == Saved.RESUME
        ? Resuming.saved(arcade, request, game.get())
        : new ResumeOffer(arcade, request, game.get());
  }

  /** Returns the newest saved run that meets a request, or warns that there is none. */
  public static Optional<Saves.Saved> toResume(Host host, Request request) {
    Info info = request.activity().info();
    Saves saves = host.saves(info.id());
    String level = levelAskedFor(request);
    Optional<Saves.Saved> game = saves.newest(request.activity(), level);
    while (level == null && game.isPresent() && !request.isMetBy(game.get())) {
      game = saves.before(game.get(), null);
    }
    if (game.isEmpty()) {
      String such = saves.count(null) > 0 ? " with these options" : "";
      host.warn("there is no saved game of " + info.title() + such + ", so this is a new one");
    }
    return game;
  }

  /** Opens a request in place of a screen, or over it, or says why it cannot and returns false. */
  public static boolean from(
      Arcade arcade, Screen from, boolean replace, Request request, Saved saved) {
    try {
      Screen next = screen(arcade, request, saved);
      if (replace) {
        arcade.replace(from, next);
      } else {
        arcade.push(next);
      }
      return true;
    } catch (BadInput e) {
      arcade.push(Dialog.news(arcade, from::frame, "It cannot start", "" + e.getMessage()));
      return false;
    }
  }

  /** Returns the key of the level that the options name, or null if they name none. */
  static @Nullable String levelAskedFor(Request request) {
    if (!request.options().containsKey(Levelled.OPTION)) {
      return null;
    }
    Levels levels = new Levels(request.activity(), request.options(), request.disk());
    return levels.key(levels.number(Options.resolve(request.activity().info(), request.options())));
  }

  private static PlayScreen fresh(Arcade arcade, Request request) {
    Host host = arcade.host();
    Activity activity = request.activity();
    Info info = activity.info();
    Map<String, String> options = usualOptions(host, activity, request.options().isEmpty());
    options.putAll(request.options());
    UserFiles disk = request.disk();
    Levels levels = new Levels(activity, options, disk);
    if (!levels.all().isEmpty() && !options.containsKey(Levelled.OPTION)) {
      options = Levels.choose(options, levels.firstUnsolved(host.records().of(info.id())));
    }
    long seed = Request.seedOr(request.seed());
    Launch launch = new Launch(activity, Request.withLogin(info, options), seed);
    arcade.running(launch);
    Run run = launch.start(disk);
    if (!levels.all().isEmpty()) {
      host.saves(info.id()).rememberCollection(files(info, options, disk));
    }
    return new PlayScreen(arcade, request, run, disk, levels);
  }

  /** Returns the player's own defaults, perhaps with the collection that was played last. */
  public static Map<String, String> usualOptions(Host host, Activity activity, boolean remembered) {
    Map<String, String> options = host.settings().options(activity.info());
    if (remembered && activity instanceof Levelled) {
      Map<String, String> last = host.saves(activity.info().id()).lastCollection();
      files(activity.info(), last, new UserFiles(""))
          .forEach(
              (name, file) -> {
                if (Files.exists(UserFiles.path(file))) {
                  options.put(name, file);
                }
              });
    }
    return options;
  }

  /** Returns the options that name files, with paths that hold in any folder. */
  private static Map<String, String> files(Info info, Map<String, String> options, UserFiles disk) {
    Map<String, String> files = new LinkedHashMap<>();
    for (Option option : info.options()) {
      String file = options.getOrDefault(option.name(), "");
      if (option.type() == Option.Type.FILE && !file.isEmpty()) {
        files.put(option.name(), disk.locate(file).toString());
      }
    }
    return files;
  }
}
