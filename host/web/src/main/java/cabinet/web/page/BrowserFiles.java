package cabinet.web.page;

import cabinet.api.BadInput;
import cabinet.engine.run.FileEvent;
import cabinet.match.profile.Storage;
import cabinet.match.profile.UserFiles;
import cabinet.web.display.Dom;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The files that a person has opened from their device, and those that an activity has saved, which
 * are downloaded too. Small ones are kept in the storage, so that they can be opened again by name.
 */
final class BrowserFiles implements UserFiles {
  private static final String FOLDER = "files/";

  /** A browser gives a site about 5 MB, and saved games have the better claim to it. */
  private static final int LARGEST_KEPT = 100_000;

  private final Storage storage;
  private final Map<String, byte[]> files = new HashMap<>();

  BrowserFiles(Storage storage) {
    this.storage = storage;
  }

  void add(String name, byte[] content) {
    files.put(name, content);
    try {
      if (content.length <= LARGEST_KEPT) {
        storage.write(
            FOLDER + name, out -> out.append(Base64.getEncoder().encodeToString(content)));
      } else {
        storage.delete(FOLDER + name);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public byte[] read(String name) {
    byte[] content = files.get(name);
    if (content != null) {
      return content;
    }
    try (InputStream in = storage.open(FOLDER + name)) {
      return Base64.getDecoder().decode(in.readAllBytes());
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInput(name + ": no such file. Choose 'Open a file' in the menu");
    }
  }

  /** A download never replaces a file, so there is nothing to ask. */
  @Override
  public void write(Map<String, byte[]> written) {
    new TreeMap<>(written)
        .forEach(
            (name, content) -> {
              add(name, content);
              Dom.download(content, name);
            });
  }

  @Override
  public String folder() {
    return "/";
  }

  @Override
  public UserFiles forRunIn(String folder) {
    return this;
  }

  @Override
  public String locate(String name) {
    return name;
  }

  @Override
  public boolean exists(String name) {
    return files.containsKey(name) || storage.exists(FOLDER + name);
  }

  @Override
  public void recall(List<FileEvent> events) {}
}
