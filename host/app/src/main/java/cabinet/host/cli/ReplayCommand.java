package cabinet.host.cli;

import cabinet.api.Activity;
import cabinet.api.render.Theme;
import cabinet.host.lookup.Activities;
import cabinet.host.lookup.Renderers;
import cabinet.host.process.Host;
import cabinet.host.replay.Film;
import cabinet.host.replay.Reel;
import cabinet.host.replay.ReplayScreen;
import cabinet.host.storage.SafeFiles;
import cabinet.host.storage.UserFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** {@code cabinet replay}. */
final class ReplayCommand {
  private ReplayCommand() {}

  static void run(Host host, Arguments arguments) {
    Path file = UserFiles.path(arguments.word(Command.REPLAY));
    Function<String, Activity> activities = activities(host, arguments);
    Supplier<Reel> source = () -> new Reel(file, activities);
    Path gif = arguments.output(Flag.GIF);
    if (gif == null) {
      PlayCommand.sitting(host, arguments)
          .play(arcade -> arcade.push(new ReplayScreen(arcade, source, true)), null);
      return;
    }
    try {
      SafeFiles.write(gif, Film.of(source, new Renderers(host), arguments.theme(Theme.DARK)));
    } catch (IOException e) {
      throw UserFiles.unwritable(gif.toString(), e);
    }
  }

  /** A recording plays on the installed activity, or on one that is named after it. */
  static Function<String, Activity> activities(Host host, Arguments arguments) {
    String word = arguments.word();
    arguments.end();
    return id ->
        word == null ? Activities.recorded(host, id) : Activities.named(host, word, List.of());
  }
}
