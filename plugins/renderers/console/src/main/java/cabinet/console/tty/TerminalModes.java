package cabinet.console.tty;

import cabinet.console.cells.Rect;
import java.io.IOException;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Switches a terminal to raw mode and the alternate screen, and restores it: temporarily at Ctrl-Z,
 * and permanently when closed. It is thread-safe, and writes nothing while the terminal is
 * restored.
 */
public final class TerminalModes {
  /** Saves the title, turns on the alternate screen, hides the cursor and stops line wrapping. */
  private static final String SCREEN_ON = "\033[22;2t\033[?1049h\033[?25l\033[?7l";

  /** The empty title brings back the default in a terminal that cannot restore the old one. */
  private static final String SCREEN_OFF =
      "\033[m\033[?7h\033[?25h\033[?1049l\033]2;\033\\\033[23;2t";

  /**
   * Enables mouse reports, focus reports and bracketed paste. Lastly requests the kitty keyboard
   * protocol, and queries whether the terminal accepted it.
   */
  private static final String REPORTS_ON =
      "\033[?1000h\033[?1002h\033[?1003h\033[?1006h\033[?1004h\033[?2004h\033[>31u\033[?u";

  private static final String REPORTS_OFF =
      "\033[<u\033[?2004l\033[?1004l\033[?1006l\033[?1003l\033[?1002l\033[?1000l";

  /** How long closing waits for a write to a terminal that has stopped reading. */
  private static final int CLOSE_MILLIS = 1000;

  /** Receives changes in the terminal's state. */
  public interface Watcher {
    /** Called when the screen was cleared or resized, so that every cell must be written again. */
    void screenReset(TerminalModes terminal, Rect size);

    /** Called when the process is about to be suspended, or was just continued. */
    void suspended();
  }

  private final Tty tty;
  private final Watcher watcher;
  private final String modesOn;
  private final String modesOff;
  private final ReentrantLock lock = new ReentrantLock();
  private volatile boolean closed;
  private volatile boolean active;
  private volatile Rect size = Rect.NONE;
  private boolean watching;

  /** Creates an instance that has not yet changed the terminal. */
  public TerminalModes(Tty tty, Watcher watcher) {
    this.tty = tty;
    this.watcher = watcher;
    // A Windows console turns reports back into key presses, so that a release under the kitty
    // protocol would arrive as a second press. JLine asks it for the mouse and the focus.
    modesOn = tty.isWindowsConsole() ? SCREEN_ON : SCREEN_ON + REPORTS_ON;
    modesOff = tty.isWindowsConsole() ? SCREEN_OFF : REPORTS_OFF + SCREEN_OFF;
  }

  /** Switches the terminal to the game's modes, unless this is closed. */
  public void enter() throws IOException {
    lock.lock();
    try {
      if (!closed) {
        // In a background job this stops the process with SIGTTOU, before anything is written.
        tty.setRaw(true);
        String modes = active ? modesOff + modesOn : modesOn;
        active = true;
        tty.write(modes);
        resized();
      }
    } finally {
      lock.unlock();
    }
  }

  /** Writes text, unless the terminal is restored at the moment. */
  public void write(String text) throws IOException {
    lock.lock();
    try {
      if (active && !text.isEmpty()) {
        tty.write(text);
        if (!watching) {
          watchSignals();
        }
      }
    } finally {
      lock.unlock();
    }
  }

  /**
   * Restores the terminal and suspends the process. When the process is continued, switches the
   * modes again.
   */
  public void suspend(Tty.Jobs jobs) throws IOException {
    watcher.suspended();
    lock.lock();
    try {
      leave();
    } finally {
      lock.unlock();
    }
    jobs.stopProcess();
    enter();
  }

  /**
   * Restores the terminal permanently. Another thread does the writing, so that a terminal that has
   * stopped reading cannot hold up the caller.
   */
  public void close() {
    if (closed) {
      return;
    }
    closed = true;
    Thread restoring = new Thread(this::restore, "terminal restore");
    restoring.setDaemon(true);
    restoring.start();
    boolean interrupted = Thread.interrupted();
    try {
      restoring.join(CLOSE_MILLIS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    try {
      if (restoring.isAlive()) {
        restoring.interrupt();
        tty.setRaw(false);
      }
    } catch (IOException e) {
      // The terminal was closed, so there are no modes left to restore.
      active = false;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void restore() {
    try (tty) {
      lock.lockInterruptibly();
      try {
        leave();
      } finally {
        lock.unlock();
      }
    } catch (IOException | InterruptedException e) {
      // The terminal was closed, or does not read. Nothing more can be sent to it.
      active = false;
    }
  }

  private void leave() throws IOException {
    if (active) {
      active = false;
      try {
        tty.write(modesOff);
      } finally {
        tty.setRaw(false);
      }
    }
  }

  private synchronized void resized() {
    size = tty.size();
    watcher.screenReset(this, size);
  }

  /**
   * Installs the signal handlers on another thread. That is slow, so it is put off until the first
   * frame has been written.
   */
  private void watchSignals() {
    watching = true;
    Thread thread = new Thread(this::catchSignals, "terminal signals");
    thread.setDaemon(true);
    thread.start();
  }

  private void catchSignals() {
    tty.onResize(this::resized);
    Rect now = tty.size();
    if (now.width() != size.width() || now.height() != size.height()) {
      resized();
    }
    tty.jobs()
        .ifPresent(
            jobs -> {
              jobs.onSignal("TSTP", () -> jobSignal(jobs, true));
              jobs.onSignal("CONT", () -> jobSignal(jobs, false));
            });
  }

  /**
   * Handles SIGTSTP and SIGCONT. After SIGSTOP, which cannot be caught, the shell will have changed
   * the modes and the screen, so SIGCONT always sets them again.
   */
  private void jobSignal(Tty.Jobs jobs, boolean stop) {
    try {
      if (stop) {
        suspend(jobs);
      } else {
        watcher.suspended();
        enter();
      }
    } catch (IOException e) {
      // The terminal was closed. The input thread notices that too, and tells the host.
      active = false;
    }
  }
}
