package cabinet.match.profile;

import cabinet.engine.facts.Json;
import cabinet.engine.run.Launch;
import cabinet.engine.script.Recorder;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The saved game of the run being played: a recording that grows. Any thread may close it. */
public final class Autosave {
  private final Archive archive;
  private final String file;
  private final Recorder recorder;
  private final UserFiles files;
  private Storage.@Nullable GrowingFile growing;
  private @Nullable String replaced;
  private boolean closed;

  Autosave(Archive archive, String file, Launch launch, UserFiles files) {
    this.archive = archive;
    this.file = file;
    this.recorder = new Recorder(launch);
    this.files = files;
  }

  public String file() {
    return file;
  }

  /** Takes over from the file of a resumed game, which is deleted once this one is whole. */
  public synchronized void replace(String earlier) {
    replaced = earlier;
  }

  /** Saves the journal up to a line. After a failure it warns, and saves no more. */
  public synchronized void saveUpTo(int lines) {
    try {
      if (!closed && growing != null) {
        growing.append(out -> recorder.writeNew(out, lines));
      } else if (!closed && lines > 0) {
        create(lines);
      }
    } catch (IOException e) {
      archive.cannotWrite(e);
      close();
    }
  }

  private void create(int lines) throws IOException {
    String comment =
        comment(SavedGame.FOLDER, files.folder())
            + (files.names().isEmpty() ? "" : comment(SavedGame.NAMED, files.names()));
    growing = archive.storage.create(file, out -> recorder.writeNew(out.append(comment), lines));
    if (replaced != null) {
      growing.sync();
      archive.storage.delete(replaced);
    }
  }

  private static String comment(String word, Object value) {
    return "# " + word + " " + Json.write(value) + "\n";
  }

  /** Stops saving, and leaves the game to be offered next time. */
  public synchronized void close() {
    closed = true;
    try (Storage.GrowingFile open = growing) {
      growing = null;
      if (open != null) {
        open.sync();
      }
    } catch (IOException e) {
      archive.cannotWrite(e);
    }
  }
}
