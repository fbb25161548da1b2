package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.Outcome;
import cabinet.api.scene.Scene;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.Header;
import cabinet.engine.script.Recorder;
import cabinet.engine.script.ScriptReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Best results. Each is a recording of its own with the result in a comment at its top, and the
 * best are found by reading them all. No file is ever changed, so any number of Cabinets need no
 * lock.
 */
public final class Records {
  public static final String SOLVED = "solved";
  private static final String COMMENT = "record";

  /** The place that a result has taken, from 1. */
  public record Place(Best entry, int number) {}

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

  /** Returns whether an activity may have records, without reading any. */
  public boolean mayHaveAny(String id) {
    return !archive.list(folder + "/" + id).isEmpty();
  }

  /** Returns the rankings under an id, as their headers give them, in the order they began. */
  public List<Ranking> rankings(String id) {
    return Ranking.of(entries(id, null), null);
  }

  /** Returns an activity's rankings, after setting aside any records that are of other rules. */
  public List<Ranking> rankings(Info info) {
    return Ranking.of(entries(info.id(), info), info);
  }

  /** Returns an activity's rankings, after setting aside any records that do not replay. */
  public List<Ranking> verified(Playable activity) {
    List<Best> entries = entries(activity.id(), activity.info());
    entries.removeIf(entry -> !replays(entry, activity));
    return Ranking.of(entries, activity.info());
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
    boolean whole =
        best.result().givenUp()
            ? played.get().hasChecksum()
            : played.get().run().status().outcome() != Outcome.PLAYING;
    if (!whole) {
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

  /** Keeps a run if it has a place in any ranking, and returns its places, the chief one first. */
  public List<Place> offer(Result result, Run run) {
    Playable activity = run.launch().activity();
    Info info = activity.info();
    String file = folder + "/" + info.id() + "/" + archive.storage.uniqueName() + Archive.ENDING;
    List<Best> entries = entries(info.id(), info);
    entries.addAll(entriesOf(result, file));
    List<Ranking> rankings = Ranking.of(entries, info);
    // A damaged record must not keep out a result that would be the best without it.
    for (Best mine : entriesOf(result, file)) {
      for (Best leader = leader(rankings, mine, info);
          !leader.file().equals(file) && !replays(leader, activity);
          leader = leader(rankings, mine, info)) {
        String damaged = leader.file();
        entries.removeIf(entry -> entry.file().equals(damaged));
        rankings = Ranking.of(entries, info);
      }
    }
    List<Place> places = new ArrayList<>();
    Set<String> standing = new HashSet<>();
    for (Ranking ranking : rankings) {
      for (int i = 0; i < ranking.places().size(); i++) {
        Best entry = ranking.places().get(i);
        standing.add(entry.file());
        if (entry.file().equals(file)) {
          places.add(new Place(entry, i + 1));
        }
      }
    }
    if (!places.isEmpty()) {
      store(file, result, run, entries, standing);
    }
    List<String> facts =
        Options.measures(info, run.launch().options()).stream().map(Info.Measure::fact).toList();
    places.sort(Comparator.comparingInt(place -> facts.indexOf(place.entry().measure())));
    return places;
  }

  private static Best leader(List<Ranking> rankings, Best entry, Info info) {
    Ranking.Contest contest = Ranking.contestOf(entry, info);
    return rankings.stream()
        .filter(it -> it.contest().equals(contest))
        .findFirst()
        .orElseThrow()
        .best();
  }

  /** Writes a record, and then deletes those that no longer have any place. */
  private void store(
      String file, Result result, Run run, List<Best> entries, Set<String> standing) {
    try {
      String comment = "# " + COMMENT + " " + result.json() + "\n";
      archive.storage.write(file, out -> Recorder.write(run, out.append(comment)));
      knownGood.add(file);

      for (Best entry : entries) {
        if (!standing.contains(entry.file())) {
          archive.storage.delete(entry.file());
        }
      }
    } catch (IOException e) {
      archive.cannotWrite(e);
    }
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

  /** Returns the keys of the levels that have a record among some. */
  public static Set<String> solvedLevels(List<Ranking> rankings) {
    Set<String> solved = new HashSet<>();
    for (Ranking ranking : rankings) {
      solved.add(ranking.contest().level());
    }
    return solved;
  }
}
