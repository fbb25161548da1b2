package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.api.render.Theme;
import cabinet.engine.run.Playable;
import cabinet.engine.script.Header;
import cabinet.engine.script.ReplayCursor;
import cabinet.engine.script.ScriptReader;
import cabinet.host.cli.WorkerPolicy.Purpose;
import cabinet.system.files.InputFiles;
import cabinet.system.files.ResultFiles;
import cabinet.system.files.SafeFiles;
import cabinet.tools.gif.GifExport;
import cabinet.ui.replay.ReplayScreen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code cabinet replay}. */
final class ReplayCommand {
  private ReplayCommand() {}

  static void run(Wiring wiring, Arguments arguments) {
    Path file = InputFiles.path(arguments.word(Command.REPLAY));
    String word = arguments.word();
    arguments.end();
    ResultFiles.Result gif = wiring.result(Flag.GIF);
    wiring.finder().wantFor(Purpose.PLAY, arguments, "");
    Playable activity =
        activity(wiring.finder(), word, ScriptReader.headerOf(InputFiles.lines(file)), file);
    Supplier<ReplayCursor> cursor =
        () -> new ReplayCursor(() -> ScriptReader.ofRecording(InputFiles.lines(file)), activity);
    if (gif == null) {
      DisplaySession session = new DisplaySession(wiring, arguments);
      session.play(() -> new ReplayScreen(session.seat(), cursor.get(), true));
      return;
    }
    try (ReplayCursor open = cursor.get()) {
      gif.write(GifExport.of(open, wiring.renderers(), arguments.theme(Theme.DARK)));
    } catch (IOException e) {
      throw SafeFiles.unwritable(gif.file().toString(), e);
    }
  }

  /** A recording plays on the activity that a word after it names, or else on the installed one. */
  static Playable activity(ActivityFinder finder, @Nullable String word, Header header, Path file) {
    try {
      return word == null ? finder.open(header.activity()) : finder.named(word, List.of());
    } catch (BadInput e) {
      throw new BadInput(file + ": " + e.getMessage());
    }
  }
}
