package cabinet.engine.run;

import cabinet.api.BadInput;
import java.util.List;
import java.util.Map;

/** Passes reads and writes on to a disk, and keeps the result of each. */
public final class RecordingDisk implements Disk {
  private final Disk disk;
  private final List<FileEvent> events;

  /** Takes the list to add the results to. */
  public RecordingDisk(Disk disk, List<FileEvent> events) {
    this.disk = disk;
    this.events = events;
  }

  @Override
  public byte[] read(String name) {
    try {
      byte[] content = disk.read(name);
      events.add(new FileEvent(name, content, null));
      return content;
    } catch (BadInput e) {
      events.add(new FileEvent(name, null, e.getMessage()));
      throw e;
    }
  }

  @Override
  public void write(Map<String, byte[]> files) {
    try {
      disk.write(files);
      events.add(new FileEvent(FileEvent.nameOf(files), null, null));
    } catch (BadInput e) {
      events.add(new FileEvent(FileEvent.nameOf(files), null, e.getMessage()));
      throw e;
    }
  }
}
