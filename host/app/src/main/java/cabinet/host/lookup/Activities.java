package cabinet.host.lookup;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.facts.Suggestions;
import cabinet.host.authoring.Compiled;
import cabinet.host.authoring.Sources;
import cabinet.host.plugins.ActivityEntry;
import cabinet.host.plugins.Catalogue;
import cabinet.host.plugins.Problem;
import cabinet.host.process.Host;
import cabinet.host.storage.UserFiles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Finds an activity by its id, a prefix of its id, or its path. */
public final class Activities {
  private Activities() {}

  public static boolean isPath(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return word.contains("/")
        || word.contains(File.separator)
        || word.equals(".")
        || lower.endsWith(".jar")
        || lower.endsWith(".java");
  }

  /**
   * Loads the activity that a word on the command line names.
   *
   * @param otherWords what else could have been meant there, for the suggestion
   * @throws BadInput if there is none, or more than one
   */
  public static Activity named(Host host, String word, List<String> otherWords) {
    if (host.own().isPresent()) {
      return draft(host, host.own().get());
    } else if (!isPath(word)) {
      return load(entry(host, word, otherWords));
    }
    Path path = UserFiles.path(word);
    if (!Files.exists(path)) {
      throw UserFiles.unreadable(word, new NoSuchFileException(word));
    } else if (Compiled.isAt(path)) {
      return enter(Compiled.load(path));
    } else if (!Sources.isAt(path)) {
      return load(at(host, word, path));
    }
    host.log().toAuthor();
    return draft(host, new Sources(path).compile().activity());
  }

  private static Activity draft(Host host, Activity activity) {
    host.keepApartFromInstalled(enter(activity).info().id());
    return activity;
  }

  /** Loads the activity that a recording names, by its whole id. */
  public static Activity recorded(Host host, String id) {
    for (ActivityEntry entry : host.catalogue().activities()) {
      if (entry.id().equals(id)) {
        return load(entry);
      }
    }
    throw new BadInput(
        "it needs the activity '"
            + Suggestions.shortened(id)
            + "', which is not installed. Give its jar or its source after the recording's name");
  }

  /** Loads an activity, and makes its class loader this thread's. */
  public static Activity load(ActivityEntry entry) {
    return enter(entry.load());
  }

  /** Makes an activity's class loader this thread's, as its libraries may expect. */
  public static Activity enter(Activity activity) {
    Thread.currentThread().setContextClassLoader(activity.getClass().getClassLoader());
    return activity;
  }

  /** Returns the installed activity with an id, or else the only one that starts so. */
  public static ActivityEntry entry(Host host, String word, List<String> otherWords) {
    List<ActivityEntry> matches = new ArrayList<>();
    List<String> known = new ArrayList<>();
    for (ActivityEntry entry : host.catalogue().activities()) {
      if (entry.id().equals(word)) {
        return entry;
      } else if (entry.id().regionMatches(true, 0, word, 0, word.length())) {
        matches.add(entry);
      }
      known.add(entry.id());
    }
    if (matches.size() == 1) {
      return matches.get(0);
    } else if (matches.size() > 1) {
      throw new BadInput("'" + word + "' could be " + ids(matches) + ". Type more of it");
    }
    known.addAll(otherWords);
    String advice =
        Files.isDirectory(UserFiles.path(word))
            ? "For the folder, write ./" + word
            : Suggestions.nearest(word, known)
                .map(near -> "Did you mean '" + near + "'?")
                .orElse("'cabinet list' shows what there is, and any plugins that failed.");
    String kind = otherWords.isEmpty() ? "activity" : "command or activity";
    throw new BadInput("unknown " + kind + " '" + Suggestions.shortened(word) + "'. " + advice);
  }

  private static ActivityEntry at(Host host, String word, Path path) {
    Catalogue catalogue = Catalogue.of(path, host.folders().cache());
    List<ActivityEntry> found = catalogue.activities();
    if (found.size() == 1) {
      return found.get(0);
    } else if (!found.isEmpty()) {
      throw new BadInput(word + " holds " + ids(found) + ". Install it, and name one of them");
    }
    List<Problem> problems = catalogue.problems();
    throw new BadInput(
        word + ": " + (problems.isEmpty() ? "it holds no activity" : problems.get(0).reason()));
  }

  private static String ids(List<ActivityEntry> entries) {
    return entries.stream().limit(12).map(ActivityEntry::id).collect(Collectors.joining(" or "));
  }
}
