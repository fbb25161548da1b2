package cabinet.console.tty;

import java.io.IOException;
import java.util.Optional;
import org.jline.terminal.Terminal;

/** The process's terminal on macOS, and on any other Unix that {@link LinuxTty} does not know. */
final class UnixTty extends JLineTty {
  private final JobControl jobs = new JobControl();

  UnixTty(Terminal terminal) {
    super(terminal);
  }

  @Override
  public void onResize(Runnable handler) {
    jobs.onSignal("WINCH", handler);
  }

  @Override
  public Optional<Jobs> jobs() {
    return Optional.of(jobs);
  }

  @Override
  public void close() throws IOException {
    jobs.close();
    super.close();
  }
}
