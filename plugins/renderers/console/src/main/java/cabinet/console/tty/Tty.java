package cabinet.console.tty;

import cabinet.console.cells.Rect;
import java.io.IOException;

/** A terminal device. */
public interface Tty {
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
   * Registers a handler for {@code WINCH}, {@code TSTP} or {@code CONT}. It may run on any thread.
   */
  void onSignal(String name, Runnable handler);

  /** Stops the process as Ctrl-Z would, and returns once it runs again. */
  void stopProcess() throws IOException;

  /** Interrupts any blocked read, and restores the default signal handlers. */
  void close() throws IOException;
}
