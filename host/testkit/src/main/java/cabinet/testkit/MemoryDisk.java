package cabinet.testkit;

import cabinet.api.BadInput;
import cabinet.engine.run.Disk;
import java.util.Map;
import java.util.TreeMap;

/** A test's files, which never touch the real disk. */
final class MemoryDisk implements Disk {
  private final Map<String, byte[]> files;

  MemoryDisk(Map<String, byte[]> files) {
    this.files = new TreeMap<>(files);
  }

  @Override
  public byte[] read(String name) {
    byte[] content = files.get(name);
    if (content == null) {
      throw new BadInput(name + ": no such file");
    }
    return content;
  }

  @Override
  public void write(Map<String, byte[]> written) {
    files.putAll(written);
  }
}
