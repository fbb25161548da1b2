package cabinet.match.profile;

import cabinet.engine.run.Launch;
import cabinet.engine.run.Playable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The saved games of one activity. Each run has a file of its own, named by its time and its level,
 * and locked while it is played, so two Cabinets never touch each other's. A game stays until it
 * ends or is given up, however many there are.
 */
public final class SavedGames {
  private static final int MOST_PAST = 20;

  private final Archive archive;
  private final String folder;
  private final Playable activity;

  SavedGames(Archive archive, String folder, Playable activity) {
    this.archive = archive;
    this.folder = folder;
    this.activity = activity;
  }

  /**
   * Returns the newest game that nobody is playing. One that cannot be run is set aside.
   *
   * @param level the key of the level that it must be of, or null for any
   * @param before a game that it must be older than, or null
   */
  public Optional<SavedGame> newest(@Nullable String level, @Nullable SavedGame before) {
    List<String> files = files(level);
    for (int i = files.size() - 1; i >= 0; i--) {
      String file = files.get(i);
      if ((before == null || file.compareTo(before.file()) < 0) && !archive.storage.isInUse(file)) {
        Optional<SavedGame> game = archive.play(file, activity, "a saved game");
        if (game.isPresent()) {
          return game;
        }
      }
    }
    return Optional.empty();
  }

  /** Returns whether at least so many games are waiting, of one level or, for null, of any. */
  public boolean hasAtLeast(int count, @Nullable String level) {
    int found = 0;
    for (String file : files(level)) {
      if (!archive.storage.isInUse(file) && ++found == count) {
        return true;
      }
    }
    return false;
  }

  private List<String> files(@Nullable String level) {
    List<String> files = new ArrayList<>();
    for (String file : archive.recordingsIn(folder)) {
      if (level == null || file.endsWith(ending(level))) {
        files.add(file);
      }
    }
    return files;
  }

  /** Starts saving a run. Nothing is written until something has happened in it. */
  public Autosave begin(Launch launch, String level, UserFiles files) {
    String file = folder + "/" + archive.storage.uniqueName() + ending(level);
    return new Autosave(archive, file, launch, files);
  }

  /** Keeps a recording as the newest saved game. */
  public void add(Storage.Content recording) throws IOException {
    archive.storage.write(folder + "/" + archive.storage.uniqueName() + ending(""), recording);
  }

  private static String ending(String level) {
    String hash = Long.toHexString(1L << 32 | Integer.toUnsignedLong(level.hashCode()));
    return (level.isEmpty() ? "" : "-" + hash.substring(1)) + Archive.ENDING;
  }

  /** Moves a game that has ended or been given up among the last few, where it is not offered. */
  public void retire(String file) {
    Storage storage = archive.storage;
    try {
      if (storage.exists(file)) {
        storage.move(file, folder + "/past/" + storage.uniqueName() + Archive.ENDING);
        List<String> past = archive.recordingsIn(folder + "/past");
        for (String old : past.subList(0, Math.max(0, past.size() - MOST_PAST))) {
          storage.delete(old);
        }
      }
    } catch (IOException e) {
      archive.cannotWrite(e);
    }
  }

  /** Returns the file options under which levels were last played. */
  public Map<String, String> lastCollection() {
    return new StoredFile(archive, folder + "/collection.json").read("options");
  }

  public void rememberCollection(Map<String, String> options) {
    if (!options.equals(lastCollection())) {
      new StoredFile(archive, folder + "/collection.json").write("options", options);
    }
  }

  /** Returns the name of the mode that was last chosen in the menu, or else empty text. */
  public String lastMode() {
    return new StoredFile(archive, folder + "/menu.json").read("last").getOrDefault("mode", "");
  }

  public void rememberMode(String name) {
    if (!name.equals(lastMode())) {
      new StoredFile(archive, folder + "/menu.json").write("last", Map.of("mode", name));
    }
  }
}
