package cabinet.match;

import cabinet.api.Outcome;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Journal;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.Run;
import cabinet.engine.script.Recorder;
import cabinet.match.profile.Autosave;
import cabinet.match.profile.Profile;
import cabinet.match.profile.SavedGames;
import java.util.List;

/** Stores what one run achieves: its saved game, its memory, and the recording asked for. */
final class Progress {
  private static final int SAVE_EVERY_MILLIS = 400;

  private final Run run;
  private final GameRequest request;
  private final String level;

  private final SavedGames savedGames;

  private final Clock clock;
  private final MemorySync memory;
  private volatile Autosave autosave;

  /** How many lines of the journal are known to lead to a scene that can be drawn. */
  private volatile int drawnLines;

  private long saveAt = Clock.NEVER;
  private boolean ended;

  Progress(Run run, GameRequest request, LevelList levels, Profile profile, Clock clock) {
    this.run = run;
    this.request = request;
    this.clock = clock;
    level = levels.key(levels.chosenBy(run.launch().options()));
    // A run that was over before it came here, as after a reload, sets no record.
    ended = run.status().outcome() != Outcome.PLAYING;
    savedGames = profile.savedGames(run.launch().activity());

    memory = new MemorySync(run, profile.memory(run.launch().activity()), clock);
    autosave = beginSaving();
  }

  /** Brings the run up to date with what other runs have remembered. */
  void beforeMove() {
    memory.pullIfDue();
  }

  private Autosave beginSaving() {
    return savedGames.begin(run.launch(), level, request.files());
  }

  String handOver() {
    save();
    autosave.close();
    return autosave.file();
  }

  void takeOver(String savedGame) {
    autosave.replace(savedGame);
    memory.resumed();
    save();
    if (ended) {
      retire();
    }
  }

  /** Notes that the run has changed and been drawn. If it has ended, returns its new records. */
  List<String> drawn(Scoreboard scoreboard) {
    Journal journal = run.launch().journal();
    drawnLines = journal.completeLines();
    if (!journal.isEmpty()) {
      saveAt = Math.min(saveAt, clock.now() + SAVE_EVERY_MILLIS);
    }
    saveAt = Math.min(saveAt, memory.dueAt());
    if (ended == (run.status().outcome() != Outcome.PLAYING)) {
      return List.of();
    }
    ended = !ended;
    if (!ended) {
      autosave = beginSaving();
      return List.of();
    }
    List<String> set = scoreboard.ended();
    save();
    retire();
    writeRecording();
    return set;
  }

  long saveAt() {
    return saveAt;
  }

  /** Saves every step so far. It is only called when all of them have been drawn. */
  void save() {
    saveAt = Clock.NEVER;
    drawnLines = run.launch().journal().size();
    autosave.saveUpTo(drawnLines);
    // The memory goes second: after a kill between the two, a resumed game cannot count twice.
    memory.push();
  }

  private void retire() {
    autosave.close();
    savedGames.retire(autosave.file());
  }

  void close(boolean discard) {
    save();
    if (discard) {
      retire();
    }
    autosave.close();
    writeRecording();
  }

  /**
   * Ends it without calling the activity, and leaves the step that failed out of the saved game.
   */
  void abandon() {
    autosave.saveUpTo(drawnLines);
    autosave.close();
    GameRequest.RecordingTarget recording = request.recording();
    if (recording != null) {
      recording.write(out -> Recorder.writeUnfinished(run.launch(), out));
    }
  }

  /** A restart in which nothing was done leaves the recording of the run before it. */
  private void writeRecording() {
    GameRequest.RecordingTarget recording = request.recording();
    if (recording != null && (run.hasMoves() || !request.isSequel())) {
      recording.write(out -> Recorder.write(run, out));
    }
  }
}
