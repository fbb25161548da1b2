package cabinet.web.page;

import cabinet.api.BadInput;
import cabinet.api.Option;
import cabinet.engine.run.Playable;
import cabinet.match.GameRequest;
import cabinet.ui.play.GameLauncher;
import cabinet.ui.play.IfSaved;
import cabinet.ui.play.PlayScreen;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.StringJoiner;

/** Finds the activity that can play a file which the person has opened, and starts it. */
final class FileOpener {
  private final Seat seat;
  private final GameLauncher launcher;
  private final List<Playable> activities;

  FileOpener(Seat seat, GameLauncher launcher, List<Playable> activities) {
    this.seat = seat;
    this.launcher = launcher;
    this.activities = activities;
  }

  /** Returns the options that may name a file: the one without a flag, and then any others. */
  static List<String> fileOptions(Playable activity) {
    return activity.info().options().stream()
        .filter(
            it ->
                it.type() == Option.Type.FILE
                    || (it.isPositional() && it.type() == Option.Type.TEXT))
        .sorted(Comparator.comparing(option -> !option.isPositional()))
        .map(Option::name)
        .toList();
  }

  /**
   * Returns the screen for a file. In a game only that activity is tried, and otherwise each.
   *
   * @throws BadInput with each one's reason, if none can play it
   */
  Screen screen(String name) {
    List<Playable> candidates =
        seat.find(PlayScreen.class)
            .map(play -> play.match().launch().activity())
            .filter(activity -> !fileOptions(activity).isEmpty())
            .map(List::of)
            .orElse(activities);
    StringJoiner reasons =
        new StringJoiner("\n").setEmptyValue("Nothing on this page opens files.");
    for (Playable activity : candidates) {
      for (String option : fileOptions(activity).stream().limit(1).toList()) {
        GameRequest request =
            new GameRequest(
                activity,
                Map.of(option, name),
                OptionalLong.empty(),
                null,
                seat.profile().files(),
                false);
        try {
          return launcher.screen(request, IfSaved.IGNORE);
        } catch (BadInput e) {
          reasons.add(activity.info().title() + ": " + e.getMessage());
        }
      }
    }
    throw new BadInput(reasons.toString());
  }
}
