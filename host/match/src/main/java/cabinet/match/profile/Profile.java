package cabinet.match.profile;

import cabinet.api.Info;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One person's stored things, and the files that this person may reach. */
public final class Profile {
  /** Where an activity that is being tried under an installed one's id keeps its things. */
  private static final String DRAFTS = "drafts/";

  private static final String RECORDS = "records";

  private final Archive archive;
  private final Settings settings;
  private final UserFiles files;
  private final Warnings warnings;
  private final Records records;
  private final Records draftRecords;
  private String name;
  private @Nullable Archive shared;

  /** Takes the person's name, which is the default of an option that asks for one. */
  public Profile(String name, Storage data, Settings settings, UserFiles files, Warnings warnings) {
    this.name = name;
    this.archive = new Archive(data, warnings);
    this.settings = settings;
    this.files = files;
    this.warnings = warnings;
    records = new Records(archive, RECORDS);
    draftRecords = new Records(archive, DRAFTS + RECORDS);
  }

  public String name() {
    return name;
  }

  public void rename(String other) {
    name = other;
  }

  /** Has this person compete in one table of records with others, besides keeping their own. */
  public void shareRecords(Storage table) {
    shared = new Archive(table, warnings);
  }

  public boolean sharesRecords() {
    return shared != null;
  }

  public Settings settings() {
    return settings;
  }

  public UserFiles files() {
    return files;
  }

  public Warnings warnings() {
    return warnings;
  }

  public SavedGames savedGames(Playable activity) {
    return new SavedGames(
        archive, (activity.isDraft() ? DRAFTS : "") + "saves/" + activity.id(), activity);
  }

  /** Returns the records of the installed activities. */
  public Records records() {
    return shared == null ? records : new Records(shared, RECORDS);
  }

  /** Returns the records that an activity's runs compete with. */
  public Records records(Playable activity) {
    return shared == null
        ? ownRecords(activity)
        : new Records(shared, (activity.isDraft() ? DRAFTS : "") + RECORDS);
  }

  /** Returns this person's own records, which say how far they have come. */
  public Records ownRecords(Playable activity) {
    return activity.isDraft() ? draftRecords : records;
  }

  public StoredMemory memory(Playable activity) {
    return new StoredMemory(file("memory/", activity), warnings);
  }

  public Streak streak(Playable activity) {
    return new Streak(file("daily/", activity));
  }

  private StoredFile file(String folder, Playable activity) {
    return new StoredFile(
        archive, (activity.isDraft() ? DRAFTS : "") + folder + activity.id() + ".json");
  }

  /** Returns the ids of the activities that have a saved game waiting, the latest played first. */
  public List<String> withSavedGames() {
    SortedMap<String, String> byFileName = new TreeMap<>(Comparator.reverseOrder());
    for (String id : archive.list("saves")) {
      List<String> files = archive.recordingsIn("saves/" + id);
      Collections.reverse(files);
      files.stream()
          .filter(file -> !archive.storage.isInUse(file))
          .findFirst()
          .ifPresent(file -> byFileName.put(file.substring(file.lastIndexOf('/')), id));
    }
    return List.copyOf(byFileName.values());
  }

  /** Returns options with this person's name and date wherever one is wanted and was not given. */
  public Map<String, String> personal(Info info, Map<String, String> given, Clock clock) {
    return Options.withToday(info, Options.withPerson(info, given, name), clock);
  }

  /** Reports settings for activities that are neither among some nor have ever been played. */
  public void checkSettings(Collection<String> installedIds) {
    if (settings.namesActivities()) {
      Set<String> known = new TreeSet<>(installedIds);
      known.addAll(archive.list("saves"));
      settings.checkActivities(known);
    }
  }
}
