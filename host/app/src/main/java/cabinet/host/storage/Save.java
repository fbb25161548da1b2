package cabinet.host.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.run.Launch;
import cabinet.engine.script.Recorder;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** The file of the run being played: a recording that grows. Any thread may flush or close it. */
public final class Save {
  /** The lock is on a byte past any real content, where Windows does not let it block readers. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  private static final String FOLDER = "# folder ";

  private final Saves saves;
  private final Path playedIn;
  private final Path file;
  private final Launch launch;
  private final Recorder recorder;
  private @Nullable FileChannel channel;
  private @Nullable Writer writer;
  private @Nullable Path replaced;
  private boolean stopped;

  Save(Saves saves, Path file, Launch launch, Path playedIn) {
    this.saves = saves;
    this.playedIn = playedIn.toAbsolutePath();
    this.file = file;
    this.launch = launch;
    this.recorder = new Recorder(launch);
  }

  /** Returns the folder that a game was played in, or the present one if that is not known. */
  static Path folderOf(Path file) {
    try (Lines lines = Lines.of(file)) {
      String first = lines.next();
      if (first != null
          && first.startsWith(FOLDER)
          && JsonReader.read(first.substring(FOLDER.length())) instanceof String name) {
        return UserFiles.path(name);
      }
    } catch (BadInput e) {
      // The game itself is whole, and its folder is only a convenience.
    }
    return Path.of("").toAbsolutePath();
  }

  static boolean isInUse(Path file) {
    try (FileChannel probe = FileChannel.open(file)) {
      return probe.tryLock(LOCKED_BYTE, 1, true) == null;
    } catch (OverlappingFileLockException e) {
      return true;
    } catch (IOException e) {
      return !Files.exists(file);
    }
  }

  public Path file() {
    return file;
  }

  /** Takes over from the file of a resumed game, which goes once this one is whole. */
  public synchronized void replace(Path earlier) {
    replaced = earlier;
    flush();
  }

  /** Appends what has happened. After a failure it warns once, and saves no more. */
  public synchronized void flush() {
    try {
      if (!stopped && writer != null) {
        recorder.writeNew(writer);
        writer.flush();
      } else if (!stopped && launch.journal().size() > 0) {
        create();
      }
    } catch (IOException e) {
      stopped = true;
      saves.failed(e);
    }
  }

  private void create() throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    Path temporary = SafeFiles.temporaryFor(file);
    try {
      channel = SafeFiles.create(temporary);
      channel.lock(LOCKED_BYTE, 1, false);
      writer = new BufferedWriter(Channels.newWriter(channel, UTF_8));
      writer.append(FOLDER).append(Json.write(playedIn.toString())).append('\n');
      recorder.writeNew(writer);
      writer.flush();
      if (replaced != null) {
        channel.force(false);
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
    if (replaced != null) {
      Files.deleteIfExists(replaced);
    }
  }

  /** Stops saving, and leaves the game to be offered next time. */
  public synchronized void close() {
    flush();
    stop();
  }

  /** Stops saving, and leaves the file as it was last flushed. */
  public synchronized void stop() {
    stopped = true;
    try (FileChannel open = channel) {
      if (open != null) {
        open.force(false);
        saves.tidy();
      }
    } catch (IOException e) {
      saves.failed(e);
    }
    channel = null;
  }

  /** Stops saving a game that is not to be offered again. */
  public synchronized void retire() {
    close();
    saves.retire(file);
  }
}
