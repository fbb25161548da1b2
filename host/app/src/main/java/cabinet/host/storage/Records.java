package cabinet.host.storage;

import cabinet.api.BadInput;
import cabinet.engine.run.Run;
import cabinet.engine.script.Recorder;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Best results. Each is a recording of its own with the result in its first line, and the best are
 * found by reading them all. No file is ever changed, so any number of Cabinets need no lock.
 */
public final class Records {
  static final String SOLVED = "solved";
  private static final String MARK = "# record ";

  private final Path folder;
  private final Warnings warnings;

  public Records(Folders folders, Warnings warnings) {
    this.folder = folders.records();
    this.warnings = warnings;
  }

  /** Returns the ids of the activities that have records. */
  public List<String> activities() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(Files::isDirectory).map(p -> p.getFileName().toString()).sorted().toList();
    } catch (IOException e) {
      unreadable(e);
      return List.of();
    }
  }

  /** Returns an activity's records, in the order that their contests began. */
  public List<Best> of(String id) {
    return bestAmong(entries(id));
  }

  /** Keeps a run if it beats a record, and returns the records that it set. */
  public List<Best> offer(Result result, Run run) {
    Path home = folder.resolve(result.activity());
    Path file = home.resolve(SafeFiles.uniqueName() + ".replay");
    List<Best> entries = entries(result.activity());
    entries.addAll(entriesOf(result, file));
    List<Best> best = bestAmong(entries);
    List<Best> set = best.stream().filter(each -> each.recording().equals(file)).toList();
    if (set.isEmpty()) {
      return set;
    }
    try {
      Files.createDirectories(home);
      SafeFiles.writeText(
          file, out -> Recorder.write(run, out.append(MARK).append(result.json()).append('\n')));
      Set<Path> standing = best.stream().map(Best::recording).collect(Collectors.toSet());
      for (Best entry : entries) {
        if (!standing.contains(entry.recording())) {
          Files.deleteIfExists(entry.recording());
        }
      }
    } catch (IOException e) {
      warnings.warn("records cannot be kept in " + folder + ": " + SafeFiles.reason(e));
    }
    return set;
  }

  private List<Best> entries(String id) {
    List<Best> entries = new ArrayList<>();
    try {
      List<Path> files = SafeFiles.recordingsIn(folder.resolve(id));
      Collections.reverse(files);
      for (Path file : files) {
        entries.addAll(read(file));
      }
    } catch (IOException e) {
      unreadable(e);
    }
    return entries;
  }

  private List<Best> read(Path file) {
    try (Lines lines = Lines.of(file)) {
      String first = lines.next();
      if (first == null || !first.startsWith(MARK)) {
        throw new BadInput("its first line is not a record");
      }
      return entriesOf(Result.parse(first.substring(MARK.length())), file);
    } catch (BadInput e) {
      // Another Cabinet may just have beaten it.
      if (Files.exists(file)) {
        SafeFiles.keepAside(file, "a record cannot be used: " + e.getMessage(), warnings);
      }
      return List.of();
    }
  }

  private static List<Best> entriesOf(Result result, Path file) {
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

  private void unreadable(IOException e) {
    warnings.warn("the records in " + folder + " cannot be read: " + SafeFiles.reason(e));
  }
}
