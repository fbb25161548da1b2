package cabinet.e2e.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import com.pty4j.unix.UnixPtyProcess;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jline.terminal.Size;
import org.jline.utils.ScreenTerminal;
import org.junit.jupiter.api.condition.OS;

/** A process in a pseudo-terminal that answers no query, and the screen that its output makes. */
public final class Pty implements AutoCloseable {
  private static final long PATIENCE_SECONDS = 60;
  private static final Pattern MODE = Pattern.compile("\033\\[(?:\\?(\\d+)([hl])|([<>])\\d*u)");
  private static final Set<String> ON_BY_DEFAULT = Set.of("7", "25");

  private final PtyProcess process;
  private final ScreenTerminal screen = new ScreenTerminal(80, 23);
  private final StringBuilder output = new StringBuilder();
  private final Thread reader = new Thread(this::read);

  /** Starts a command at 80 × 23, with variables such as {@code TERM=dumb} over the usual. */
  public Pty(ProcessBuilder command, String... variables) throws IOException {
    assumeFalse(OS.WINDOWS.isCurrentOs(), "this test needs a Unix pseudo-terminal");
    Map<String, String> environment = new HashMap<>(command.environment());
    environment.put("TERM", "xterm-256color");
    environment.put("COLORTERM", "truecolor");
    for (String variable : variables) {
      environment.put(variable.split("=", 2)[0], variable.split("=", 2)[1]);
    }
    process =
        new PtyProcessBuilder(command.command().toArray(String[]::new))
            .setDirectory(command.directory().toString())
            .setEnvironment(environment)
            .setInitialColumns(80)
            .setInitialRows(23)
            .setRedirectErrorStream(true)
            .start();
    reader.setDaemon(true);
    reader.start();
  }

  public void type(String keys) throws IOException {
    process.getOutputStream().write(keys.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Clicks a cell, some columns to the right of where a text begins. */
  public void click(String text, int offset) throws IOException, InterruptedException {
    List<String> lines = await(text).lines().toList();
    int row =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).contains(text))
            .findFirst()
            .orElseThrow();
    String report = "\033[<0;" + (lines.get(row).indexOf(text) + offset + 1) + ";" + (row + 1);
    type(report + "M" + report + "m");
  }

  public synchronized void resize(int cols, int rows) {
    screen.setSize(Size.of(Math.max(2, cols), Math.max(2, rows)));
    process.setWinSize(new WinSize(cols, rows));
  }

  /** Closes the terminal's side, as closing its window does. */
  void hangUp() throws IOException {
    ((UnixPtyProcess) process).getPty().close();
  }

  long pid() {
    return process.pid();
  }

  /** Waits until the screen shows a text, and returns the screen. */
  public String await(String text) throws InterruptedException {
    return await(text, shown -> shown.contains(text));
  }

  public synchronized String await(String what, Predicate<String> condition)
      throws InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    // A long frame comes in several reads.
    while (screen.isSynchronizedOutput() || !condition.test(screen.toString())) {
      long left = deadline - System.nanoTime();
      if (left <= 0) {
        throw new AssertionError("the screen never showed " + what + ":\n" + screen);
      }
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
    return screen.toString();
  }

  /** Waits for the process and its output to end, and returns its status. */
  public int awaitExit() throws InterruptedException {
    assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
        .as("ended:%n%s", screen)
        .isTrue();
    reader.join(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS));
    return process.exitValue();
  }

  /** Returns all that was written, escape codes included. */
  public synchronized String output() {
    return output.toString();
  }

  /** Returns the modes that the output has left otherwise than it found them. */
  public Set<String> changedModes() {
    Set<String> changed = new TreeSet<>();
    int kittyDepth = 0;
    for (Matcher mode = MODE.matcher(output()); mode.find(); ) {
      if (mode.group(3) != null) {
        kittyDepth += mode.group(3).equals(">") ? 1 : -1;
      } else if (mode.group(2).equals("h") == ON_BY_DEFAULT.contains(mode.group(1))) {
        changed.remove(mode.group(1));
      } else {
        changed.add(mode.group(1));
      }
    }
    if (kittyDepth != 0) {
      changed.add("kitty");
    }
    return changed;
  }

  @Override
  public void close() {
    ProcessHandle.of(pid())
        .ifPresent(root -> root.descendants().forEach(ProcessHandle::destroyForcibly));
    process.destroyForcibly();
  }

  private void read() {
    char[] buffer = new char[8192];
    try (Reader in = new InputStreamReader(process.getInputStream(), UTF_8)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        take(new String(buffer, 0, count));
      }
    } catch (IOException e) {
      take("\n" + e);
    }
  }

  private synchronized void take(String text) {
    output.append(text);
    screen.write(text);
    notifyAll();
  }
}
