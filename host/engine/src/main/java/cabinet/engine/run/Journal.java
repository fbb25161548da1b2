package cabinet.engine.run;

import java.util.ArrayList;
import java.util.List;

/**
 * Everything that was done in a run, undo included, as script lines. A line goes in before it takes
 * effect, so the journal of a crashed run reproduces the crash. Another thread may read it.
 */
public final class Journal {
  private final Tape<String> lines = new Tape<>();
  private final List<FileEvent> files = new ArrayList<>();
  private long waited;

  Journal() {}

  synchronized void add(String line) {
    settle();
    lines.add(line);
  }

  /** Waits run together, but never into one that a replay would refuse. */
  synchronized void addWait(long millis) {
    if (millis > Run.MOST_STEPS - waited) {
      settle();
    }
    waited += millis;
  }

  synchronized void addFile(FileEvent event) {
    files.add(event);
  }

  /** Takes back the last line, with its file events. */
  synchronized void retract(int fileEvents) {
    lines.cut(lines.size() - 1);
    files.subList(files.size() - fileEvents, files.size()).clear();
  }

  /** Returns how many lines there are, after ending a wait that is under way. */
  public synchronized int size() {
    settle();
    return lines.size();
  }

  public synchronized String line(int index) {
    return lines.get(index);
  }

  public synchronized List<FileEvent> files() {
    return List.copyOf(files);
  }

  private void settle() {
    if (waited > 0) {
      lines.add("wait " + waited);
      waited = 0;
    }
  }
}
