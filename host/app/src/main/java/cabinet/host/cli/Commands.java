package cabinet.host.cli;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.facts.Unmet;
import cabinet.host.process.Crashes;
import cabinet.host.process.Failure;
import cabinet.host.process.Host;
import cabinet.host.process.Streams;
import cabinet.host.storage.UserFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one command line, and turns whatever goes wrong into one message and an exit status. */
public final class Commands {
  private Commands() {}

  /** Plays or runs an activity that its author's own {@code main} has created. */
  public static int runOwn(Activity own, List<String> args) {
    boolean headless = !args.isEmpty() && args.get(0).equals(Command.RUN.word());
    List<String> words = new ArrayList<>(args.subList(headless ? 1 : 0, args.size()));
    words.addAll(0, List.of((headless ? Command.RUN : Command.PLAY).word(), own.info().id()));
    return run(words, own);
  }

  public static int run(List<String> words) {
    return run(words, null);
  }

  private static int run(List<String> words, @Nullable Activity own) {
    Streams streams = new Streams();
    Host host = null;
    try {
      if (!words.isEmpty() && words.get(0).equals(Completion.QUERY)) {
        Completion.answer(new Host(streams, List.of(), false), words.subList(1, words.size()));
        return 0;
      }
      Arguments arguments = new Arguments(words);
      arguments.extract(Flag.COMMON);
      host = new Host(streams, pluginFolders(arguments), arguments.has(Flag.DEBUG));
      if (own != null) {
        host.adopt(own);
      }
      dispatch(host, arguments);
      return 0;
    } catch (BadInput e) {
      streams.complain(String.valueOf(e.getMessage()));
      return 2;
    } catch (Unmet | Failure e) {
      streams.complain(String.valueOf(e.getMessage()));
      return 1;
    } catch (RuntimeException | Error e) {
      streams.complain(host == null ? e.toString() : Crashes.report(host, null, e));
      return 1;
    }
  }

  private static List<Path> pluginFolders(Arguments arguments) {
    List<Path> folders = new ArrayList<>();
    for (String name : arguments.all(Flag.PLUGINS)) {
      Path folder = UserFiles.path(name).toAbsolutePath().normalize();
      if (name.isEmpty() || !Files.isDirectory(folder)) {
        throw new BadInput("--plugins needs a folder, and '" + name + "' is not one");
      }
      folders.add(folder);
    }
    return folders;
  }

  private static void dispatch(Host host, Arguments arguments) {
    Command named = arguments.command();
    Command command = named == null ? Command.PLAY : named;
    arguments.extract(command.flags());
    if (arguments.has(Flag.NEW) && arguments.has(Flag.RESUME)) {
      throw new BadInput("--new and --resume cannot both be given");
    } else if (arguments.has(Flag.VERSION)) {
      host.streams().print("cabinet " + Host.version());
      return;
    } else if (arguments.has(Flag.HELP)) {
      host.streams().print(Usage.help(host, named, arguments.word()));
      return;
    }
    switch (command) {
      case PLAY -> PlayCommand.run(host, arguments, named != null);
      case LIST -> ListCommand.run(host, arguments);
      case RUN -> new RunCommand(host, arguments).run();
      case REPLAY -> ReplayCommand.run(host, arguments);
      case SCORES -> ScoresCommand.run(host, arguments);
      case NEW -> AuthorCommands.create(host, arguments);
      case PACK -> AuthorCommands.pack(host, arguments);
      case CHECK -> CheckCommand.run(host, arguments);
      case TEST -> TestCommand.run(host, arguments);
      case DOCTOR -> DoctorCommand.run(host, arguments);
      case COMPLETION -> Completion.printScript(host, arguments);
    }
  }
}
