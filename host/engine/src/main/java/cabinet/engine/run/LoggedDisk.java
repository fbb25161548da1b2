package cabinet.engine.run;

import cabinet.api.BadInput;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Feeds back logged results in order, and touches no file. */
public final class LoggedDisk implements Disk {
  private final Deque<FileEvent> events;

  public LoggedDisk(List<FileEvent> events) {
    this.events = new ArrayDeque<>(events);
  }

  public void add(FileEvent event) {
    events.add(event);
  }

  @Override
  public byte[] read(String name) {
    byte[] content = next(name).content();
    if (content == null) {
      throw missing(name);
    }
    return content;
  }

  @Override
  public void write(Map<String, byte[]> files) {
    next(FileEvent.nameOf(files));
  }

  private FileEvent next(String name) {
    FileEvent event = events.poll();
    if (event == null || !event.name().equals(name)) {
      throw missing(name);
    }
    String error = event.error();
    if (error != null) {
      throw new BadInput(error);
    }
    return event;
  }

  private static BadInput missing(String name) {
    return new BadInput("the recording does not hold the file " + name);
  }
}
