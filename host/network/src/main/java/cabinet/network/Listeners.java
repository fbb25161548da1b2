package cabinet.network;

import cabinet.serve.Network;
import cabinet.serve.Server;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The provider of the {@link Network}. */
public final class Listeners implements Network {
  private final List<Runnable> closers = new CopyOnWriteArrayList<>();

  @Override
  public int listenForBrowsers(Server server, Parts parts, InetSocketAddress address)
      throws IOException {
    WebListener listener = new WebListener(server, parts, address);
    closers.add(listener::close);
    return listener.start();
  }

  @Override
  public int listenForTerminals(Server server, Parts parts, InetSocketAddress address)
      throws IOException {
    SshListener listener = new SshListener(server, parts, address);
    closers.add(listener::close);
    return listener.start();
  }

  @Override
  public void close() {
    closers.forEach(Runnable::run);
    closers.clear();
  }
}
