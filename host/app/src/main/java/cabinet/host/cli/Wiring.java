package cabinet.host.cli;

import cabinet.api.Activity;
import cabinet.api.Dice;
import cabinet.match.GameRequest;
import cabinet.match.profile.Daily;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Settings;
import cabinet.match.profile.UserFiles;
import cabinet.system.child.ChildJvm;
import cabinet.system.child.Sandbox;
import cabinet.system.files.DiskFiles;
import cabinet.system.files.DiskStorage;
import cabinet.system.files.Folders;
import cabinet.system.files.InputFiles;
import cabinet.system.files.ResultFiles;
import cabinet.system.os.CrashReporter;
import cabinet.system.os.Failure;
import cabinet.system.os.Log;
import cabinet.system.os.Streams;
import cabinet.system.os.SystemClock;
import cabinet.system.os.WarningRouter;
import cabinet.system.plugins.ChildProbes;
import cabinet.system.plugins.InstalledPlugins;
import cabinet.system.plugins.Renderers;
import cabinet.system.plugins.Trust;
import cabinet.ui.play.Permissions;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds the parts of the program for one command line, each when it is first wanted. Only the
 * commands see it: they hand every other object just the parts that it needs.
 */
final class Wiring {
  private final Streams streams;
  private final Map<String, String> environment;

  private final Arguments arguments;
  private final Folders folders;
  private final Log log;
  private final WarningRouter warnings;
  private final InstalledPlugins plugins;
  private final Sandbox sandbox;
  private final Trust trust;
  private final WorkerPolicy workers;
  private final ActivityFinder finder;
  private final ResultFiles results;
  private @Nullable Settings settings;

  Wiring(
      Streams streams,
      Map<String, String> environment,
      Path bundledPlugins,
      Arguments arguments,
      @Nullable Activity own) {
    this.streams = streams;
    this.environment = environment;

    this.arguments = arguments;
    folders = Folders.of(environment, System.getProperty("os.name"));
    log = new Log(folders.logs(), streams);
    if (arguments.has(Flag.DEBUG)) {
      log.toStandardError();
    }
    streams.divertTo(log);
    warnings = new WarningRouter(streams);
    sandbox = new Sandbox(environment);
    trust = new Trust(folders.trust());
    ChildProbes probes = new ChildProbes(sandbox, folders.cache(), log);
    plugins =
        new InstalledPlugins(bundledPlugins, folders, arguments.pluginFolders(), probes, trust);
    workers = new WorkerPolicy(sandbox, trust, plugins, folders.cache(), log, warnings);
    finder = new ActivityFinder(plugins, workers, log, own);
    results = new ResultFiles(streams.out());
  }

  Streams streams() {
    return streams;
  }

  Map<String, String> environment() {
    return environment;
  }

  Folders folders() {
    return folders;
  }

  Log log() {
    return log;
  }

  WarningRouter warnings() {
    return warnings;
  }

  InstalledPlugins plugins() {
    return plugins;
  }

  Sandbox sandbox() {
    return sandbox;
  }

  Trust trust() {
    return trust;
  }

  WorkerPolicy workers() {
    return workers;
  }

  Permissions permissions() {
    return workers;
  }

  /** Returns how to start a child. It is a {@link Failure} if one cannot be confined as asked. */
  ChildJvm childJvm(boolean confined) {
    return workers.childJvm(confined);
  }

  ActivityFinder finder() {
    return finder;
  }

  ResultFiles results() {
    return results;
  }

  Renderers renderers() {
    return new Renderers(plugins, streams, log);
  }

  CrashReporter crashes() {
    return new CrashReporter(log, new DiskStorage(folders.logs()));
  }

  Settings settings() {
    if (settings == null) {
      settings = new Settings(new DiskStorage(folders.config().resolveSibling("")), warnings);
    }
    return settings;
  }

  /** Returns the profile of the person who runs the command. */
  Profile profile(DiskFiles.Overwrite overwrite) {
    return new Profile(
        loginName(), new DiskStorage(folders.data()), settings(), files(overwrite), warnings);
  }

  UserFiles files(DiskFiles.Overwrite overwrite) {
    return new DiskFiles(Path.of(""), Folders.home(environment), overwrite, results);
  }

  static String loginName() {
    return System.getProperty("user.name");
  }

  /** Returns a request as today's challenge if {@code --daily} was given, and else as it is. */
  GameRequest dailyIfAsked(GameRequest request) {
    return arguments.isDaily() ? request.daily(Daily.today(new SystemClock())) : request;
  }

  /** Returns a source of seeds for runs that are given none. */
  static Dice seeds() {
    return new Dice(System.nanoTime() ^ System.currentTimeMillis() << 20);
  }

  /** Returns the file that a flag names for a result, if it was given. */
  ResultFiles.@Nullable Result result(Flag flag) {
    String name = arguments.value(flag);
    if (name == null) {
      return null;
    }
    results.accept(Path.of("/dev/stdin"));
    results.accept(folders.config());
    for (String word : arguments.valuesApartFromResults()) {
      if (new File(word).isFile()) {
        results.accept(InputFiles.path(word));
      }
    }
    return results.declare(flag.word(), name);
  }
}
