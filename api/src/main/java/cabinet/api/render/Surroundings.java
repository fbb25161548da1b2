package cabinet.api.render;

import cabinet.api.remote.RemoteTerminal;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** What the host gives a renderer. {@code System.out} is not the real stream: it goes to a log. */
public interface Surroundings {
  /** Returns the real standard input. */
  InputStream in();

  /** Returns the real standard output, unbuffered. */
  OutputStream out();

  /** Returns the environment variables. */
  Map<String, String> environment();

  /** Returns whether standard input and output are both a terminal. */
  boolean isTerminal();

  /** Returns a folder for what is only worth keeping for speed. It may be missing or read-only. */
  Path cache();

  /**
   * Returns the terminal that {@link #in} and {@link #out} lead to, if that is at the other end of
   * a connection. The environment is then that terminal's.
   *
   * @since 1.1
   */
  default Optional<RemoteTerminal> remoteTerminal() {
    return Optional.empty();
  }

  /** Hands input to the host, from any thread, without waiting. */
  void send(Input input);
}
