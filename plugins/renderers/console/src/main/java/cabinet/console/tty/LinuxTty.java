package cabinet.console.tty;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.render.Surroundings;
import cabinet.console.cells.Rect;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jline.nativ.CLibrary;
import org.jspecify.annotations.Nullable;

/**
 * A Linux terminal, through JLine's bindings to the C library. It is here for speed alone: JLine's
 * {@code Terminal} first parses a terminfo entry that Cabinet does not need, and then hands each
 * byte from one thread to another. {@code tools/benchmark/run jline} compares the two.
 */
final class LinuxTty implements Tty, Tty.Jobs {
  private static final int STDIN = 0;
  private static final int VMIN = 6;
  private static final int VTIME = 5;
  private static final long TIOCGPGRP = 0x540F;

  /** How long a process that is continued in the background gets to end, as after {@code kill}. */
  private static final int BACKGROUND_MILLIS = 3000;

  private static final int POLL_MILLIS = 20;

  private final Surroundings around;
  private final CLibrary.Termios original = new CLibrary.Termios();
  private final JobControl jobs = new JobControl();
  private @Nullable ReadableByteChannel input;
  private boolean ownsInput;
  private boolean closed;

  LinuxTty(Surroundings around) throws IOException {
    this.around = around;
    check(CLibrary.tcgetattr(STDIN, original));
  }

  /**
   * Returns whether the termios and ioctl constants above are right for this platform. They differ
   * on other processors.
   */
  static boolean knowsThisSystem() {
    String processor = System.getProperty("os.arch", "");
    return System.getProperty("os.name", "").equals("Linux")
        && (processor.equals("amd64") || processor.equals("aarch64"));
  }

  @Override
  public void setRaw(boolean raw) throws IOException {
    CLibrary.Termios settings = original;
    if (raw) {
      settings = new CLibrary.Termios();
      check(CLibrary.tcgetattr(STDIN, settings));
      settings.c_iflag = 0;
      settings.c_lflag = 0;
      settings.c_cc[VMIN] = 1;
      settings.c_cc[VTIME] = 0;
    }
    check(CLibrary.tcsetattr(STDIN, CLibrary.TCSANOW, settings));
  }

  @Override
  public Rect size() {
    CLibrary.WinSize size = new CLibrary.WinSize();
    return CLibrary.ioctl(STDIN, CLibrary.TIOCGWINSZ, size) < 0
        ? Rect.NONE
        : new Rect(0, 0, Short.toUnsignedInt(size.ws_col), Short.toUnsignedInt(size.ws_row));
  }

  @Override
  public int read(byte[] bytes, int millis) throws IOException {
    if (millis > 0 && CLibrary.pollForInput(STDIN, millis) == 0) {
      return 0;
    }
    return input().read(ByteBuffer.wrap(bytes));
  }

  /**
   * Reopens the terminal as a channel, because closing a channel interrupts a blocked read. A read
   * left blocked would consume keys meant for the next reader, and delay the JVM's exit by 300 ms.
   */
  private synchronized ReadableByteChannel input() throws IOException {
    if (closed) {
      throw new IOException("the terminal is closed");
    }
    if (input == null) {
      try {
        input = new FileInputStream("/dev/stdin").getChannel();
        ownsInput = true;
      } catch (IOException e) {
        // After su, the terminal device belongs to another user and cannot be reopened.
        input = Channels.newChannel(around.in());
      }
    }
    return input;
  }

  @Override
  public void write(String text) throws IOException {
    around.out().write(text.getBytes(UTF_8));
  }

  @Override
  public void onResize(Runnable handler) {
    onSignal("WINCH", handler);
  }

  @Override
  public Optional<Jobs> jobs() {
    return Optional.of(this);
  }

  @Override
  public void onSignal(String name, Runnable handler) {
    jobs.onSignal(name, handler);
  }

  @Override
  public void stopProcess() throws IOException {
    int ours = foregroundGroup();
    jobs.stopProcess();
    // Wait to be in the foreground: changing the terminal's modes from the background would stop
    // the process again with SIGTTOU.
    for (int i = 0; i < BACKGROUND_MILLIS / POLL_MILLIS && foregroundGroup() != ours; i++) {
      LockSupport.parkNanos(POLL_MILLIS * 1_000_000L);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    jobs.close();
    if (input != null && ownsInput) {
      input.close();
    }
  }

  private static int foregroundGroup() {
    int[] group = new int[1];
    return CLibrary.ioctl(STDIN, TIOCGPGRP, group) < 0 ? -1 : group[0];
  }

  private static void check(int result) throws IOException {
    if (result < 0) {
      throw new IOException("standard input is not a terminal any more");
    }
  }
}
