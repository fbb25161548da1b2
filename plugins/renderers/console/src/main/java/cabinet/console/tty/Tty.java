package cabinet.console.tty;

import cabinet.console.cells.Rect;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/** A terminal device. */
public interface Tty extends Closeable {
  /** A shell's job control. */
  interface Jobs {
    /** Registers a handler for {@code TSTP} or {@code CONT}. It may run on any thread. */
    void onSignal(String name, Runnable handler);

    /** Stops the process as Ctrl-Z would, and returns once it runs again. */
    void stopProcess() throws IOException;
  }

  /** Turns off echo, line editing and the keys that send signals, or puts the settings back. */
  void setRaw(boolean raw) throws IOException;

  /** Returns its columns and rows, which are zero if it does not know. */
  Rect size();

  /**
   * Waits for bytes.
   *
   * @param millis how long to wait, or zero for as long as it takes
   * @return how many came, which is 0 if the time ran out and -1 at the end
   */
  int read(byte[] bytes, int millis) throws IOException;

  /** Writes text with a single write call. */
  void write(String text) throws IOException;

  /**
   * Returns whether the input is not the terminal's own bytes, but what JLine makes of a Windows
   * console's key and mouse events.
   */
  default boolean isWindowsConsole() {
    return false;
  }

  /** Registers the handler for a change of size. It may run on any thread. */
  void onResize(Runnable handler);

  /** Returns the means to suspend the process, if this is its own terminal on a Unix system. */
  default Optional<Jobs> jobs() {
    return Optional.empty();
  }

  /** Interrupts any blocked read, and restores the default signal handlers. */
  @Override
  void close() throws IOException;
}
