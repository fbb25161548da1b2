package cabinet.engine.run;

import cabinet.engine.text.CompactLines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Everything that was done in a run, undo included, as script lines. Steps are noted before they
 * take effect, so that the journal of a crashed run reproduces the crash. Another thread may read
 * it.
 */
public final class Journal {
  private final CompactLines lines = new CompactLines();
  private final List<FileEvent> files = Collections.synchronizedList(new ArrayList<>());
  private List<Step> pending = List.of();
  private int filesBeforePending;
  private long waited;

  Journal() {}

  /** Returns a disk whose results go into this journal. */
  Disk recording(Disk disk) {
    return new RecordingDisk(disk, files);
  }

  /** Notes steps that are about to be taken. */
  synchronized void begin(List<Step> steps) {
    pending = steps;
    filesBeforePending = files.size();
  }

  /** Keeps the first few of the pending steps and of their file events, and drops the rest. */
  synchronized void commit(int steps, int fileEvents) {
    for (int i = 0; i < Math.min(steps, pending.size()); i++) {
      add(pending.get(i));
    }
    pending = List.of();
    if (fileEvents < files.size() - filesBeforePending) {
      files.subList(filesBeforePending + fileEvents, files.size()).clear();
    }
  }

  /** Keeps all the pending steps, one of which the activity crashed or hung in. */
  public synchronized void commitPending() {
    commit(pending.size(), Integer.MAX_VALUE);
  }

  /** Waits in a row are merged, but never into one so long that a replay would refuse it. */
  private void add(Step step) {
    if (!step.isWait() || step.millis() > Step.MOST_REPEATS - waited) {
      endWait();
    }
    if (step.isWait()) {
      waited += step.millis();
    } else {
      lines.add(step.toString());
    }
  }

  /** Returns how many lines there are. Later waits are not merged into these. */
  public synchronized int size() {
    endWait();
    return lines.size();
  }

  /** Returns how many lines there are, without a wait that may still grow. */
  public synchronized int completeLines() {
    return lines.size();
  }

  public synchronized boolean isEmpty() {
    return lines.size() == 0 && waited == 0;
  }

  public synchronized String line(int index) {
    return lines.get(index);
  }

  public List<FileEvent> files() {
    return List.copyOf(files);
  }

  private void endWait() {
    if (waited > 0) {
      lines.add(Step.waiting(waited).toString());
      waited = 0;
    }
  }
}
