package cabinet.console.tty;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.HashMap;
import java.util.Map;
import org.jline.utils.Signals;

/** Unix job control: installs the signal handlers, and suspends the process for Ctrl-Z. */
final class JobControl implements Tty.Jobs {
  private final Map<String, Runnable> handlers = new HashMap<>();
  private boolean stopping;
  private boolean closed;

  @Override
  public synchronized void onSignal(String name, Runnable handler) {
    handlers.put(name, handler);
    if (!stopping && !closed) {
      Signals.register(name, handler);
    }
  }

  /**
   * Sends SIGTSTP to the whole process group, as the terminal driver would. The {@code kill}
   * process is in that group, so it exits only once the job is continued. SIGTSTP is used because
   * the system ignores it when no shell could continue the job, as under {@code xterm -e}, where
   * SIGSTOP would freeze the game permanently.
   */
  @Override
  public void stopProcess() throws IOException {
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
