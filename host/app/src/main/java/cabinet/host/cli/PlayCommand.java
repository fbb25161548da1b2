package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.engine.run.Playable;
import cabinet.host.cli.WorkerPolicy.Purpose;
import cabinet.match.GameRequest;
import cabinet.match.profile.Storage;
import cabinet.match.profile.UserFiles;
import cabinet.system.files.ResultFiles;
import cabinet.system.files.SafeFiles;
import cabinet.system.plugins.Catalogue;
import cabinet.system.plugins.FolderWatch;
import cabinet.system.plugins.InstalledPlugins;
import cabinet.system.source.Build;
import cabinet.system.source.SourceWatch;
import cabinet.ui.menu.MainMenu;
import cabinet.ui.play.GameLauncher;
import cabinet.ui.play.IfSaved;
import cabinet.ui.play.Reloader;
import cabinet.ui.seat.Screen;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * {@code cabinet} and {@code cabinet ID}. It implements two interfaces where lambdas would do,
 * because linking the first lambda would delay the first frame.
 */
final class PlayCommand implements Supplier<Screen>, GameRequest.RecordingTarget {
  private final Wiring wiring;
  private final Arguments arguments;
  private final OptionalLong seed;
  private final ResultFiles.@Nullable Result recording;
  private final DisplaySession session;
  private final GameLauncher launcher;
  private @Nullable GameRequest request;

  private PlayCommand(Wiring wiring, Arguments arguments) {
    this.wiring = wiring;
    this.arguments = arguments;
    seed = arguments.seed();
    recording = wiring.result(Flag.RECORD);
    session = new DisplaySession(wiring, arguments);
    launcher = new GameLauncher(session.seat(), Wiring.seeds(), wiring.permissions());
  }

  static void run(Wiring wiring, Arguments arguments, boolean named) {
    String word = named ? arguments.word(Command.PLAY) : arguments.word();
    if (word == null) {
      arguments.end();
      new PlayCommand(wiring, arguments).showMenu();
    } else if (RunCommand.isRecording(word)) {
      throw new BadInput("to watch a recording, use: cabinet replay " + word);
    } else {
      new PlayCommand(wiring, arguments).play(word, named ? List.of() : Command.words());
    }
  }

  private GameRequest request(Playable activity, Map<String, String> options) {
    UserFiles files = session.seat().profile().files();
    return wiring.dailyIfAsked(
        new GameRequest(activity, options, seed, recording == null ? null : this, files, false));
  }

  private void showMenu() {
    wiring.finder().wantFor(Purpose.LOOK, arguments, "");
    session.seat().profile().checkSettings(wiring.finder().installedIds());
    InstalledPlugins plugins = wiring.plugins();
    MainMenu menu =
        new MainMenu(
            session.seat(), wiring.finder(), launcher, activity -> request(activity, Map.of()));
    FolderWatch watch =
        FolderWatch.start(
            plugins.folders(),
            () -> {
              Catalogue newer = plugins.scan(false);
              session.post(() -> menu.refresh(() -> plugins.use(newer)));
            });
    try (watch) {
      session.play(() -> menu);
    }
  }

  private void play(String word, List<String> otherWords) {
    wiring.finder().wantFor(session.isPiped() ? Purpose.BATCH : Purpose.PLAY, arguments, word);
    Playable activity = wiring.finder().named(word, otherWords);
    request = request(activity, arguments.options(activity.info()));
    List<String> ids = wiring.finder().installedIds();
    ids.add(activity.id());
    session.seat().profile().checkSettings(ids);
    Optional<Build> build = wiring.finder().build();
    if (build.isPresent()) {
      reloadOnSaving(build.get());
    }
    session.play(this);
  }

  private void reloadOnSaving(Build first) {
    Reloader reloader = new Reloader(session.seat(), launcher, wiring.log()::news);
    session.afterEachEvent(reloader::applyPending);
    SourceWatch.start(
        first,
        build -> session.post(() -> reloader.compiled(() -> wiring.finder().of(build))),
        messages -> session.post(() -> reloader.failedToCompile(messages)));
  }

  /** Returns the first screen of a game. */
  @Override
  public Screen get() {
    GameRequest asked = Objects.requireNonNull(request);
    boolean afresh =
        arguments.has(Flag.NEW) || asked.seed().isPresent() || !asked.options().isEmpty();
    IfSaved unasked = afresh ? IfSaved.IGNORE : IfSaved.OFFER;
    Screen screen = launcher.screen(asked, arguments.has(Flag.RESUME) ? IfSaved.RESUME : unasked);
    wiring.results().check();
    return screen;
  }

  @Override
  public void write(Storage.Content content) {
    try {
      Objects.requireNonNull(recording).write(SafeFiles.utf8(content));
    } catch (BadInput e) {
      wiring.warnings().warn(String.valueOf(e.getMessage()));
    }
  }
}
