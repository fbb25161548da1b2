package cabinet.system.files;

import cabinet.api.BadInput;
import cabinet.engine.run.FileEvent;
import cabinet.match.profile.ConsentNeeded;
import cabinet.match.profile.UserFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A person's files on the real disk, as one run sees them. */
public final class DiskFiles implements UserFiles {
  /** What to do about a write that would replace a file which the run has not seen. */
  public enum Overwrite {
    /** Refuse it with a question for the person. */
    ASK,
    /** Refuse it, and name the flag that allows it. */
    NEEDS_FLAG,
    ALLOW
  }

  private final Path folder;
  private final Path home;
  private final Overwrite overwrite;
  private final Consumer<Path> onUse;
  private final Map<Path, byte[]> lastSeen = new HashMap<>();
  private final Set<Path> mayReplace = new HashSet<>();

  /**
   * Takes the working folder.
   *
   * @param home what a leading {@code ~/} stands for, since no shell sees a name typed at a prompt
   * @param onUse told of every file that is read or written
   */
  public DiskFiles(Path folder, Path home, Overwrite overwrite, Consumer<Path> onUse) {
    this.folder = folder.toAbsolutePath();
    this.home = home;
    this.overwrite = overwrite;
    this.onUse = onUse;
  }

  @Override
  public String folder() {
    return folder.toString();
  }

  @Override
  public UserFiles forRunIn(String other) {
    Path path = other.equals(folder()) ? folder : InputFiles.path(other);
    return new DiskFiles(Files.isDirectory(path) ? path : folder, home, overwrite, onUse);
  }

  @Override
  public String locate(String name) {
    return path(name).toString();
  }

  private Path path(String name) {
    boolean atHome = name.startsWith("~/") || name.startsWith("~" + File.separator);
    return (atHome ? home : folder)
        .resolve(InputFiles.path(name.substring(atHome ? 2 : 0)))
        .normalize();
  }

  @Override
  public boolean exists(String name) {
    return Files.exists(path(name));
  }

  @Override
  public void recall(List<FileEvent> events) {
    for (FileEvent event : events) {
      byte[] content = event.content();
      if (content != null) {
        lastSeen.put(path(event.name()), content);
        onUse.accept(path(event.name()));
      }
    }
  }

  @Override
  public byte[] read(String name) {
    Path file = path(name);
    onUse.accept(file);
    byte[] content = InputFiles.read(FileGroup.current(file), name);
    lastSeen.put(file, content);
    return content;
  }

  @Override
  public void write(Map<String, byte[]> files) {
    Map<String, byte[]> ordered = new TreeMap<>(files);
    String name = "";
    try {
      for (String each : ordered.keySet()) {
        name = each;
        checkReplaceable(name, ordered.keySet());
      }
      FileGroup group = new FileGroup(() -> {});
      for (Map.Entry<String, byte[]> each : ordered.entrySet()) {
        name = each.getKey();
        if (SafeFiles.isStream(path(name))) {
          SafeFiles.write(path(name), each.getValue());
        } else {
          group.stage(path(name), each.getValue());
        }
      }
      name = String.join(" and ", ordered.keySet());
      group.commit();
    } catch (IOException e) {
      throw SafeFiles.unwritable(name, e);
    }
    ordered.forEach(
        (each, content) -> {
          lastSeen.put(path(each), content.clone());
          mayReplace.remove(path(each));
          onUse.accept(path(each));
        });
  }

  private void checkReplaceable(String name, Set<String> group) throws IOException {
    Path file = path(name);
    if (Files.isDirectory(file)) {
      throw new BadInput(name + " cannot be written: it is a folder");
    } else if (overwrite == Overwrite.ALLOW || mayReplace.contains(file) || !Files.exists(file)) {
      return;
    }
    byte[] seen = lastSeen.get(file);
    if (seen == null
        || seen.length != Files.size(file)
        || !Arrays.equals(seen, Files.readAllBytes(file))) {
      String remedy = overwrite == Overwrite.NEEDS_FLAG ? " Use --overwrite to replace it" : "";
      throw ConsentNeeded.toReplace(
          name, remedy, () -> group.forEach(each -> mayReplace.add(path(each))));
    }
  }
}
