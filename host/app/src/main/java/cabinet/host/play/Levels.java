package cabinet.host.play;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Setup;
import cabinet.api.abilities.Level;
import cabinet.api.abilities.Levelled;
import cabinet.engine.run.Disk;
import cabinet.engine.run.FileEvent;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Options;
import cabinet.host.storage.Best;
import cabinet.host.storage.UserFiles;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The levels of one collection, which are none for most activities. */
public final class Levels {
  private final List<Level> all;

  /**
   * Lists the levels under some options.
   *
   * @throws BadInput if they cannot be read
   */
  public Levels(Activity activity, Map<String, String> given, Disk disk) {
    all =
        activity instanceof Levelled levelled
            ? levelled.levels(new Given(Options.resolve(activity.info(), given), disk))
            : List.of();
  }

  /** Lists the levels of a run, from the files as it read them at its start. */
  static Levels of(Launch launch) {
    return new Levels(launch.activity(), launch.options(), new AsRead(launch.journal().files()));
  }

  private record Given(Map<String, String> options, Disk disk) implements Setup {
    @Override
    public String text(String option) {
      return Objects.requireNonNull(options.get(option), "info() declares no such option");
    }

    @Override
    public byte[] read(String file) {
      return disk.read(file);
    }
  }

  private record AsRead(List<FileEvent> events) implements Disk {
    @Override
    public byte[] read(String name) {
      for (FileEvent event : events) {
        byte[] content = event.content();
        if (content != null && event.name().equals(name)) {
          return content;
        }
      }
      return new UserFiles("").read(name);
    }

    @Override
    public void write(Map<String, byte[]> files) {
      throw new BadInput("listing levels writes no files");
    }
  }

  public List<Level> all() {
    return all;
  }

  /** Returns the level that some options choose, counted from 1, or 0 if there is none. */
  int number(Map<String, String> options) {
    int number = all.isEmpty() ? 0 : Integer.parseInt(options.getOrDefault(Levelled.OPTION, "1"));
    return number <= all.size() ? Math.max(0, number) : 0;
  }

  String key(int number) {
    return number == 0 ? "" : all.get(number - 1).key();
  }

  String title(int number) {
    return number == 0 ? "" : (number + ". " + all.get(number - 1).title()).strip();
  }

  /** Returns the first level that can be played and has no record, or else the first. */
  int firstUnsolved(List<Best> records) {
    Set<String> solved = new HashSet<>();
    for (Best best : records) {
      solved.add(best.result().level());
    }
    for (int number = after(0); number > 0; number = after(number)) {
      if (!solved.contains(key(number))) {
        return number;
      }
    }
    return Math.max(1, after(0));
  }

  /** Returns the next level that can be played, or 0. */
  int after(int number) {
    for (int next = number + 1; next <= all.size(); next++) {
      if (all.get(next - 1).problem().isEmpty()) {
        return next;
      }
    }
    return 0;
  }

  static Map<String, String> choose(Map<String, String> options, int number) {
    Map<String, String> chosen = new LinkedHashMap<>(options);
    chosen.put(Levelled.OPTION, Integer.toString(number));
    return chosen;
  }
}
