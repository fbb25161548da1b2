package cabinet.console.tty;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.HashMap;
import java.util.Map;
import org.jline.utils.Signals;

/** Catches a Unix terminal's signals, and stops the process. */
final class JobControl {
  private final Map<String, Runnable> handlers = new HashMap<>();
  private boolean stopping;
  private boolean closed;

  synchronized void onSignal(String name, Runnable handler) {
    handlers.put(name, handler);
    if (!stopping && !closed) {
      Signals.register(name, handler);
    }
  }

  /**
   * Sends TSTP to the whole job, as the terminal would have. The {@code kill} is part of the job,
   * so it ends only when the job is continued. Where no shell could continue it, as under {@code
   * xterm -e}, the system ignores TSTP; a STOP would freeze the game for good.
   */
  void stopProcess() throws IOException {
    setStopping(true);
    try {
      new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP 0").start().waitFor();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } finally {
      setStopping(false);
    }
  }

  synchronized void close() {
    closed = true;
    setStopping(true);
  }

  private synchronized void setStopping(boolean stopping) {
    this.stopping = stopping;
    for (Map.Entry<String, Runnable> handler : handlers.entrySet()) {
      if (stopping || closed) {
        Signals.registerDefault(handler.getKey());
      } else {
        Signals.register(handler.getKey(), handler.getValue());
      }
    }
  }
}
