package cabinet.console.tty;

import cabinet.console.cells.Rect;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Takes a terminal for a game, and gives it back as it was: for a while at Ctrl-Z, and for good
 * when closed. Any thread may call it, and nothing is written while the terminal is given back.
 */
public final class Takeover {
  /**
   * The alternate screen, no cursor and no wrapping; then reports of the mouse, focus and pastes;
   * then the kitty keyboard protocol, and a question whose answer tells whether it took.
   */
  private static final String ENTER =
      "\033[?1049h\033[?25l\033[?7l"
          + "\033[?1000h\033[?1002h\033[?1003h\033[?1006h\033[?1004h\033[?2004h"
          + "\033[>31u\033[?u";

  private static final String LEAVE =
      "\033[<u"
          + "\033[?2004l\033[?1004l\033[?1006l\033[?1003l\033[?1002l\033[?1000l"
          + "\033[m\033[?7h\033[?25h\033[?1049l";

  /** How long closing waits for a write to a terminal that has stopped reading. */
  private static final int CLOSE_MILLIS = 1000;

  /** Hears what happens to the terminal. */
  public interface Watcher {
    /** The screen is new or has another size, so every cell must be written. */
    void wiped(Takeover terminal, Rect size);

    /** The process is being stopped, or has been. */
    void away();
  }

  private final Tty tty;
  private final Watcher watcher;
  private final ReentrantLock lock = new ReentrantLock();
  private volatile boolean closed;
  private volatile boolean taken;
  private volatile Rect size = Rect.NONE;
  private boolean watching;

  /** Creates one that has not yet touched the terminal. */
  public Takeover(Tty tty, Watcher watcher) {
    this.tty = tty;
    this.watcher = watcher;
  }

  /** Takes the terminal, unless this is closed. */
  public void enter() throws IOException {
    lock.lock();
    try {
      if (!closed) {
        // In the background this stops the process, before anything is written.
        tty.setRaw(true);
        String modes = taken ? LEAVE + ENTER : ENTER;
        taken = true;
        tty.write(modes);
        resized();
      }
    } finally {
      lock.unlock();
    }
  }

  /** Writes text, if the terminal is taken. */
  public void write(String text) throws IOException {
    lock.lock();
    try {
      if (taken && !text.isEmpty()) {
        tty.write(text);
        if (!watching) {
          watchSignals();
        }
      }
    } finally {
      lock.unlock();
    }
  }

  /** Gives the terminal to the shell, and takes it again when the process is continued. */
  public void suspend() throws IOException {
    watcher.away();
    lock.lock();
    try {
      leave();
    } finally {
      lock.unlock();
    }
    tty.stopProcess();
    enter();
  }

  /** Gives the terminal back for good. */
  public void close() {
    if (closed) {
      return;
    }
    closed = true;
    boolean interrupted = Thread.interrupted();
    try {
      if (lock.tryLock(CLOSE_MILLIS, TimeUnit.MILLISECONDS)) {
        try {
          leave();
        } finally {
          lock.unlock();
          tty.close();
        }
      } else {
        tty.setRaw(false);
      }
    } catch (IOException e) {
      // The terminal has gone, and its modes with it.
      taken = false;
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void leave() throws IOException {
    if (taken) {
      taken = false;
      try {
        tty.write(LEAVE);
      } finally {
        tty.setRaw(false);
      }
    }
  }

  private synchronized void resized() {
    size = tty.size();
    watcher.wiped(this, size);
  }

  /** Catching signals is slow to set up, so it waits until there is a picture. */
  private void watchSignals() {
    watching = true;
    Thread thread = new Thread(this::catchSignals, "terminal signals");
    thread.setDaemon(true);
    thread.start();
  }

  private void catchSignals() {
    tty.onSignal("WINCH", this::resized);
    Rect now = tty.size();
    if (now.width() != size.width() || now.height() != size.height()) {
      resized();
    }
    tty.onSignal("TSTP", () -> jobSignal(true));
    tty.onSignal("CONT", () -> jobSignal(false));
  }

  /** After a STOP, which cannot be caught, the shell will have changed the modes and the screen. */
  private void jobSignal(boolean stop) {
    try {
      if (stop) {
        suspend();
      } else {
        watcher.away();
        enter();
      }
    } catch (IOException e) {
      // The terminal has gone. Its reader sees that too, and tells the host.
      taken = false;
    }
  }
}
