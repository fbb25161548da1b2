package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.system.files.SafeFiles;
import cabinet.system.os.Failure;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Where {@code serve} listens, and the address that it gives out for that. */
final class ServerAddress {
  private final InetAddress bound;
  private final @Nullable URI given;

  /**
   * Takes the values of {@code --bind} and {@code --url}, if they were given.
   *
   * @throws BadInput if either is wrong
   */
  ServerAddress(@Nullable String bind, @Nullable String url) {
    bound = ofThisMachine(bind == null ? "127.0.0.1" : bind);
    given = url == null ? null : parsed(url);
  }

  private static InetAddress ofThisMachine(String bind) {
    try {
      InetAddress address = InetAddress.getByName(bind);
      if (address.isLoopbackAddress()
          || address.isAnyLocalAddress()
          || NetworkInterface.getByInetAddress(address) != null) {
        return address;
      }
    } catch (UnknownHostException | SocketException e) {
      // The message below says what it should be.
    }
    throw new BadInput("--bind needs an address of this machine, or 0.0.0.0, not '" + bind + "'");
  }

  private static URI parsed(String url) {
    try {
      URI uri = new URI(url.endsWith("/") ? url : url + "/");
      if (url.matches("https?://[^?#@]+") && uri.getHost() != null) {
        return uri;
      }
    } catch (URISyntaxException e) {
      // The message below says what it should be.
    }
    throw new BadInput("--url needs an address like https://games.example.org, not '" + url + "'");
  }

  InetSocketAddress at(int port) {
    return new InetSocketAddress(bound, port);
  }

  /** Returns the address of the pages, once their port is known. */
  URI web(int port) throws SocketException {
    if (given != null) {
      return given;
    }
    InetAddress host = bound.isAnyLocalAddress() ? onTheNetwork() : bound;
    String name = host.getHostAddress();
    return URI.create(
        "http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + port + "/");
  }

  /** Returns this machine's likeliest address for others, of the many that it may have. */
  private static InetAddress onTheNetwork() throws SocketException {
    return NetworkInterface.networkInterfaces()
        .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
        .flatMap(NetworkInterface::inetAddresses)
        .filter(it -> it instanceof Inet4Address)
        .filter(it -> !it.isLoopbackAddress() && !it.isLinkLocalAddress())
        .findFirst()
        .orElse(InetAddress.getLoopbackAddress());
  }

  /** Says who can reach it. */
  String reach() {
    if (given != null) {
      return "It listens on " + bound.getHostAddress() + ".";
    }
    return bound.isLoopbackAddress()
        ? "Only this machine can reach it; --bind 0.0.0.0 lets others in."
        : "A browser's traffic is not encrypted.";
  }

  Failure cannotListen(Flag flag, int port, IOException cause) {
    return new Failure(
        "cannot listen on %s, port %d: %s. Try another %s, or 0 for any free one"
            .formatted(bound.getHostAddress(), port, SafeFiles.reason(cause), flag.word()));
  }
}
