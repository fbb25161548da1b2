package cabinet.host.cli;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.run.Playable;
import cabinet.engine.text.Suggestions;
import cabinet.host.cli.WorkerPolicy.Purpose;
import cabinet.system.files.InputFiles;
import cabinet.system.files.SafeFiles;
import cabinet.system.files.TempFolder;
import cabinet.system.os.Failure;
import cabinet.system.os.Log;
import cabinet.system.plugins.ActivityEntry;
import cabinet.system.plugins.Catalogue;
import cabinet.system.plugins.InstalledPlugins;
import cabinet.system.source.BadSource;
import cabinet.system.source.Build;
import cabinet.system.source.CompiledFolder;
import cabinet.system.source.Sources;
import cabinet.system.worker.ActivityPath;
import cabinet.ui.seat.Library;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds an activity by its id, a prefix of its id, or its path, and gives it a worker. */
final class ActivityFinder implements Library {
  private final InstalledPlugins plugins;
  private final Log log;
  private final @Nullable Activity own;
  private final WorkerPolicy workers;
  private @Nullable Build build;
  private Purpose purpose = Purpose.LOOK;

  /** Takes the activity of an author's {@code main}, which stands for whatever word is given. */
  ActivityFinder(InstalledPlugins plugins, WorkerPolicy workers, Log log, @Nullable Activity own) {
    this.workers = workers;
    this.plugins = plugins;
    this.log = log;
    this.own = own;
  }

  /**
   * Says what the command wants activities for, unless {@code --confined} overrules that. An
   * activity that has an option of that name gets it, and is confined too if that can be done:
   * otherwise any plugin could escape by declaring one.
   */
  void wantFor(Purpose usual, Arguments arguments, String word) {
    boolean confined = arguments.peek(Flag.CONFINED) != null;
    if (confined && !workers.canConfine() && installedIds().contains(word)) {
      confined = open(word).info().options().stream().noneMatch(it -> it.name().equals("confined"));
    }
    purpose = confined ? Purpose.CONFINED : usual;
    if (confined) {
      workers.childJvm(true);
    }
  }

  boolean confines() {
    return purpose == Purpose.CONFINED;
  }

  static boolean isPath(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return word.contains("/")
        || word.contains(File.separator)
        || word.equals(".")
        || lower.endsWith(".jar")
        || lower.endsWith(".java");
  }

  /**
   * Returns the activity that a word on the command line names.
   *
   * @param otherWords what else could have been meant there, for the suggestion
   * @throws BadInput if there is none, or more than one
   */
  Playable named(String word, List<String> otherWords) {
    Activity authors = own;
    if (authors != null && confines()) {
      throw new BadInput("--confined cannot apply to a program that is started by its own main");
    } else if (authors != null) {
      log.toAuthor();
      return workers.local(() -> authors, null);
    } else if (!isPath(word)) {
      return open(installed(word, otherWords));
    }
    Path path = existing(word);
    if (!Sources.isAt(path)) {
      return open(plugins.at(path, purpose == Purpose.BATCH).activity("", word));
    }
    log.toAuthor();
    build = new Sources(path).compile();
    return of(build);
  }

  /** Returns the build that {@link #named} made, if it had source to compile. */
  Optional<Build> build() {
    return Optional.ofNullable(build);
  }

  Playable of(Build compiled) {
    if (!confines()) {
      return workers.local(compiled::activity, null);
    }
    try {
      Path folder = CompiledFolder.save(compiled, TempFolder.untilExit());
      return workers.confined(new ActivityPath(folder, ""));
    } catch (IOException e) {
      throw new Failure("the compiled code cannot be kept: " + SafeFiles.reason(e));
    }
  }

  /**
   * Returns where a child can load the activity that a word names, without running any of its code.
   *
   * @param work a folder to compile source into
   */
  ActivityPath pathOf(String word, Path work) {
    if (!isPath(word)) {
      return ActivityPath.of(installed(word, List.of()));
    }
    Path path = existing(word);
    try {
      return new ActivityPath(
          Sources.isAt(path) ? CompiledFolder.save(new Sources(path).compile(), work) : path, "");
    } catch (BadInput e) {
      throw new BadSource(e);
    } catch (IOException e) {
      throw new Failure("the compiled code cannot be kept in " + work + ": " + SafeFiles.reason(e));
    }
  }

  static Path existing(String word) {
    Path path = InputFiles.path(word);
    if (!Files.exists(path)) {
      throw InputFiles.unreadable(word, new NoSuchFileException(word));
    }
    return path;
  }

  private Playable open(ActivityEntry entry) {
    return workers.open(entry, purpose);
  }

  /** Returns the installed activity with an id, or else the only one that starts so. */
  ActivityEntry installed(String word, List<String> otherWords) {
    List<ActivityEntry> matches = new ArrayList<>();
    List<String> known = new ArrayList<>();
    for (ActivityEntry entry : plugins.catalogue().activities()) {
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
      throw new BadInput("'" + word + "' could be " + Catalogue.ids(matches) + ". Type more of it");
    }
    known.addAll(otherWords);
    String advice =
        Files.isDirectory(InputFiles.path(word))
            ? "For the folder, write ./" + word
            : Suggestions.nearest(word, known)
                .map(near -> "Did you mean '" + near + "'?")
                .orElse("'cabinet list' shows what there is, and any plugins that failed.");
    String kind = otherWords.isEmpty() ? "activity" : "command or activity";
    throw new BadInput("unknown " + kind + " '" + Suggestions.shortened(word) + "'. " + advice);
  }

  List<String> installedIds() {
    List<String> ids = new ArrayList<>();
    for (ActivityEntry entry : plugins.catalogue().activities()) {
      ids.add(entry.id());
    }
    return ids;
  }

  /** Returns the installed activity that a recording or the menu names, by its whole id. */
  @Override
  public Playable open(String id) {
    if (!installedIds().contains(id)) {
      throw new BadInput(
          "it needs the activity '"
              + Suggestions.shortened(id)
              + "', which is not installed. Give its jar or its source after the recording's name");
    }
    return open(installed(id, List.of()));
  }

  @Override
  public List<Entry> activities() {
    return plugins.catalogue().activities().stream()
        .map(
            entry ->
                new Entry(entry.id(), entry.title(), entry.summary(), !entry.isOwn() || confines()))
        .toList();
  }

  @Override
  public List<Broken> broken() {
    return plugins.catalogue().problems().stream()
        .map(problem -> new Broken(String.valueOf(problem.file().getFileName()), problem.reason()))
        .toList();
  }
}
