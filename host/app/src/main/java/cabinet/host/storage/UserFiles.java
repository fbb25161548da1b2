package cabinet.host.storage;

import cabinet.api.BadInput;
import cabinet.engine.facts.Suggestions;
import cabinet.engine.run.Disk;
import cabinet.engine.run.FileEvent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The real disk, as one run sees it. */
public final class UserFiles implements Disk {
  private static final int LARGEST = 16 << 20;
  private static final int MOST_NEIGHBOURS = 5000;

  private final Map<Path, byte[]> lastSeen = new HashMap<>();
  private final String remedy;
  private final Path folder;
  private boolean overwriting;
  private @Nullable String inTheWay;

  /** Takes the sentence that tells how to save over a file. */
  public UserFiles(String remedy) {
    this(remedy, Path.of(""));
  }

  /** Also takes the folder that names are taken from. */
  public UserFiles(String remedy, Path folder) {
    this.remedy = remedy;
    this.folder = folder;
  }

  /** Notes the files that a resumed run has read, so that it may save over them as before. */
  public void recall(List<FileEvent> events) {
    for (FileEvent event : events) {
      byte[] content = event.content();
      if (content != null) {
        lastSeen.put(locate(event.name()), content);
      }
    }
  }

  /** Sets whether any file may be replaced, and not only one that is as this run last saw it. */
  public void allowOverwriting(boolean allowed) {
    overwriting = allowed;
  }

  /** Returns, once, the name of the file that made the last write fail. */
  public Optional<String> takeFileInTheWay() {
    Optional<String> name = Optional.ofNullable(inTheWay);
    inTheWay = null;
    return name;
  }

  /**
   * Returns the path that a person typed.
   *
   * @throws BadInput if no file can have that name here
   */
  public static Path path(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new BadInput(
          "'" + name + "' cannot be the name of a file here; for accents, use a UTF-8 locale");
    }
  }

  /** Returns the complaint about a file that cannot be read, with a near name if it is missing. */
  public static BadInput unreadable(String name, IOException e) {
    if (!(e instanceof NoSuchFileException)) {
      return new BadInput(name + " cannot be read: " + SafeFiles.reason(e));
    }
    Path file = path(name);
    List<String> neighbours;
    try (Stream<Path> all = Files.list(file.resolveSibling(""))) {
      neighbours =
          all.limit(MOST_NEIGHBOURS).map(p -> p.getFileName().toString()).sorted().toList();
    } catch (IOException | UncheckedIOException unlisted) {
      neighbours = List.of();
    }
    String own = String.valueOf(file.getFileName());
    String ending = own.substring(own.contains(".") ? own.lastIndexOf('.') : own.length());
    List<String> stems =
        neighbours.stream()
            .filter(other -> other.endsWith(ending) && !other.equals(own))
            .map(other -> other.substring(0, other.length() - ending.length()))
            .toList();
    return new BadInput(
        name
            + ": no such file."
            + Suggestions.nearest(own.substring(0, own.length() - ending.length()), stems)
                .map(near -> " Did you mean " + file.resolveSibling(near + ending) + "?")
                .orElse(""));
  }

  public static BadInput unwritable(String name, IOException e) {
    return new BadInput(name + " cannot be written: " + SafeFiles.reason(e));
  }

  @Override
  public byte[] read(String name) {
    Path file = locate(name);
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes(LARGEST + 1);
      if (content.length > LARGEST) {
        throw new BadInput(name + " is larger than the limit of 16 MiB for a file");
      }
      lastSeen.put(file, content);
      return content;
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  @Override
  public void write(Map<String, byte[]> files) {
    Map<String, byte[]> ordered = new TreeMap<>(files);
    String name = "";
    try {
      for (String each : ordered.keySet()) {
        name = each;
        checkReplaceable(name);
      }
      for (Map.Entry<String, byte[]> each : ordered.entrySet()) {
        name = each.getKey();
        SafeFiles.write(locate(name), each.getValue());
        lastSeen.put(locate(name), each.getValue());
      }
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  private void checkReplaceable(String name) throws IOException {
    Path file = locate(name);
    byte[] seen = lastSeen.get(file);
    if (Files.isDirectory(file)) {
      throw new BadInput(name + " cannot be written: it is a folder");
    } else if (!overwriting
        && Files.exists(file)
        && (seen == null
            || seen.length != Files.size(file)
            || !Arrays.equals(seen, Files.readAllBytes(file)))) {
      inTheWay = name;
      throw new BadInput(name + " already exists, so nothing was written. " + remedy);
    }
  }

  /** No shell has seen a name that was typed at a prompt, so a leading ~ is still there. */
  public Path locate(String name) {
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return folder
        .resolve(path(name.startsWith("~/") ? home + name.substring(1) : name))
        .toAbsolutePath()
        .normalize();
  }
}
