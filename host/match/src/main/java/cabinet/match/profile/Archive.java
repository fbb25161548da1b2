package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.Playback;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.text.Lines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What saved games and records both do with a {@link Storage}, and how they report its faults. */
final class Archive {
  static final String ENDING = ".replay";

  final Storage storage;
  private final Warnings warnings;
  private boolean warnedOfWriting;

  Archive(Storage storage, Warnings warnings) {
    this.storage = storage;
    this.warnings = warnings;
  }

  /** Returns the names in a folder, or warns that it cannot be read. */
  List<String> list(String folder) {
    try {
      return storage.list(folder);
    } catch (IOException e) {
      warnings.warn(storage.locate(folder) + " cannot be read: " + e.getMessage());
      return List.of();
    }
  }

  /** Returns the full names of the recordings in a folder, oldest first. */
  List<String> recordingsIn(String folder) {
    List<String> files = new ArrayList<>();
    for (String name : list(folder)) {
      if (name.endsWith(ENDING) && !name.startsWith(".")) {
        files.add(folder + "/" + name);
      }
    }
    return files;
  }

  Lines lines(String file) {
    try {
      return new Lines(storage.locate(file), storage.open(file));
    } catch (IOException e) {
      throw new BadInput(storage.locate(file) + " cannot be read: " + e.getMessage());
    }
  }

  /**
   * Plays a stored recording to its end, and draws it. One that cannot be played is set aside,
   * whether it is damaged or makes the activity crash, hang or run out of memory.
   *
   * @param kind what to call it in the warning
   */
  Optional<SavedGame> play(String file, Playable activity, String kind) {
    Run run = null;
    try {
      ScriptReader reader = ScriptReader.ofRecording(lines(file));
      run = Playback.playAll(reader, activity);
      return Optional.of(
          new SavedGame(file, reader.header(), run, run.scene(), reader.checksum().isPresent()));
    } catch (BadInput | ExpectationFailed e) {
      failed(file, activity, kind + " cannot be used: " + e.getMessage());
    } catch (ActivityFailure e) {
      if (e.kind() == ActivityFailure.Kind.CANCELLED) {
        throw e;
      }
      failed(
          file,
          activity,
          kind + " cannot be used: " + activity.info().title() + " " + e.getMessage());
    }
    if (run != null) {
      run.close();
    }
    return Optional.empty();
  }

  private void failed(String file, Playable activity, String why) {
    if (activity.rights() == Playable.Rights.TOO_FEW) {
      warnings.warn(why + ". It is left as it is, since it may play if its jar is trusted");
    } else {
      setAside(file, why);
    }
  }

  /** Renames a file that cannot be used, so that it is neither read again nor overwritten. */
  void setAside(String file, String why) {
    try {
      // Another Cabinet may have removed it since it was listed.
      if (storage.exists(file)) {
        storage.move(file, file + ".aside");
        warnings.warn(why + ". It is kept as " + storage.locate(file + ".aside"));
      }
    } catch (IOException e) {
      warnings.warn(why + ". It is left as it is, in " + storage.locate(file));
    }
  }

  /**
   * Warns of the first write that fails. On a full disk all the others fail for the same reason.
   */
  void cannotWrite(IOException e) {
    if (!warnedOfWriting) {
      warnedOfWriting = true;
      warnings.warn(
          "play goes on, but games and records cannot be saved in "
              + storage.locate("")
              + ": "
              + e.getMessage());
    }
  }
}
