package cabinet.host.cli;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Theme;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.Unmet;
import cabinet.engine.input.Controller;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Options;
import cabinet.engine.run.Run;
import cabinet.engine.run.Thought;
import cabinet.engine.script.Playback;
import cabinet.engine.script.Script;
import cabinet.engine.script.SetUp;
import cabinet.host.lookup.Activities;
import cabinet.host.lookup.Renderers;
import cabinet.host.play.Opening;
import cabinet.host.play.Request;
import cabinet.host.process.Crashes;
import cabinet.host.process.Ending;
import cabinet.host.process.Failure;
import cabinet.host.process.Host;
import cabinet.host.process.Streams;
import cabinet.host.process.Stuck;
import cabinet.host.storage.Lines;
import cabinet.host.storage.Recordings;
import cabinet.host.storage.SafeFiles;
import cabinet.host.storage.Saves;
import cabinet.host.storage.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code cabinet run}: a script or a recording, with no display and no waiting. */
final class RunCommand {
  private static final int LARGEST_TERMINAL = 1000;

  private final Host host;
  private final Arguments arguments;
  private final String word;
  private final UserFiles disk = new UserFiles("Use --overwrite to replace it");
  private final @Nullable Path recording;
  private final @Nullable Path picture;
  private final Theme theme;
  private final int[] terminal;
  private final boolean tracing;
  private volatile @Nullable Launch launch;
  private @Nullable Run run;

  RunCommand(Host host, Arguments arguments) {
    this.host = host;
    this.arguments = arguments;
    word = arguments.word(Command.RUN);
    recording = arguments.output(Flag.RECORD);
    picture = arguments.output(Flag.PNG);
    theme = arguments.theme(Theme.DARK);
    terminal = size(Objects.requireNonNullElse(arguments.value(Flag.TERMINAL), "80x24"));
    tracing = arguments.has(Flag.TRACE);
    disk.allowOverwriting(arguments.has(Flag.OVERWRITE));
  }

  /** A file that is not an activity's is taken for a recording, whatever it is called. */
  static boolean isRecording(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return lower.endsWith(".replay")
        || (word.contains(".")
            && !lower.endsWith(".jar")
            && !lower.endsWith(".java")
            && Files.isRegularFile(UserFiles.path(word)));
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

  /** Runs it on a thread that can be abandoned. */
  void run() {
    long timeout = arguments.number(Flag.TIMEOUT, Long.MAX_VALUE);
    Ending.ifCutShort(
        exit -> {
          writeUnfinished();
          if (exit != null) {
            host.streams().complain(Crashes.report(host, launch, exit));
          }
        });
    Runnable work = isRecording(word) ? this::playRecording : scripted();
    FutureTask<Boolean> task = new FutureTask<>(() -> recorded(work), true);
    Thread thread = new Thread(task, "cabinet-game");
    thread.setDaemon(true);
    thread.start();
    Throwable failure;
    try {
      task.get(timeout, TimeUnit.MILLISECONDS);
      return;
    } catch (TimeoutException | InterruptedException e) {
      failure = new Stuck("timed out: it ran past the --timeout of " + timeout + " ms", thread);
    } catch (ExecutionException e) {
      failure = Objects.requireNonNull(e.getCause());
    }
    if (failure instanceof BadInput || failure instanceof Unmet || failure instanceof Failure) {
      throw (RuntimeException) failure;
    }
    writeUnfinished();
    throw new Failure(Crashes.report(host, launch, failure));
  }

  private void recorded(Runnable work) {
    try {
      work.run();
    } catch (BadInput | Unmet e) {
      writeRecording();
      throw e;
    }
    writeRecording();
    report(Objects.requireNonNull(run));
  }

  private void playRecording() {
    for (Flag flag : List.of(Flag.SCRIPT, Flag.RESUME)) {
      if (arguments.has(flag)) {
        throw new BadInput(flag.word() + " does not go with a recording, which is a whole run");
      }
    }
    Playback playback = new Playback(ReplayCommand.activities(host, arguments));
    try (Lines lines = Lines.of(UserFiles.path(word))) {
      for (String line;
          (line = lines.next()) != null && !Recordings.isTorn(lines, line, playback); ) {
        String whole = line;
        boolean step = !Script.isEmpty(line) && !SetUp.covers(line) && playback.hasBegun();
        if (step && run == null) {
          lines.blame(() -> begin(playback.launch(), playback::run));
        }
        lines.blame(() -> playback.line(whole));
        if (step) {
          trace();
        }
      }
      if (run == null) {
        lines.blame(() -> begin(playback.launch(), playback::run));
      }
    }
    Recordings.finish(UserFiles.path(word), playback);
  }

  private void begin(Launch begun, Supplier<Run> start) {
    launch = begun;
    run = start.get();
    trace();
  }

  /** Loading comes before the clock of {@code --timeout} starts, since it may have to compile. */
  private Runnable scripted() {
    Activity activity = Activities.named(host, word, List.of());
    Map<String, String> given = arguments.options(activity.info());
    String file = Objects.requireNonNullElse(arguments.value(Flag.SCRIPT), "-");
    Streams streams = host.streams();
    boolean piped = file.equals("-");
    InputStream in = streams.inputIsTerminal() ? InputStream.nullInputStream() : streams.in();
    return () -> {
      try (Lines lines = piped ? new Lines("stdin", in) : Lines.of(UserFiles.path(file))) {
        playScript(activity, given, lines, tracing && piped && !streams.inputIsFile());
      }
    };
  }

  private void playScript(Activity activity, Map<String, String> given, Lines lines, boolean bot) {
    SetUp setUp = new SetUp();
    String line = bot ? "" : lines.next();
    for (;
        !bot && line != null && (Script.isEmpty(line) || SetUp.covers(line));
        line = lines.next()) {
      String whole = line;
      if (SetUp.covers(whole)) {
        lines.blame(
            () -> {
              setUp.line(whole);
              Options.resolve(activity.info(), setUp.options());
            });
      }
    }
    Map<String, String> options = new LinkedHashMap<>(setUp.options());
    options.putAll(given);
    OptionalLong seed = arguments.seed().isPresent() ? arguments.seed() : setUp.seed();
    Run started = start(new Request(activity, options, seed, null));
    Script script = Script.on(started, arguments.number(Flag.THINK, Thought.USUAL_MILLIS));
    trace();
    for (; line != null; line = lines.next()) {
      String whole = line;
      if (bot && SetUp.covers(whole)) {
        lines.blame(RunCommand::refuseSetUp);
      } else if (!Script.isEmpty(whole)) {
        lines.blame(() -> script.line(whole));
        trace();
      }
    }
  }

  private static void refuseSetUp() {
    throw new BadInput(
        "a traced pipe takes no set-up line such as @seed, as its run has already begun;"
            + " use the command line");
  }

  private Run start(Request request) {
    Activity activity = Activities.enter(request.activity());
    if (arguments.has(Flag.RESUME)) {
      Optional<Saves.Saved> saved = Opening.toResume(host, request);
      if (saved.isPresent()) {
        run = saved.get().run();
        launch = run.launch();
        run.use(disk);
        return run;
      }
    }
    Map<String, String> options = Request.withLogin(activity.info(), request.options());
    Launch fresh = new Launch(activity, options, Request.seedOr(request.seed()));
    launch = fresh;
    run = fresh.start(disk);
    return run;
  }

  private void trace() {
    if (tracing && run != null) {
      host.streams().print(Json.write(run.facts().values()));
    }
  }

  /** It always draws, so that a recording of a crash in {@code draw} reproduces it. */
  private void report(Run ended) {
    Frame frame = Controller.of(ended).frame().theme(theme).build();
    Renderers renderers = new Renderers(host);
    if (picture != null) {
      byte[] png =
          renderers.capture(frame, Format.PNG, Renderers.PICTURE_WIDTH, Renderers.PICTURE_HEIGHT);
      try {
        SafeFiles.write(picture, png);
      } catch (IOException e) {
        throw UserFiles.unwritable(picture.toString(), e);
      }
    }
    if (arguments.has(Flag.SCREEN)) {
      Format format = arguments.has(Flag.ANSI) ? Format.ANSI : Format.TEXT;
      host.streams().printVerbatim(renderers.capture(frame, format, terminal[0], terminal[1]));
    } else if (!tracing) {
      host.streams().print(Json.write(ended.facts().values()));
    }
  }

  private void writeRecording() {
    try {
      if (recording != null && run != null) {
        Recordings.write(recording, run);
      }
    } catch (IOException e) {
      throw UserFiles.unwritable(String.valueOf(recording), e);
    }
  }

  private void writeUnfinished() {
    Launch begun = launch;
    try {
      if (recording != null && begun != null) {
        Recordings.writeUnfinished(recording, begun);
      }
    } catch (IOException e) {
      host.warn(recording + " cannot be written: " + SafeFiles.reason(e));
    }
  }
}
