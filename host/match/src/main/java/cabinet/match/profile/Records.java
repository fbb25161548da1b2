package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.Outcome;
import cabinet.api.scene.Scene;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.Header;
import cabinet.engine.script.Recorder;
import cabinet.engine.script.ScriptReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Best results. Each is a recording of its own with the result in a comment at its top, and the
 * best are found by reading them all. No file is ever changed, so any number of Cabinets need no
 * lock.
 */
public final class Records {
  static final String SOLVED = "solved";
  private static final String COMMENT = "record";

  private final Archive archive;
  private final String folder;
  private final Set<String> knownGood = new HashSet<>();

  Records(Archive archive, String folder) {
    this.archive = archive;
    this.folder = folder;
  }

  /** Returns the ids of the activities that may have records. */
  public List<String> activities() {
    return archive.list(folder);
  }

  /** Returns the records under an id, as their headers give them, in the order they began. */
  public List<Best> of(String id) {
    return bestAmong(entries(id, null));
  }

  /** Returns an activity's records, after setting aside any that are of other rules. */
  public List<Best> of(Info info) {
    return bestAmong(entries(info.id(), info));
  }

  /** Returns an activity's records, after setting aside any that do not replay. */
  public List<Best> verified(Playable activity) {
    List<Best> entries = entries(activity.id(), activity.info());
    entries.removeIf(entry -> !replays(entry, activity));
    return bestAmong(entries);
  }

  private boolean replays(Best best, Playable activity) {
    return activity.rights() == Playable.Rights.TOO_FEW
        || knownGood.contains(best.file())
        || ending(best, activity).isPresent();
  }

  /** Replays a record and returns its last scene, or sets it aside if it is damaged. */
  public Optional<Scene> ending(Best best, Playable activity) {
    Optional<SavedGame> played = archive.play(best.file(), activity, "a record");
    if (played.isEmpty()) {
      return Optional.empty();
    }
    played.get().run().close();
    if (played.get().run().status().outcome() == Outcome.PLAYING) {
      archive.setAside(best.file(), "a record cannot be used: its recording is cut short");
      return Optional.empty();
    }
    knownGood.add(best.file());
    return Optional.of(played.get().scene());
  }

  /** Opens the recording of a record. */
  public ScriptReader open(Best best) {
    return ScriptReader.ofRecording(archive.lines(best.file()));
  }

  /** Returns where the recording of a record is, for people. */
  public String locate(Best best) {
    return archive.storage.locate(best.file());
  }

  /** Keeps a run if it beats a record, and returns the records that it set. */
  public List<Best> offer(Result result, Run run) {
    Playable activity = run.launch().activity();
    String file =
        folder + "/" + activity.id() + "/" + archive.storage.uniqueName() + Archive.ENDING;
    List<Best> own = entriesOf(result, file);
    List<Best> entries = entries(activity.id(), activity.info());
    // A damaged record must not keep out a result that would stand without it.
    entries.removeIf(
        rival ->
            own.stream()
                    .anyMatch(mine -> mine.contest().equals(rival.contest()) && !mine.beats(rival))
                && !replays(rival, activity));
    entries.addAll(own);
    List<Best> best = bestAmong(entries);
    List<Best> set = best.stream().filter(each -> each.file().equals(file)).toList();
    if (set.isEmpty()) {
      return set;
    }
    try {
      String comment = "# " + COMMENT + " " + result.json() + "\n";
      archive.storage.write(file, out -> Recorder.write(run, out.append(comment)));
      knownGood.add(file);
      Set<String> standing = best.stream().map(Best::file).collect(Collectors.toSet());
      for (Best entry : entries) {
        if (!standing.contains(entry.file())) {
          archive.storage.delete(entry.file());
        }
      }
    } catch (IOException e) {
      archive.cannotWrite(e);
    }
    return set;
  }

  private List<Best> entries(String id, @Nullable Info rules) {
    List<Best> entries = new ArrayList<>();
    for (String file : archive.recordingsIn(folder + "/" + id)) {
      try {
        Header header = ScriptReader.headerOf(archive.lines(file));
        if (header.comment(COMMENT).isEmpty()) {
          throw new BadInput("its first line is not a record");
        } else if (rules != null) {
          header.checkRules(rules);
        }
        entries.addAll(entriesOf(Result.parse(header.comment(COMMENT).get()), file));
      } catch (BadInput e) {
        archive.setAside(file, "a record cannot be used: " + e.getMessage());
      }
    }
    return entries;
  }

  private static List<Best> entriesOf(Result result, String file) {
    List<Best> entries = new ArrayList<>();
    result.highest().forEach((name, value) -> entries.add(new Best(result, name, value, file)));
    result.lowest().forEach((name, value) -> entries.add(new Best(result, name, value, file)));
    return entries.isEmpty() ? List.of(new Best(result, SOLVED, BigDecimal.ONE, file)) : entries;
  }

  /** The earlier of two equal results keeps the record. */
  private static List<Best> bestAmong(List<Best> oldestFirst) {
    Map<List<Object>, Best> best = new LinkedHashMap<>();
    for (Best entry : oldestFirst) {
      best.merge(entry.contest(), entry, (old, young) -> young.beats(old) ? young : old);
    }
    return List.copyOf(best.values());
  }

  /** Returns the keys of the levels that have a record among some. */
  public static Set<String> solvedLevels(List<Best> records) {
    Set<String> solved = new HashSet<>();
    for (Best best : records) {
      solved.add(best.result().level());
    }
    return solved;
  }
}
