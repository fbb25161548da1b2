package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Theme;
import cabinet.engine.facts.Json;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.ScriptLine;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.text.Lines;
import cabinet.host.cli.WorkerPolicy.Purpose;
import cabinet.match.GameRequest;
import cabinet.match.profile.GuardedFiles;
import cabinet.match.profile.SavedGame;
import cabinet.match.profile.UserFiles;
import cabinet.system.files.DiskFiles;
import cabinet.system.files.InputFiles;
import cabinet.system.files.ResultFiles;
import cabinet.system.os.Streams;
import cabinet.system.os.SystemClock;
import cabinet.system.os.TimeLimit;
import cabinet.system.plugins.Renderers;
import cabinet.tools.run.HeadlessRun;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code cabinet run}: a script or a recording, with no display and no waiting. */
final class RunCommand implements HeadlessRun.Observer {
  private static final int LARGEST_TERMINAL = 1000;

  private final Wiring wiring;
  private final Arguments arguments;
  private final String word;
  private final Theme theme;
  private final int[] terminal;
  private final boolean tracing;
  private final TimeLimit limit;
  private ResultFiles.@Nullable Result picture;
  private @Nullable UserFiles guarded;

  RunCommand(Wiring wiring, Arguments arguments) {
    this.wiring = wiring;
    this.arguments = arguments;
    word = arguments.word(Command.RUN);
    theme = arguments.theme(Theme.DARK);
    terminal = size(Objects.requireNonNullElse(arguments.value(Flag.TERMINAL), "80x24"));
    tracing = arguments.has(Flag.TRACE);
    long timeout = arguments.number(Flag.TIMEOUT, Long.MAX_VALUE);
    limit =
        new TimeLimit(timeout, false, "timed out: it ran past the --timeout of " + timeout + " ms");
  }

  /** Call it once the activity has taken its options, since one of them may be called wav. */
  private HeadlessRun headless() {
    wiring.finder().build().ifPresent(build -> build.namedResources().forEach(wiring.results()));
    ResultFiles.Result recording = wiring.result(Flag.RECORD);
    picture = wiring.result(Flag.PNG);
    return new HeadlessRun(limit, recording, wiring.result(Flag.WAV), this, wiring.warnings());
  }

  /** A file that is not an activity's is taken for a recording, whatever it is called. */
  static boolean isRecording(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return lower.endsWith(".replay")
        || (word.contains(".")
            && !lower.endsWith(".jar")
            && !lower.endsWith(".java")
            && Files.isRegularFile(InputFiles.path(word)));
  }

  private static int[] size(String text) {
    String[] sides = text.toLowerCase(Locale.ROOT).replace('×', 'x').split("x", -1);
    if (sides.length != 2) {
      throw new BadInput("--terminal needs COLSxROWS, like 80x24, not '" + text + "'");
    }
    return new int[] {
      (int) Options.number("--terminal", sides[0], 0, LARGEST_TERMINAL),
      (int) Options.number("--terminal", sides[1], 0, LARGEST_TERMINAL)
    };
  }

  /** Loading comes before the clock of {@code --timeout} starts, since it may have to compile. */
  void run() {
    wiring.finder().wantFor(Purpose.BATCH, arguments, word);
    if (isRecording(word)) {
      runRecording();
    } else {
      runScript();
    }
  }

  private void runRecording() {
    for (Flag flag : List.of(Flag.SCRIPT, Flag.RESUME, Flag.DAILY)) {
      if (arguments.peek(flag) != null) {
        throw new BadInput(flag.word() + " does not go with a recording, which is a whole run");
      }
    }
    String activityWord = arguments.word();
    arguments.end();
    Path file = InputFiles.path(word);
    ScriptReader reader = ScriptReader.ofRecording(InputFiles.lines(file));
    Playable activity =
        ReplayCommand.activity(wiring.finder(), activityWord, reader.header(), file);
    headless().playRecording(reader, activity, tracing);
  }

  private void runScript() {
    Playable activity = wiring.finder().named(word, List.of());
    Map<String, String> given = arguments.options(activity.info());
    HeadlessRun headless = headless();
    long thinkMillis = arguments.number(Flag.THINK, Adviser.USUAL_MILLIS);
    DiskFiles.Overwrite overwrite =
        arguments.has(Flag.OVERWRITE) ? DiskFiles.Overwrite.ALLOW : DiskFiles.Overwrite.NEEDS_FLAG;
    UserFiles files = GuardedFiles.around(wiring.files(overwrite), activity, given);
    guarded = files instanceof GuardedFiles ? files : null;
    Function<ScriptReader, GameRequest> requests =
        script -> {
          Map<String, String> options = script.options(activity.info());
          GuardedFiles.nameAll(options, activity.info(), files);
          options.putAll(given);
          OptionalLong seed =
              arguments.seed().isPresent() ? arguments.seed() : script.header().seed();
          return wiring.dailyIfAsked(new GameRequest(activity, options, seed, null, files, false));
        };
    if (!arguments.has(Flag.RESUME)) {
      headless.playScript(
          this::openScript, script -> start(headless, requests.apply(script), script), thinkMillis);
      return;
    }
    // A saved game is loaded under the usual limits, so that one which hangs is set aside.
    ScriptReader script = openScript();
    GameRequest request = requests.apply(script);
    Optional<SavedGame> saved = request.findSaved(wiring.profile(overwrite));
    saved.ifPresent(game -> game.reconnect(files));
    headless.playScript(
        () -> script,
        unused -> saved.map(SavedGame::run).orElseGet(() -> start(headless, request, script)),
        thinkMillis);
  }

  /** A program that plays through pipes waits for the first facts before it sends any line. */
  private ScriptReader openScript() {
    String file = Objects.requireNonNullElse(arguments.value(Flag.SCRIPT), "-");
    if (!file.equals("-")) {
      return ScriptReader.ofScript(InputFiles.lines(InputFiles.path(file)));
    }
    Streams streams = wiring.streams();
    Lines lines =
        new Lines(
            "stdin", streams.inputIsTerminal() ? InputStream.nullInputStream() : streams.in());
    return tracing && !streams.inputIsFile()
        ? ScriptReader.ofBody(lines)
        : ScriptReader.ofScript(lines);
  }

  private static Run start(HeadlessRun headless, GameRequest request, ScriptReader script) {
    Playable activity = request.activity();
    Map<String, String> options =
        Options.withPerson(activity.info(), request.options(), Wiring.loginName());
    options = Options.withToday(activity.info(), options, new SystemClock());
    Launch launch =
        new Launch(activity, options, request.seedOr(Wiring.seeds()), script.header().memory());
    return headless.start(launch, request.files());
  }

  @Override
  public void beforeLine(ScriptLine line) {
    if (guarded != null) {
      guarded.named(line.command().text());
    }
  }

  @Override
  public void afterLine(Run run) {
    if (tracing) {
      wiring.streams().print(Json.write(run.facts().values()));
    }
  }

  @Override
  public void finished(Run run, Frame.Builder seen) {
    Frame frame = seen.theme(theme).build();
    if (picture != null) {
      picture.write(
          wiring
              .renderers()
              .capture(frame, Format.PNG, Renderers.PICTURE_WIDTH, Renderers.PICTURE_HEIGHT));
    }
    if (arguments.has(Flag.SCREEN)) {
      Format format = arguments.has(Flag.ANSI) ? Format.ANSI : Format.TEXT;
      wiring
          .streams()
          .printVerbatim(wiring.renderers().capture(frame, format, terminal[0], terminal[1]));
    } else if (!tracing) {
      wiring.streams().print(Json.write(run.facts().values()));
    }
  }
}
