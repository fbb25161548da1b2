package cabinet.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.serve.Network;
import cabinet.serve.Server;
import cabinet.serve.store.Codes;
import cabinet.serve.store.Pass;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.eclipse.jetty.websocket.server.WebSocketCreator;

/** Answers {@code /CODE} with the page, {@code /CODE/socket} with a WebSocket, and nothing else. */
final class WebHandler extends Handler.Abstract {
  private static final Pattern PATH = Pattern.compile("/([a-z2-7]{26})(/socket)?");
  private static final String COOKIE = "cabinet-visitor";
  private static final Duration COOKIE_LIFE = Duration.ofDays(400);

  private final Server server;
  private final Network.Parts parts;
  private final ServerWebSocketContainer sockets;
  private final Scheduler scheduler;

  WebHandler(
      Server server, Network.Parts parts, ServerWebSocketContainer sockets, Scheduler scheduler) {
    this.server = server;
    this.parts = parts;
    this.sockets = sockets;
    this.scheduler = scheduler;
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) {
    HttpFields.Mutable headers = response.getHeaders();
    headers.put(HttpHeader.CACHE_CONTROL, "no-store");
    // The address is the secret, so it must not travel on, and nobody may frame the page.
    headers.put("Referrer-Policy", "no-referrer");
    headers.put("Content-Security-Policy", "frame-ancestors 'none'");
    headers.put("X-Content-Type-Options", "nosniff");
    Matcher path = PATH.matcher(request.getHttpURI().getPath());
    Optional<Pass> pass = path.matches() ? server.store().pass(path.group(1)) : Optional.empty();
    if (pass.isEmpty()) {
      String words = "This address opens nothing. Ask for a new link, and copy all of it.";
      server.wrongCode(
          () -> refuse(response, done, HttpStatus.NOT_FOUND_404, words),
          () -> done.failed(new Request.Handler.AbortException("too many wrong codes")));
      return true;
    }
    AdmissionDeadline.met(request);
    if (!HttpMethod.GET.is(request.getMethod()) && !HttpMethod.HEAD.is(request.getMethod())) {
      refuse(response, done, HttpStatus.METHOD_NOT_ALLOWED_405, "This address can only be read.");
    } else if (path.group(2) == null) {
      sendPage(request, response, done);
    } else if (!isFromOurPage(request)) {
      refuse(response, done, HttpStatus.FORBIDDEN_403, "Another site's page cannot connect here.");
    } else if (!sockets.upgrade(connecting(pass.get()), request, response, done)) {
      refuse(response, done, HttpStatus.BAD_REQUEST_400, "This address is for a WebSocket.");
    }
    return true;
  }

  private void sendPage(Request request, Response response, Callback done) {
    Response.addCookie(
        response,
        HttpCookie.build(COOKIE, secretOf(request))
            .maxAge(COOKIE_LIFE.toSeconds())
            .httpOnly(true)
            .sameSite(HttpCookie.SameSite.LAX)
            .build());
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/html; charset=utf-8");
    response.write(true, ByteBuffer.wrap(parts.page()), done);
  }

  /** Returns the secret that a browser is known by, which is a new one if it has none. */
  private static String secretOf(Request request) {
    return Request.getCookies(request).stream()
        .filter(cookie -> cookie.getName().equals(COOKIE))
        .map(HttpCookie::getValue)
        .filter(value -> value.matches("[a-z2-7]{26}"))
        .findFirst()
        .orElseGet(Codes::random);
  }

  /**
   * Every browser names the page's origin. Any other program has no cookie to be tricked out of.
   */
  private boolean isFromOurPage(Request request) {
    String origin = request.getHeaders().get(HttpHeader.ORIGIN);
    String host = request.getHeaders().get(HttpHeader.HOST);
    URI web = server.links().web();
    return origin == null
        || Stream.of(
                "http://" + host, "https://" + host, web.getScheme() + "://" + web.getAuthority())
            .anyMatch(origin::equalsIgnoreCase);
  }

  private WebSocketCreator connecting(Pass pass) {
    return (request, response, done) -> {
      // Messages are small already, and a compressor for each connection would take 300 kB.
      response.setExtensions(List.of());
      return new BrowserClient(server, pass, "cookie " + secretOf(request), scheduler);
    };
  }

  private static void refuse(Response response, Callback done, int status, String words) {
    response.setStatus(status);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain; charset=utf-8");
    response.write(true, UTF_8.encode(words + "\n"), done);
  }
}
