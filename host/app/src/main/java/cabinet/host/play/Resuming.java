package cabinet.host.play;

import cabinet.engine.run.Run;
import cabinet.engine.run.Source;
import cabinet.host.live.Arcade;
import cabinet.host.storage.Saves;
import cabinet.host.storage.UserFiles;
import java.io.File;
import java.nio.file.Files;

/** Brings a run that was made by running a journal again into live play. */
final class Resuming {
  private Resuming() {}

  /** Returns a saved run, which starts paused if it is on the clock. */
  static PlayScreen saved(Arcade arcade, Request request, Saves.Saved saved) {
    boolean moved =
        Files.isDirectory(saved.folder())
            && !saved.folder().equals(request.folder().toAbsolutePath())
            && usedNearbyFiles(saved.run());
    if (moved) {
      arcade.notice("Its files are in " + saved.folder());
    }
    PlayScreen play = screen(arcade, moved ? request.in(saved.folder()) : request, saved.run());
    play.takeOver(saved.file(), /* paused= */ saved.run().isOnTheClock(), /* waiting= */ false);
    return play;
  }

  /** Returns a game in new code. If its clock was stopped, it is shown, and waits for a move. */
  static PlayScreen reloaded(Arcade arcade, PlayScreen old, Run run) {
    boolean waiting = old.isStopped() && run.isOnTheClock();
    PlayScreen play = screen(arcade, old.request().of(run.launch().activity()), run);
    play.takeOver(old.handOver(), /* paused= */ false, waiting);
    run.tell(waiting ? "Reloaded. Make a move to go on." : "Reloaded.");
    return play;
  }

  private static boolean usedNearbyFiles(Run run) {
    return run.launch().journal().files().stream()
        .anyMatch(event -> event.error() == null && !new File(event.name()).isAbsolute());
  }

  private static PlayScreen screen(Arcade arcade, Request request, Run run) {
    UserFiles disk = request.disk();
    disk.recall(run.launch().journal().files());
    run.use(disk);
    run.clearMessage();
    run.takeAnnouncements();
    run.takeEffects();
    for (String action : run.held()) {
      run.act(Source.RELEASE, action);
    }
    return new PlayScreen(arcade, request, run, disk, Levels.of(run.launch()));
  }
}
