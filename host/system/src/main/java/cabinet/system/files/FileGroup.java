package cabinet.system.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Files that are saved together, such as a picture and its palette, so that after any failure or
 * kill they all read as the old ones or all as the new ones.
 *
 * <p>No file system renames two files at once. So every new file is first staged under a temporary
 * name, and each but the first gets a hidden note, {@code .NAME.pending}, that names its own
 * temporary file and the first one's. Renaming the first decides the matter: whoever later finds a
 * note whose first temporary file has gone finishes the job.
 */
final class FileGroup {
  /** Told after each change to the disk, so that a test can look at every moment. */
  private final Runnable afterEachChange;

  private final Map<Path, Path> staged = new LinkedHashMap<>();
  private final List<Path> notes = new ArrayList<>();

  FileGroup(Runnable afterEachChange) {
    this.afterEachChange = afterEachChange;
  }

  /** Writes the new content of one file aside. If it throws, nothing has changed. */
  void stage(Path file, byte[] content) throws IOException {
    try {
      Path target = SafeFiles.realTarget(current(file).equals(file) ? file : finish(file));
      Path temporary = SafeFiles.stage(target, out -> out.write(content));
      staged.put(target, temporary);
      Path first = staged.values().iterator().next();
      if (!first.equals(temporary)) {
        notes.add(noteOf(target));
        SafeFiles.write(noteOf(target), (temporary.getFileName() + "\n" + first).getBytes(UTF_8));
      }
      afterEachChange.run();
    } catch (IOException e) {
      discard();
      throw e;
    }
  }

  /** Puts all the staged files in place. */
  void commit() throws IOException {
    boolean decided = false;
    try {
      for (Map.Entry<Path, Path> file : staged.entrySet()) {
        SafeFiles.replace(file.getValue(), file.getKey());
        decided = true;
        afterEachChange.run();
        Files.deleteIfExists(noteOf(file.getKey()));
      }
    } finally {
      if (!decided) {
        discard();
      }
    }
  }

  /** The notes go first, as a missing temporary file would otherwise read as a decision. */
  private void discard() throws IOException {
    for (Path note : notes) {
      Files.deleteIfExists(note);
    }
    for (Path temporary : staged.values()) {
      Files.deleteIfExists(temporary);
    }
  }

  /** Returns where the content of a file is, after finishing a save of it that was cut short. */
  static Path current(Path file) {
    Path waiting = null;
    try {
      waiting = waitingFor(SafeFiles.realTarget(file));
      if (waiting != null) {
        finish(file);
      }
      return file;
    } catch (IOException | InvalidPathException e) {
      return waiting != null && Files.exists(waiting) ? waiting : file;
    }
  }

  private static Path finish(Path file) throws IOException {
    Path target = SafeFiles.realTarget(file);
    Path waiting = waitingFor(target);
    if (waiting != null) {
      SafeFiles.replace(waiting, target);
      Files.deleteIfExists(noteOf(target));
    }
    return file;
  }

  /** Returns the temporary file that is to replace a file, unless that was edited meanwhile. */
  private static @Nullable Path waitingFor(Path target) throws IOException {
    Path note = noteOf(target);
    if (!Files.isRegularFile(note)) {
      return null;
    }
    List<String> names = TextFiles.decode(Files.readAllBytes(note)).lines().toList();
    if (names.size() != 2 || !names.get(0).matches("\\.[0-9a-f-]+\\.tmp")) {
      return null;
    }
    Path own = target.resolveSibling(names.get(0));
    // The folder may have been moved or copied since, so the first file is looked for here too.
    Path first = Path.of(names.get(1));
    boolean undecided =
        Files.exists(first)
            || Files.exists(target.resolveSibling(String.valueOf(first.getFileName())));
    boolean edited =
        Files.exists(target)
            && Files.getLastModifiedTime(target).compareTo(Files.getLastModifiedTime(note)) > 0;
    return Files.isRegularFile(own, LinkOption.NOFOLLOW_LINKS) && !undecided && !edited
        ? own
        : null;
  }

  private static Path noteOf(Path target) {
    return target.resolveSibling("." + target.getFileName() + ".pending");
  }
}
