package cabinet.network;

import cabinet.serve.Network;
import cabinet.serve.Server;
import cabinet.serve.limits.ServerLimits;
import cabinet.serve.limits.Sockets;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.channel.Channel;
import org.apache.sshd.common.compression.BuiltinCompressions;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.SessionListener;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.channel.ChannelSessionFactory;
import org.apache.sshd.server.forward.RejectAllForwardingFilter;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;

/**
 * SSHD, with one kind of channel and one kind of command: no shell, forwarding or file transfer.
 */
final class SshListener {
  /** The rest of a client's environment is dropped, and so takes no memory. */
  private static final Set<String> VARIABLES =
      Set.of("TERM", "COLUMNS", "LINES", "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE");

  private static final long INPUT_WINDOW_BYTES = 65_536;
  private static final long CLOSING_MILLIS = 500;

  private final SshServer ssh = SshServer.setUpDefaultServer();
  private final Set<TerminalClient> clients = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newCachedThreadPool();

  SshListener(Server server, Network.Parts parts, InetSocketAddress address) {
    ssh.setHost(address.getAddress().getHostAddress());
    ssh.setPort(address.getPort());
    SimpleGeneratorHostKeyProvider key =
        new SimpleGeneratorHostKeyProvider(server.store().hostKey());
    key.setKeySize(256);
    key.setOverwriteAllowed(false);
    ssh.setKeyPairProvider(key);
    SshLogin.install(ssh, server);

    ssh.setChannelFactories(List.of(new Sessions()));
    ssh.setForwardingFilter(RejectAllForwardingFilter.INSTANCE);
    ssh.setSubsystemFactories(List.of());
    ssh.setCompressionFactories(List.of(BuiltinCompressions.none));
    ssh.setCommandFactory(
        (channel, line) -> new TerminalClient(server, parts, line, threads, clients));
    ssh.setShellFactory(channel -> new TerminalClient(server, parts, "", threads, clients));

    CoreModuleProperties.SERVER_IDENTIFICATION.set(ssh, "Cabinet");
    CoreModuleProperties.TCP_NODELAY.set(ssh, true);
    CoreModuleProperties.MAX_CONCURRENT_CHANNELS.set(ssh, 1);
    CoreModuleProperties.MAX_CONCURRENT_SESSIONS.set(ssh, ServerLimits.VISITS);
    CoreModuleProperties.WINDOW_SIZE.set(ssh, INPUT_WINDOW_BYTES);
    CoreModuleProperties.AUTH_TIMEOUT.set(ssh, Duration.ofMillis(ServerLimits.ADMISSION_MILLIS));
    CoreModuleProperties.IDLE_TIMEOUT.set(ssh, Duration.ZERO);
    CoreModuleProperties.NIO2_READ_TIMEOUT.set(ssh, Duration.ofMillis(ServerLimits.SILENCE_MILLIS));
    ssh.addSessionListener(new SocketCounter(server.sockets()));
  }

  /** Starts to listen, and returns the port. */
  int start() throws IOException {
    try {
      if (!ssh.getKeyPairProvider().loadKeys(null).iterator().hasNext()) {
        throw new IOException(
            "its host key is damaged. Delete ssh-host-key to have a new one made");
      }
    } catch (GeneralSecurityException e) {
      throw new IOException("its host key cannot be used: " + e.getMessage(), e);
    }
    ssh.start();
    return ssh.getPort();
  }

  /** Gives each terminal a moment to be put back as it was. */
  void close() {
    clients.forEach(client -> client.goodbye("The server has stopped. Your game is saved.", true));
    threads.shutdown();
    try {
      threads.awaitTermination(CLOSING_MILLIS, TimeUnit.MILLISECONDS);
      ssh.stop(true);
    } catch (IOException | InterruptedException e) {
      // The process is ending, which closes whatever is left.
    }
  }

  private static final class Sessions extends ChannelSessionFactory {
    @Override
    public Channel createChannel(Session session) {
      return new ChannelSession() {
        @Override
        protected void addEnvVariable(String name, String value) {
          if (VARIABLES.contains(name)) {
            super.addEnvVariable(name, value);
          }
        }
      };
    }
  }

  private record SocketCounter(Sockets sockets) implements SessionListener {
    @Override
    public void sessionCreated(Session session) {
      if (!sockets.opened(session, session.getRemoteAddress())) {
        session.close(true);
      }
    }

    @Override
    public void sessionClosed(Session session) {
      sockets.closed(session);
    }
  }
}
