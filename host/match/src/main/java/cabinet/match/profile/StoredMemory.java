package cabinet.match.profile;

import cabinet.engine.run.Memory;
import java.util.Map;

/** The file that holds what one activity remembers for one person. */
public final class StoredMemory {
  private static final String FIELD = "values";

  private final StoredFile file;
  private final Warnings warnings;

  StoredMemory(StoredFile file, Warnings warnings) {
    this.file = file;
    this.warnings = warnings;
  }

  /** Returns what is stored now. A file that cannot be used is set aside. */
  public Memory read() {
    try {
      return Memory.of(file.read(FIELD));
    } catch (IllegalArgumentException e) {
      file.setAside(String.valueOf(e.getMessage()));
      return Memory.EMPTY;
    }
  }

  /**
   * Changes some values and keeps the rest, which another Cabinet may have written. Returns whether
   * that worked; if not, the person has been warned.
   */
  public boolean change(Map<String, String> changes) {
    try {
      return file.write(FIELD, read().with(changes).values());
    } catch (IllegalArgumentException e) {
      warnings.warn("play goes on, but a value cannot be kept: " + e.getMessage());
      return false;
    }
  }
}
