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
   * @throws BadInput if it is damaged
   * @throws Unmet if it comes out differently
   */
  public static Run play(Path file, Playback playback) {
    try (Lines lines = Lines.of(file)) {
      for (String line; (line = lines.next()) != null && !isTorn(lines, line, playback); ) {
        String whole = line;
        lines.blame(() -> playback.line(whole));
      }
    }
    return finish(file, playback);
  }

  /**
   * Returns whether a line was cut off by a kill: it is the last of a saved game, with no ending.
   */
  public static boolean isTorn(Lines lines, String line, Playback playback) {
    return lines.isTorn()
        && playback.hasBegun()
        && !playback.isSealed()
        && !line.startsWith("@checksum");
  }

  /** Ends a playback, and names the file in any complaint. */
  public static Run finish(Path file, Playback playback) {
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
