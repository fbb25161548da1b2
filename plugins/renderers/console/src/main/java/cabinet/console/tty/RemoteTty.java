package cabinet.console.tty;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.remote.RemoteTerminal;
import cabinet.api.render.Surroundings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.ExternalTerminal;

/**
 * A terminal at the other end of a connection, such as SSH. It uses no native code and nothing of
 * the process's own terminal, so any number can be open at once.
 */
final class RemoteTty extends JLineTty {
  // A client can claim any size, and the server pays for each cell.
  private static final int MOST_COLUMNS = 300;
  private static final int MOST_ROWS = 100;

  private final RemoteTerminal client;

  private RemoteTty(Terminal terminal, RemoteTerminal client) {
    super(terminal);
    this.client = client;
  }

  /**
   * Opens the terminal. {@code TerminalBuilder} is not used, because it would first ask native code
   * or {@code test -t} about the process's own streams.
   */
  static Tty open(Surroundings around, RemoteTerminal client) throws IOException {
    Terminal terminal =
        new ExternalTerminal(
            null,
            "remote terminal",
            builtIn("xterm"),
            around.in(),
            new WholeWrites(around.out()),
            UTF_8,
            Terminal.SignalHandler.SIG_IGN,
            /* paused= */ false,
            // With no flags set, keys that were typed ahead are neither echoed nor made signals.
            new Attributes(),
            null);
    RemoteTty tty = new RemoteTty(terminal, client);
    client.onResize(tty::resized);
    tty.resized();
    return tty;
  }

  private synchronized void resized() {
    int columns = Math.max(0, Math.min(client.columns(), MOST_COLUMNS));
    int rows = Math.max(0, Math.min(client.rows(), MOST_ROWS));
    try {
      terminal.setSize(Size.of(columns, rows));
    } catch (IllegalStateException closed) {
      return;
    }
    terminal.raise(Terminal.Signal.WINCH);
  }

  /**
   * Collects the single bytes that JLine writes, and passes them on together. Unlike a {@code
   * BufferedOutputStream}, it holds no lock while it waits for the client, never repeats a write
   * that failed, and leaves the connection open when it is closed.
   */
  private static final class WholeWrites extends ByteArrayOutputStream {
    private final OutputStream connection;

    WholeWrites(OutputStream connection) {
      this.connection = connection;
    }

    @Override
    public void flush() throws IOException {
      byte[] bytes;
      synchronized (this) {
        bytes = toByteArray();
        reset();
      }
      if (bytes.length > 0) {
        connection.write(bytes);
        connection.flush();
      }
    }
  }
}
