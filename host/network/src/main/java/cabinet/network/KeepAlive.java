package cabinet.network;

import cabinet.serve.limits.ServerLimits;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.session.ServerSession;

/**
 * Asks an SSH client something now and then, as OpenSSH's server does. A client answers even a
 * request that it does not know, so only one that has gone runs into the limit on silence.
 */
final class KeepAlive {
  private static final String REQUEST = "keepalive@openssh.com";

  private KeepAlive() {}

  @SuppressWarnings("FutureReturnValueIgnored") // The chain ends with the session.
  static void start(ServerSession session) {
    session
        .getFactoryManager()
        .getScheduledExecutorService()
        .schedule(() -> ask(session), ServerLimits.KEEP_ALIVE_MILLIS, TimeUnit.MILLISECONDS);
  }

  private static void ask(ServerSession session) {
    Buffer request = session.createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
    request.putString(REQUEST);
    request.putBoolean(true);
    try {
      if (session.isOpen()) {
        session.request(request, REQUEST, (command, reply) -> {});
        start(session);
      }
    } catch (IOException e) {
      session.close(true);
    }
  }
}
