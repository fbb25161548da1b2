package cabinet.host.play;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.run.Run;
import cabinet.host.authoring.Build;
import cabinet.host.authoring.Rerun;
import cabinet.host.authoring.SourceWatch;
import cabinet.host.lists.Dialog;
import cabinet.host.live.Arcade;
import cabinet.host.live.Screen;
import cabinet.host.lookup.Activities;
import cabinet.host.process.Traces;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Puts each saved version of an activity's source into the game being played, at the same moment.
 * The old code plays on until the new has compiled and has taken the whole journal.
 */
public final class Reloading {
  private static final int REPLAY_SECONDS = 5;
  private static final int LINES_SHOWN = 7;

  private final Arcade arcade;
  private @Nullable Screen complaint;

  private Reloading(Arcade arcade) {
    this.arcade = arcade;
  }

  /** Starts to follow an activity's source, if it came from any. */
  public static void follow(Arcade arcade, Activity activity) {
    Optional<Build> first = Build.of(activity);
    if (first.isPresent()) {
      Reloading reloading = new Reloading(arcade);
      SourceWatch.start(
          first.get(),
          build -> reloading.inPlay(play -> reloading.reload(play, build)),
          messages -> reloading.inPlay(play -> reloading.refuse(play, messages)));
    }
  }

  /** Waits for a game, which the offer of a saved one may still stand before. */
  private void inPlay(Consumer<PlayScreen> work) {
    while (arcade.find(PlayScreen.class).isEmpty()) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
    }
    arcade.post(() -> arcade.find(PlayScreen.class).ifPresent(work));
  }

  private void reload(PlayScreen play, Build build) {
    arcade.bePatient();
    Run run;
    try {
      run = Rerun.of(play.run().launch(), build, REPLAY_SECONDS);
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNull(e.getCause());
      String why = cause instanceof BadInput ? cause.getMessage() : Traces.trimmed(cause).strip();
      Dialog dialog = complain(play, "The new code cannot replay this game", String.valueOf(why));
      dialog.answer("Start a new game with it", () -> restart(play, build));
      return;
    }
    Activities.enter(run.launch().activity());
    arcade.running(run.launch());
    arcade.replace(play, Resuming.reloaded(arcade, play, run));
  }

  private void restart(PlayScreen play, Build build) {
    try {
      Activity activity = build.activity();
      Map<String, String> options = Rerun.chosen(play.run().launch(), activity.info());
      Request request = play.request().of(activity).with(options);
      Opening.from(arcade, play, /* replace= */ true, request, Opening.Saved.IGNORE);
    } catch (BadInput e) {
      complain(play, "The new code cannot start", String.valueOf(e.getMessage()));
    }
  }

  /** The first line of a compiler's complaint names the source, and serves as the heading. */
  private void refuse(PlayScreen play, String messages) {
    String[] parts = messages.split(":\n", 2);
    complain(play, parts.length == 2 ? parts[0] : "It does not compile", parts[parts.length - 1]);
  }

  private Dialog complain(PlayScreen play, String heading, String text) {
    arcade.host().log().news(heading + ":\n" + text);
    Dialog dialog = new Dialog(arcade, play::veiled, heading, brief(text));
    if (arcade.isLive()) {
      if (complaint != null) {
        arcade.remove(complaint);
      }
      complaint = dialog;
      arcade.push(dialog);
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
