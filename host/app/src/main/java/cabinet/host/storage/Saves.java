package cabinet.host.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.Unmet;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.script.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The saved games of one activity. Each run has a file of its own, named by its time and its level,
 * and locked while it is played, so two Cabinets never touch each other's.
 */
public final class Saves {
  private static final int MOST_WAITING = 200;
  private static final int MOST_PAST = 20;
  private static final int COLLECTION_FORMAT = 1;

  private final Path folder;
  private final Warnings warnings;

  public Saves(Folders folders, String id, Warnings warnings) {
    this.folder = folders.saves().resolve(id);
    this.warnings = warnings;
  }

  /** A saved game, run up to where it stopped, and the folder that it was played in. */
  public record Saved(Path file, Run run, Path folder) {}

  /**
   * Returns the newest game that nobody is playing. One that cannot be run is kept aside.
   *
   * @param level the key of the level that it must be of, or null for any
   */
  public Optional<Saved> newest(Activity activity, @Nullable String level) {
    return firstOf(waiting(level), activity);
  }

  /** Returns the next older game, as {@link #newest} does. */
  public Optional<Saved> before(Saved saved, @Nullable String level) {
    List<Path> older = waiting(level);
    older.removeIf(file -> file.compareTo(saved.file()) >= 0);
    return firstOf(older, saved.run().launch().activity());
  }

  private Optional<Saved> firstOf(List<Path> files, Activity activity) {
    for (Path file : files) {
      try {
        Playback playback = new Playback(id -> activity);
        Run run = Recordings.play(file, playback);
        run.scene(); // One that cannot be drawn must not be offered again and again.
        return Optional.of(new Saved(file, run, Save.folderOf(file)));
      } catch (BadInput | Unmet e) {
        SafeFiles.keepAside(file, "a saved game cannot be continued: " + e.getMessage(), warnings);
      } catch (RuntimeException | StackOverflowError e) {
        SafeFiles.keepAside(file, "a saved game crashes the activity: " + e, warnings);
      }
    }
    return Optional.empty();
  }

  /** Returns how many games are waiting, of one level or, for null, of any. */
  public int count(@Nullable String level) {
    return waiting(level).size();
  }

  private List<Path> waiting(@Nullable String level) {
    List<Path> files = new ArrayList<>();
    try {
      for (Path file : SafeFiles.recordingsIn(folder)) {
        if ((level == null || file.toString().endsWith(ending(level))) && !Save.isInUse(file)) {
          files.add(file);
        }
      }
    } catch (IOException e) {
      warnings.warn("the saved games in " + folder + " cannot be read: " + SafeFiles.reason(e));
    }
    return files;
  }

  /** Starts saving a run. Nothing is written until something has happened in it. */
  public Save begin(Launch launch, String level, Path playedIn) {
    return new Save(this, folder.resolve(SafeFiles.uniqueName() + ending(level)), launch, playedIn);
  }

  private static String ending(String level) {
    return (level.isEmpty() ? "" : "-" + HexFormat.of().toHexDigits(level.hashCode())) + ".replay";
  }

  /** Moves a game that has ended or been given up among the last few, where it is not offered. */
  public void retire(Path file) {
    Path past = folder.resolve("past");
    try {
      if (Files.exists(file)) {
        Files.createDirectories(past);
        Files.move(file, past.resolve(SafeFiles.uniqueName() + ".replay"));
        SafeFiles.prune(past, MOST_PAST);
      }
    } catch (IOException e) {
      failed(e);
    }
  }

  void tidy() throws IOException {
    SafeFiles.prune(folder, MOST_WAITING);
  }

  void failed(IOException e) {
    warnings.warn("play goes on, but cannot be saved in " + folder + ": " + SafeFiles.reason(e));
  }

  /** Returns the file options under which levels were last played. */
  public Map<String, String> lastCollection() {
    Map<String, String> options = new LinkedHashMap<>();
    Path file = folder.resolve("collection.json");
    try {
      if (Files.exists(file)) {
        String text = TextFiles.decode(new UserFiles("").read(file.toString()));
        StoredObject stored = new StoredObject(text, COLLECTION_FORMAT);
        options.putAll(stored.texts("options"));
      }
    } catch (BadInput e) {
      SafeFiles.keepAside(file, file + " cannot be used: " + e.getMessage(), warnings);
    }
    return options;
  }

  public void rememberCollection(Map<String, String> options) {
    if (options.equals(lastCollection())) {
      return;
    }
    Map<String, Object> fields = new TreeMap<>(Map.of("format", COLLECTION_FORMAT));
    fields.put("options", options);
    try {
      Files.createDirectories(folder);
      SafeFiles.write(folder.resolve("collection.json"), Json.write(fields).getBytes(UTF_8));
    } catch (IOException e) {
      failed(e);
    }
  }
}
