package cabinet.serve;

import cabinet.api.render.Renderer;
import cabinet.serve.room.Choice;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;

/** The protocols that reach a {@link Server}. Its one provider is linked with Jetty and SSHD. */
public interface Network {

  /** What the protocols need besides the server. */
  interface Parts {
    /** Returns the page that a browser is sent. It may take a while the first time. */
    byte[] page();

    /** Returns the renderer for a terminal. */
    Renderer terminal();

    /** Returns a folder for what is only worth keeping for speed. */
    Path cache();

    /**
     * Reads the words after the address in an {@code ssh} command.
     *
     * @throws cabinet.api.BadInput if they are not an installed activity and its options
     */
    Choice choice(List<String> words);
  }

  /** Listens for browsers, and returns the port, which is any free one for 0. */
  int listenForBrowsers(Server server, Parts parts, InetSocketAddress address) throws IOException;

  /** Does the same for SSH. */
  int listenForTerminals(Server server, Parts parts, InetSocketAddress address) throws IOException;

  /** Puts every terminal back as it was, and closes all connections. */
  void close();
}
