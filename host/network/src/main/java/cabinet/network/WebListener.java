package cabinet.network;

import cabinet.engine.remote.ClientMessages;
import cabinet.serve.Network;
import cabinet.serve.Server;
import cabinet.serve.limits.ServerLimits;
import cabinet.serve.limits.Sockets;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Objects;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;

/** Jetty, set up with the server's limits. */
final class WebListener {
  private static final int BACKLOG = 512;

  private final org.eclipse.jetty.server.Server jetty = new org.eclipse.jetty.server.Server();
  private final ServerConnector connector;

  WebListener(Server server, Network.Parts parts, InetSocketAddress address) {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
    connector.setHost(address.getAddress().getHostAddress());
    connector.setPort(address.getPort());
    connector.setIdleTimeout(ServerLimits.ADMISSION_MILLIS);
    connector.setAcceptQueueSize(BACKLOG);
    connector.addEventListener(new SocketCounter(server.sockets()));
    connector.addEventListener(new AdmissionDeadline(jetty.getScheduler()));
    jetty.addConnector(connector);

    ServerWebSocketContainer sockets = ServerWebSocketContainer.ensure(jetty);
    sockets.setMaxBinaryMessageSize(ClientMessages.LARGEST);
    sockets.setMaxTextMessageSize(ClientMessages.LARGEST);
    sockets.setIdleTimeout(Duration.ofMillis(ServerLimits.SILENCE_MILLIS));
    jetty.setHandler(new WebHandler(server, parts, sockets, jetty.getScheduler()));
    ErrorHandler errors = new ErrorHandler();
    errors.setShowMessageInTitle(false);
    jetty.setErrorHandler(errors);
  }

  /** Starts to listen, and returns the port. */
  int start() throws IOException {
    try {
      jetty.start();
      return connector.getLocalPort();
    } catch (Exception e) {
      close();
      throw new IOException(Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
    }
  }

  void close() {
    try {
      jetty.stop();
    } catch (Exception e) {
      // The process is ending, which closes whatever is left.
    }
  }

  /** A socket that becomes a WebSocket is closed as one connection, and opened as another. */
  private record SocketCounter(Sockets sockets) implements Connection.Listener {
    @Override
    public void onOpened(Connection connection) {
      if (!sockets.opened(connection, connection.getEndPoint().getRemoteSocketAddress())) {
        connection.getEndPoint().close();
      }
    }

    @Override
    public void onClosed(Connection connection) {
      sockets.closed(connection);
    }
  }
}
