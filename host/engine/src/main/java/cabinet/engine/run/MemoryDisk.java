package cabinet.engine.run;

import cabinet.api.BadInput;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Files that exist only in memory, over a disk that is read and never written. */
public final class MemoryDisk implements Disk {
  private final Map<String, byte[]> files;
  private final @Nullable Disk beneath;

  /** Starts with some files. Any other is read from {@code beneath}, or is missing. */
  public MemoryDisk(Map<String, byte[]> files, @Nullable Disk beneath) {
    this.files = new HashMap<>(files);
    this.beneath = beneath;
  }

  public static MemoryDisk empty() {
    return new MemoryDisk(Map.of(), null);
  }

  @Override
  public byte[] read(String name) {
    byte[] content = files.get(name);
    if (content != null) {
      return content;
    } else if (beneath == null) {
      throw new BadInput(name + ": no such file");
    }
    return beneath.read(name);
  }

  @Override
  public void write(Map<String, byte[]> written) {
    files.putAll(written);
  }
}
