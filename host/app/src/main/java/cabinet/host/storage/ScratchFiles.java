package cabinet.host.storage;

import cabinet.engine.run.Disk;
import java.util.HashMap;
import java.util.Map;

/** A disk that reads the user's files, and keeps in memory whatever is written. */
public final class ScratchFiles implements Disk {
  private final Map<String, byte[]> written = new HashMap<>();

  @Override
  public byte[] read(String name) {
    byte[] content = written.get(name);
    return content == null ? new UserFiles("").read(name) : content;
  }

  @Override
  public void write(Map<String, byte[]> files) {
    written.putAll(files);
  }
}
