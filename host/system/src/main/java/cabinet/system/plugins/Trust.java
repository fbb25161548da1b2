package cabinet.system.plugins;

import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.JsonReader;
import cabinet.match.profile.Storage;
import cabinet.system.files.DiskStorage;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a person has decided about other people's jars: to trust one, or to play it confined. Each
 * decision is a file that is named after the jar's content, so a changed jar is a stranger again.
 */
public final class Trust {
  private static final int FORMAT = 1;
  private static final String ENDING = ".json";

  private final Storage storage;
  private @Nullable Set<String> files;

  /** Takes the folder of the decisions. */
  public Trust(Path folder) {
    storage = new DiskStorage(folder);
  }

  public boolean isTrusted(String digest) {
    return decision(digest).orElse(false);
  }

  /** Returns whether a jar is trusted, or nothing if that is undecided or cannot be read. */
  public synchronized Optional<Boolean> decision(String digest) {
    try {
      if (files == null) {
        files = new HashSet<>(storage.list(""));
      }
      if (!files.contains(digest + ENDING)) {
        return Optional.empty();
      }
      try (InputStream in = storage.open(digest + ENDING)) {
        return JsonReader.read(TextFiles.decode(in.readNBytes(1 << 16))) instanceof Map<?, ?> fields
                && fields.get("format") instanceof BigDecimal format
                && format.doubleValue() == FORMAT
                && fields.get("trusted") instanceof Boolean trusted
            ? Optional.of(trusted)
            : Optional.empty();
      }
    } catch (IOException | BadInput e) {
      return Optional.empty();
    }
  }

  /** Keeps a decision. The id is only for whoever reads the file. */
  public synchronized void decide(String digest, String id, boolean trusted) throws IOException {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("format", FORMAT);
    fields.put("id", id);
    fields.put("trusted", trusted);
    files = null;
    storage.write(digest + ENDING, out -> out.append(Json.write(fields)).append('\n'));
  }

  public synchronized void forget(String digest) throws IOException {
    files = null;
    if (storage.exists(digest + ENDING)) {
      storage.delete(digest + ENDING);
    }
  }
}
