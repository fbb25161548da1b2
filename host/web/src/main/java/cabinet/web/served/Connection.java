package cabinet.web.served;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.websocket.WebSocket;

/** The page's WebSocket, which is opened again whenever it is lost. */
final class Connection {
  /** Is told what happens to each socket in turn. */
  interface Listener {
    void opened();

    void received(byte[] message);

    void lost();
  }

  private static final int FIRST_DELAY_MILLIS = 250;
  private static final int LONGEST_DELAY_MILLIS = 5000;

  private final Listener listener;
  private final String address;
  private @Nullable WebSocket socket;
  private int delay = FIRST_DELAY_MILLIS;

  Connection(Listener listener) {
    this.listener = listener;
    Location page = Location.current();
    String scheme = page.getProtocol().replace("http", "ws") + "//";
    String path = page.getPathName() + (page.getPathName().endsWith("/") ? "" : "/") + "socket";
    address = scheme + page.getHost() + path;
    allowOnly(scheme + "*:*" + path.replace(";", "%3B").replace(",", "%2C"));
  }

  /**
   * The page's own policy allows only its own server, and cannot know the path. This second one
   * adds that. It leaves the host open, since a policy has no way to name an IPv6 address.
   */
  private static void allowOnly(String source) {
    HTMLElement policy = HTMLDocument.current().createElement("meta");
    policy.setAttribute("http-equiv", "Content-Security-Policy");
    policy.setAttribute("content", "connect-src " + source);
    HTMLDocument.current().getHead().appendChild(policy);
  }

  void open() {
    WebSocket opening = new WebSocket(address);
    socket = opening;
    opening.setBinaryType("arraybuffer");
    opening.onOpen(event -> listener.opened());
    opening.onMessage(
        event -> listener.received(new Int8Array(event.getDataAsArray()).copyToJavaArray()));
    opening.onClose(
        event -> {
          if (socket == opening) {
            retry();
          }
        });
  }

  /** Chance spreads out the pages of a whole room, which lose their server at the same moment. */
  private void retry() {
    socket = null;
    listener.lost();
    Window.setTimeout(this::open, delay * (0.5 + Math.random() / 2));
    delay = Math.min(LONGEST_DELAY_MILLIS, 2 * delay);
  }

  /** Notes that the server has not only answered but served, so the next retry may be quick. */
  void provedGood() {
    delay = FIRST_DELAY_MILLIS;
  }

  void send(byte[] message) {
    if (socket != null && socket.getReadyState() == 1) {
      socket.send(Int8Array.copyFromJavaArray(message));
    }
  }

  /** Closes the socket, and opens no other until it is told to. */
  void close() {
    if (socket != null) {
      socket.close();
      socket = null;
    }
  }
}
