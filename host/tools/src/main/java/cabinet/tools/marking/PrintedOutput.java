package cabinet.tools.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.system.worker.WorkerMain;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The start of what an activity has printed since it was loaded. The rest is dropped. */
final class PrintedOutput extends OutputStream {
  private static final int MOST_BYTES = 4000;
  private static final long MOST_WAIT_MILLIS = 500;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private final Semaphore ends = new Semaphore(0);
  private boolean overflowed;

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    for (int i = offset; i < offset + length; i++) {
      if (bytes[i] == WorkerMain.END_OF_PRINTING) {
        ends.release();
      } else if (kept.size() < MOST_BYTES) {
        kept.write(bytes[i]);
      } else {
        overflowed = true;
      }
    }
  }

  /**
   * Waits for all that a child printed before it unloaded its activity, which comes by another
   * pipe.
   */
  void awaitEnd() {
    try {
      if (ends.tryAcquire(MOST_WAIT_MILLIS, TimeUnit.MILLISECONDS)) {
        ends.drainPermits();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns what has been printed, and forgets it. */
  synchronized String take() {
    String text = kept.toString(UTF_8).stripTrailing() + (overflowed ? "\n..." : "");
    kept.reset();
    overflowed = false;
    return text;
  }
}
