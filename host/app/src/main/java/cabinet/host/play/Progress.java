package cabinet.host.play;

import cabinet.api.Outcome;
import cabinet.engine.input.Keyboard;
import cabinet.engine.run.Run;
import cabinet.host.live.Arcade;
import cabinet.host.process.Host;
import cabinet.host.storage.Best;
import cabinet.host.storage.Recordings;
import cabinet.host.storage.Result;
import cabinet.host.storage.SafeFiles;
import cabinet.host.storage.Save;
import cabinet.host.storage.Saves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Keeps what one run achieves: its saved game, its records, and the recording asked for. */
final class Progress {
  private static final int SAVE_EVERY_MILLIS = 400;

  private final Host host;
  private final Run run;
  private final String level;
  private final String levelTitle;
  private final Request request;
  private final Saves saves;
  private volatile Save save;
  private long saveAt = Keyboard.NEVER;
  private boolean ended;

  Progress(Host host, Run run, Levels levels, Request request) {
    int number = levels.number(run.launch().options());
    this.host = host;
    this.run = run;
    this.request = request;
    level = levels.key(number);
    levelTitle = levels.title(number);
    // A run that was over before it came here, as after a reload, sets no record.
    ended = run.outcome() != Outcome.PLAYING;
    saves = host.saves(run.launch().info().id());
    save = saves.begin(run.launch(), level, request.folder());
  }

  /** Returns whether a run is something that a person made, which starting anew must not drop. */
  static boolean isWork(Run run) {
    return run.launch().info().isEditor() && run.canUndo();
  }

  /** Returns the file of the saved game, brought up to date for another run to take over. */
  Path handOver() {
    save();
    return save.file();
  }

  void takeOver(Path savedGame) {
    save.replace(savedGame);
    if (ended) {
      save.retire();
    }
  }

  /** Notes that something has happened. If that ended the run, returns the records that it set. */
  List<Best> changed() {
    saveAt = Math.min(saveAt, Arcade.now() + SAVE_EVERY_MILLIS);
    if (ended == (run.outcome() != Outcome.PLAYING)) {
      return List.of();
    }
    ended = !ended;
    if (!ended) {
      save = saves.begin(run.launch(), level, request.folder());
      return List.of();
    }
    List<Best> set =
        Result.of(run, level, levelTitle)
            .map(result -> host.records().offer(result, run))
            .orElse(List.of());
    save.retire();
    writeRecording(true);
    return set;
  }

  long saveAt() {
    return saveAt;
  }

  void save() {
    saveAt = Keyboard.NEVER;
    save.flush();
  }

  /** Ends it. A game that was given up is not offered again. */
  void close(boolean givenUp) {
    if (givenUp && !isWork(run)) {
      save.retire();
    } else {
      save.close();
    }
    writeRecording(true);
  }

  /** Ends it without calling the activity, leaving the step that failed out of the saved game. */
  void abandon() {
    save.stop();
    writeRecording(false);
  }

  /** A restart in which nothing was done leaves the recording of the run before it. */
  private void writeRecording(boolean healthy) {
    Path recording = request.isSequel() && !run.hasMoves() && healthy ? null : request.recording();
    try {
      if (recording != null && healthy) {
        Recordings.write(recording, run);
      } else if (recording != null) {
        Recordings.writeUnfinished(recording, run.launch());
      }
    } catch (IOException e) {
      host.warn(recording + " cannot be written: " + SafeFiles.reason(e));
    }
  }
}
