package cabinet.host.cli;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.ActivityFailure;
import cabinet.system.files.Installation;
import cabinet.system.os.Failure;
import cabinet.system.os.ShutdownHook;
import cabinet.system.os.Streams;
import cabinet.system.source.BadSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs one command line, and turns whatever goes wrong into one message and an exit status. */
public final class Commands {
  private final Streams streams;
  private final Map<String, String> environment;
  private final Path bundledPlugins;
  private final @Nullable Activity own;

  /** Takes the activity of an author's {@code main}, which stands for whatever id is named. */
  public Commands(
      Streams streams,
      Map<String, String> environment,
      Path bundledPlugins,
      @Nullable Activity own) {
    this.streams = streams;
    this.environment = environment;
    this.bundledPlugins = bundledPlugins;
    this.own = own;
  }

  /** Returns the command line for the arguments of an author's {@code main}. */
  public static List<String> wordsForOwn(Activity own, List<String> args) {
    boolean headless = !args.isEmpty() && args.get(0).equals(Command.RUN.word());
    List<String> words = new ArrayList<>(args.subList(headless ? 1 : 0, args.size()));
    words.addAll(0, List.of((headless ? Command.RUN : Command.PLAY).word(), own.info().id()));
    return words;
  }

  /** Runs a command, and returns its exit status. */
  public int run(List<String> words) {
    Wiring wiring = null;
    try {
      boolean completing = !words.isEmpty() && words.get(0).equals(Completion.QUERY);
      Arguments arguments = new Arguments(completing ? List.of() : words);
      arguments.extract(Flag.COMMON);
      wiring = new Wiring(streams, environment, bundledPlugins, arguments, own);
      if (completing) {
        Completion.answer(wiring, words.subList(1, words.size()));
      } else {
        dispatch(wiring, arguments);
      }
      return 0;
    } catch (RuntimeException | Error e) {
      if (!ShutdownHook.isSignalled()) {
        streams.printError(explain(e, wiring));
      }
      return e instanceof BadInput || e instanceof BadSource ? 2 : 1;
    }
  }

  private static String explain(Throwable e, @Nullable Wiring wiring) {
    if (e instanceof BadInput
        || e instanceof BadSource
        || e instanceof ExpectationFailed
        || e instanceof Failure) {
      return String.valueOf(e.getMessage());
    } else if (wiring == null) {
      return e.toString();
    }
    return e instanceof ActivityFailure failure
        ? wiring.crashes().report(failure)
        : wiring.crashes().reportOwn(e);
  }

  private static void dispatch(Wiring wiring, Arguments arguments) {
    Command named = arguments.command(wiring.finder());
    Command command = named == null ? Command.PLAY : named;
    arguments.extract(command.flags());
    if (arguments.has(Flag.NEW) && arguments.has(Flag.RESUME)) {
      throw new BadInput("--new and --resume cannot both be given");
    } else if (arguments.has(Flag.VERSION)) {
      wiring.streams().print("cabinet " + Installation.version());
      return;
    } else if (arguments.has(Flag.HELP)) {
      wiring.streams().print(Usage.help(wiring, named, arguments.word()));
      return;
    }
    switch (command) {
      case PLAY -> PlayCommand.run(wiring, arguments, named != null);
      case LIST -> ListCommand.run(wiring, arguments);
      case RUN -> new RunCommand(wiring, arguments).run();
      case REPLAY -> ReplayCommand.run(wiring, arguments);
      case SCORES -> ScoresCommand.run(wiring, arguments);
      case NEW -> AuthorCommands.create(wiring, arguments);
      case PACK -> AuthorCommands.pack(wiring, arguments);
      case CHECK -> CheckCommand.run(wiring, arguments);
      case TEST -> TestCommand.run(wiring, arguments);
      case MARK -> MarkCommand.run(wiring, arguments);
      case EXPORT -> ExportCommand.run(wiring, arguments);
      case SERVE -> ServeCommand.run(wiring, arguments);
      case DOCTOR -> DoctorCommand.run(wiring, arguments);
      case TRUST -> TrustCommand.run(wiring, arguments);
      case COMPLETION -> Completion.printScript(wiring, arguments);
    }
  }
}
