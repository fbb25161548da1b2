package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.engine.run.FileEvent;
import cabinet.engine.run.Playable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The files of an activity that has limited rights. A read or a write goes ahead for a name that
 * the person gave, and for that name with {@code .EXT} or {@code _WORD.EXT} added, but never for a
 * dot file. Any other is refused with a question for the person.
 */
public final class GuardedFiles implements UserFiles {
  private static final String READ = "read";
  private static final String WRITE = "write";

  /** What the person has said. It is shared by the runs of one game, whatever their folder. */
  private static final class Permits {
    final Set<String> named = new LinkedHashSet<>();

    /** A verb and a full path. Permission to read a file does not cover writing it. */
    final Set<String> granted = new HashSet<>();

    final Set<String> denied = new HashSet<>();
    ConsentNeeded.@Nullable Question lastQuestion;
  }

  private final UserFiles files;
  private final String title;
  private final Permits permits;

  private GuardedFiles(UserFiles files, String title, Permits permits) {
    this.files = files;
    this.title = title;
    this.permits = permits;
  }

  /**
   * Returns the files as an activity may use them, which is freely if it has the person's rights.
   *
   * @param options the options that were given. Files that are guarded already may come with the
   *     activity's defaults filled in, and those are not the person's word
   */
  public static UserFiles around(UserFiles files, Playable activity, Map<String, String> options) {
    if (activity.rights() == Playable.Rights.FULL) {
      return files instanceof GuardedFiles guarded ? guarded.files : files;
    } else if (files instanceof GuardedFiles) {
      Map<String, String> chosen = new HashMap<>(options);
      for (Option option : activity.info().options()) {
        chosen.remove(option.name(), option.defaultFor(options));
      }
      nameAll(chosen, activity.info(), files);
      return files;
    }
    UserFiles guarded = new GuardedFiles(files, activity.info().title(), new Permits());
    nameAll(options, activity.info(), guarded);
    return guarded;
  }

  /** Notes the options whose values the person typed. A choice is among the activity's words. */
  public static void nameAll(Map<String, String> options, Info info, UserFiles files) {
    for (Option option : info.options()) {
      String value = options.get(option.name());
      if (value != null
          && (option.type() == Option.Type.FILE || option.type() == Option.Type.TEXT)) {
        files.named(value);
      }
    }
  }

  @Override
  public void named(String name) {
    if (!name.isBlank()) {
      permits.named.add(name);
      permits.named.add(name.strip());
    }
  }

  @Override
  public List<String> names() {
    return List.copyOf(permits.named);
  }

  @Override
  public boolean admits(String name) {

    for (String part : name.replace('\\', '/').split("/", -1)) {
      if (part.startsWith(".") && !part.equals(".") && !part.equals("..")) {
        return false;
      }
    }
    for (String given : permits.named) {
      if (name.startsWith(given) && isEnding(given, name.substring(given.length()))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isEnding(String given, String rest) {
    return rest.isEmpty()
        || (!given.endsWith("/")
            && !given.endsWith("\\")
            && rest.matches("(_[\\p{L}\\p{N}]+)?\\.[\\p{L}\\p{N}]+"));
  }

  /** Returns the question of the latest refusal that had one. */
  public Optional<ConsentNeeded.Question> lastQuestion() {
    return Optional.ofNullable(permits.lastQuestion);
  }

  public void forgetQuestion() {
    permits.lastQuestion = null;
  }

  private void check(String verb, Collection<String> names) {
    List<String> paths = new ArrayList<>();
    String first = "";
    for (String name : names) {
      if (!admits(name) && !permits.granted.contains(verb + files.locate(name))) {
        first = paths.isEmpty() ? name : first;
        paths.add(files.locate(name));
      }
    }
    if (paths.isEmpty()) {
      return;
    }
    String message =
        title + " may not " + verb + " " + first + ", which is not a file that you named";
    if (permits.denied.containsAll(paths)) {
      throw new BadInput(message);
    }
    // The person must see all that a yes allows, so a long list is asked about a few at a time.
    List<String> asked = paths.subList(0, Math.min(paths.size(), 3));
    ConsentNeeded.Question question =
        new ConsentNeeded.Question(
            "Allow it?",
            "This game wants to "
                + verb
                + " a file that you have not named: "
                + String.join(" and ", asked),
            "No",
            "Yes, allow it",
            message,
            () -> asked.forEach(path -> permits.granted.add(verb + path)),
            () -> permits.denied.addAll(paths));
    permits.lastQuestion = question;
    throw ConsentNeeded.refusal(message, question);
  }

  @Override
  public byte[] read(String name) {
    check(READ, List.of(name));
    return files.read(name);
  }

  @Override
  public void write(Map<String, byte[]> written) {
    check(WRITE, written.keySet());
    files.write(written);
  }

  /** Whatever a resumed run has read or written, it may again. */
  @Override
  public void recall(List<FileEvent> events) {
    files.recall(events);
    for (FileEvent event : events) {
      if (event.error() == null) {
        permits.granted.add((event.content() == null ? WRITE : READ) + files.locate(event.name()));
      }
    }
  }

  @Override
  public UserFiles forRunIn(String folder) {
    return new GuardedFiles(files.forRunIn(folder), title, permits);
  }

  @Override
  public String folder() {
    return files.folder();
  }

  @Override
  public String locate(String name) {
    return files.locate(name);
  }

  @Override
  public boolean exists(String name) {
    return files.exists(name);
  }
}
