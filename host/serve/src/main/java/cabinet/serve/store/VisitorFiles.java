package cabinet.serve.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.engine.facts.Json;
import cabinet.engine.run.FileEvent;
import cabinet.engine.text.Suggestions;
import cabinet.match.profile.ConsentNeeded;
import cabinet.match.profile.Storage;
import cabinet.match.profile.StoredFile;
import cabinet.match.profile.UserFiles;
import cabinet.match.profile.Warnings;
import cabinet.serve.limits.ServerLimits;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * The files that a visitor's activities save, such as pictures. They are entries of one stored
 * object, so a name is never a path, and files that are saved together land together.
 */
public final class VisitorFiles implements UserFiles {
  private static final String FIELD = "files";

  private final StoredFile stored;
  private final BiConsumer<String, byte[]> onWrite;
  private final Set<String> mayReplace = new HashSet<>();

  /** Takes what to do with each file once it has been stored. */
  public VisitorFiles(Storage storage, Warnings warnings, BiConsumer<String, byte[]> onWrite) {
    this(new StoredFile(storage, "files.json", warnings), onWrite);
  }

  private VisitorFiles(StoredFile stored, BiConsumer<String, byte[]> onWrite) {
    this.stored = stored;
    this.onWrite = onWrite;
  }

  private static void check(String name) {
    if (!name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_ .-]{0,79}")) {
      throw new BadInput(
          "'"
              + Suggestions.shortened(name)
              + "' is not a plain name. On a server you have only the files that you saved there");
    }
  }

  @Override
  public byte[] read(String name) {
    check(name);
    String content = stored.read(FIELD).get(name);
    if (content == null) {
      throw new BadInput(name + ": no such file among those that you saved on this server");
    }
    mayReplace.add(name);
    try {
      return Base64.getDecoder().decode(content);
    } catch (IllegalArgumentException e) {
      throw new BadInput(name + " is damaged");
    }
  }

  @Override
  public void write(Map<String, byte[]> written) {
    Map<String, String> all = new TreeMap<>(stored.read(FIELD));
    written.forEach(
        (name, content) -> {
          check(name);
          boolean replaces = all.put(name, Base64.getEncoder().encodeToString(content)) != null;
          if (replaces && !mayReplace.contains(name)) {
            throw ConsentNeeded.toReplace(name, "", () -> mayReplace.addAll(written.keySet()));
          }
        });
    if (Json.write(all).getBytes(UTF_8).length * 3L / 4 > ServerLimits.FILE_BYTES_A_VISITOR) {
      throw new BadInput(
          "nothing was written: your files on this server are limited to "
              + (ServerLimits.FILE_BYTES_A_VISITOR >> 10)
              + " KiB in all");
    } else if (!stored.write(FIELD, all)) {
      throw ServerStore.full();
    }
    mayReplace.addAll(written.keySet());
    new TreeMap<>(written).forEach(onWrite);
  }

  @Override
  public void recall(List<FileEvent> events) {
    events.stream().filter(it -> it.error() == null).forEach(it -> mayReplace.add(it.name()));
  }

  @Override
  public boolean exists(String name) {
    return stored.read(FIELD).containsKey(name);
  }

  @Override
  public UserFiles forRunIn(String folder) {
    return new VisitorFiles(stored, onWrite);
  }

  @Override
  public String folder() {
    return "/";
  }

  @Override
  public String locate(String name) {
    return name;
  }
}
