package cabinet.host.storage;

import cabinet.api.BadInput;
import cabinet.engine.facts.Unmet;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.script.Playback;
import cabinet.engine.script.Recorder;
import java.io.IOException;
import java.nio.file.Path;

/** Recordings as files. */
public final class Recordings {
  private Recordings() {}

  /**
   * Feeds a whole recording to a playback.
   *
   * @param growing whether it was written as it was played, so that its last line may be torn
   * @throws BadInput if it is damaged
   * @throws Unmet if it comes out differently
   */
  public static Run play(Path file, Playback playback, boolean growing) {
    try (Lines lines = Lines.of(file)) {
      for (String line; (line = lines.next()) != null && !(growing && lines.isTorn()); ) {
        String whole = line;
        lines.blame(() -> playback.line(whole));
      }
    }
    try {
      return playback.finish();
    } catch (BadInput e) {
      throw new BadInput(file + ": " + e.getMessage());
    } catch (Unmet e) {
      throw new Unmet(file + ": " + e.getMessage());
    }
  }

  /** Writes a run with its checksum. */
  public static void write(Path file, Run run) throws IOException {
    SafeFiles.writeText(file, out -> Recorder.write(run, out));
  }

  /** Writes a run that has crashed or is stuck, without calling the activity. */
  public static void writeUnfinished(Path file, Launch launch) throws IOException {
    SafeFiles.writeText(file, new Recorder(launch)::writeNew);
  }
}
