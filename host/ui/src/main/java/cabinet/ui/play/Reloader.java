package cabinet.ui.play;

import cabinet.api.BadInput;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.AuthorTrace;
import cabinet.engine.run.Playable;
import cabinet.match.GameRequest;
import cabinet.match.Match;
import cabinet.match.Matches;
import cabinet.ui.lists.Dialog;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Puts each new version of an author's code into the game being played, at the same moment. The old
 * code plays on until the new has taken the whole journal.
 */
public final class Reloader {
  private static final int LINES_SHOWN = 7;

  private final Seat seat;
  private final GameLauncher launcher;
  private final Consumer<String> log;
  private @Nullable Consumer<PlayScreen> pending;
  private @Nullable Screen complaint;

  /** Takes where to put each complaint in full. */
  public Reloader(Seat seat, GameLauncher launcher, Consumer<String> log) {
    this.seat = seat;
    this.launcher = launcher;
    this.log = log;
  }

  /** Notes new code, for {@link #applyPending}. Loading it may fail like any other call to it. */
  public void compiled(Supplier<Playable> code) {
    pending = play -> reload(play, code);
  }

  /** Notes the compiler's messages, whose first line names the source and serves as the heading. */
  public void failedToCompile(String messages) {
    String[] parts = messages.split(":\n", 2);
    String heading = parts.length == 2 ? parts[0] : "It does not compile";
    pending = play -> complain(play, heading, parts[parts.length - 1]);
  }

  /** Acts on the latest news, unless there is no game yet, as while a saved one is on offer. */
  public void applyPending() {
    Consumer<PlayScreen> work = pending;
    Optional<PlayScreen> play = seat.find(PlayScreen.class);
    if (work != null && play.isPresent()) {
      pending = null;
      work.accept(play.get());
    }
  }

  private void reload(PlayScreen play, Supplier<Playable> code) {
    Match reloaded;
    try {
      reloaded = launcher.matches().reload(play.match(), code.get());
    } catch (BadInput | ActivityFailure e) {
      complain(play, "The new code cannot replay this game", reason(e))
          .answer("Start a new game with it", () -> restart(play, code));
      return;
    }
    seat.replace(play, new PlayScreen(seat, launcher, reloaded, false));
  }

  private void restart(PlayScreen play, Supplier<Playable> code) {
    try {
      Playable activity = code.get();
      Map<String, String> options = Matches.chosenOptions(play.match().launch(), activity.info());
      GameRequest request = play.match().request().of(activity).with(options);
      launcher.openInPlaceOf(play, request, IfSaved.IGNORE);
    } catch (BadInput | ActivityFailure e) {
      complain(play, "The new code cannot start", reason(e));
    }
  }

  private static String reason(RuntimeException e) {
    return e instanceof ActivityFailure failure
        ? AuthorTrace.of(failure.origin()).strip()
        : String.valueOf(e.getMessage());
  }

  private Dialog complain(PlayScreen play, String heading, String text) {
    log.accept(heading + ":\n" + text);
    Dialog dialog = new Dialog(seat, play::pausedFrame, heading, brief(text));
    if (seat.display().isLive()) {
      if (complaint != null) {
        seat.remove(complaint);
      }
      complaint = dialog;
      seat.push(dialog);
    }
    return dialog.answer("Go on with the old code", () -> {});
  }

  /** A dialog is narrow and wraps its lines, so folders and the compiler's carets are left out. */
  private static String brief(String text) {
    return text.lines()
        .map(line -> line.strip().replaceFirst("^.*[/\\\\](?=[^/\\\\]+\\.java:\\d+: )", ""))
        .filter(line -> !line.equals("^"))
        .limit(LINES_SHOWN)
        .collect(Collectors.joining("\n"));
  }
}
