package cabinet.serve.limits;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts the open sockets of every protocol, so that one address cannot take them all. */
public final class Sockets {
  private final Map<Object, InetAddress> open = new HashMap<>();
  private final Map<InetAddress, Integer> counts = new HashMap<>();

  /** Counts a socket, or returns false if it is one too many and must be closed. */
  public synchronized boolean opened(Object socket, @Nullable SocketAddress from) {
    if (!(from instanceof InetSocketAddress remote)
        || open.size() >= ServerLimits.SOCKETS
        || counts.getOrDefault(remote.getAddress(), 0) >= ServerLimits.SOCKETS_AN_ADDRESS) {
      return false;
    }
    open.put(socket, remote.getAddress());
    counts.merge(remote.getAddress(), 1, Integer::sum);
    return true;
  }

  public synchronized void closed(Object socket) {
    InetAddress address = open.remove(socket);
    if (address != null) {
      counts.computeIfPresent(address, (it, count) -> count == 1 ? null : count - 1);
    }
  }
}
