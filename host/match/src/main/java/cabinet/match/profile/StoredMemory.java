package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import cabinet.engine.facts.Json;
import cabinet.engine.run.Memory;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;

/** The file that holds what one activity remembers for one person. */
public final class StoredMemory {
  private static final int FORMAT = 1;
  private static final int LARGEST_FILE = 1 << 20;

  private final Archive archive;
  private final String file;

  StoredMemory(Archive archive, String file) {
    this.archive = archive;
    this.file = file;
  }

  /** Returns what is stored now. A file that cannot be used is set aside. */
  public Memory read() {
    if (archive.storage.exists(file)) {
      try (InputStream in = archive.storage.open(file)) {
        String text = TextFiles.decode(in.readNBytes(LARGEST_FILE));
        return Memory.of(new StoredObject(text, FORMAT).texts("values"));
      } catch (BadInput | IllegalArgumentException | IOException e) {
        archive.setAside(file, archive.storage.locate(file) + " cannot be used: " + e.getMessage());
      }
    }
    return Memory.EMPTY;
  }

  /**
   * Changes some values and keeps the rest, which another Cabinet may have written. Returns whether
   * that worked; if not, the person has been warned.
   */
  public boolean change(Map<String, String> changes) {
    try {
      Map<String, Object> fields = new TreeMap<>(Map.of("format", FORMAT));
      fields.put("values", read().with(changes).values());
      archive.storage.write(file, out -> out.append(Json.write(fields)).append('\n'));
      return true;
    } catch (IOException e) {
      archive.cannotWrite(e);
    } catch (IllegalArgumentException e) {
      archive.cannotWrite(new IOException(e.getMessage(), e));
    }
    return false;
  }
}
