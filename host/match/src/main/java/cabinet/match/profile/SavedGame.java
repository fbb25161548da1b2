package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.api.scene.Scene;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.run.FileEvent;
import cabinet.engine.run.Run;
import cabinet.engine.script.Header;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stored recording that has been played up to where it stopped. Whoever has one continues its run
 * or closes it.
 *
 * @param file its name in the storage
 */
public record SavedGame(String file, Header header, Run run, Scene scene, boolean hasChecksum) {
  /** The first word of the comment that names the working folder. */
  static final String FOLDER = "folder";

  /** The same for the names that the person had given to a guarded activity. */
  static final String NAMED = "named";

  /** Returns the files of the folder that it was played in, or of the usual one if not known. */
  public UserFiles files(UserFiles usual) {
    return usual.forRunIn(comment(FOLDER) instanceof String folder ? folder : usual.folder());
  }

  private @Nullable Object comment(String word) {
    try {
      return JsonReader.read(header.comment(word).orElse(""));
    } catch (BadInput e) {
      return null; // The game itself is whole, and its comments are only a convenience.
    }
  }

  /**
   * Moves its run from the files in its log to real ones, and returns those. They are in the folder
   * that it was played in, if it used any there.
   */
  public UserFiles reconnect(UserFiles usual) {
    List<FileEvent> events = run.launch().journal().files();
    UserFiles own = files(usual);
    boolean usedItsFolder = false;
    for (FileEvent event : events) {
      usedItsFolder |=
          event.error() == null && !own.locate(event.name()).equals(usual.locate(event.name()));
    }
    UserFiles files = usedItsFolder ? own : usual.forRunIn(usual.folder());
    files.recall(events);
    if (comment(NAMED) instanceof List<?> names) {
      for (Object name : names) {
        files.named(String.valueOf(name));
      }
    }
    run.use(files);
    return files;
  }
}
