package cabinet.e2e.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.console.ConsoleRenderer;
import cabinet.engine.remote.ClientMessages;
import cabinet.engine.remote.ServerMessageReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** What a page does on its WebSocket, with every byte kept, and the frames read as a terminal's. */
final class Wire implements AutoCloseable, WebSocket.Listener, ServerMessageReader.Listener {
  static final HttpClient HTTP = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

  private static final long PATIENCE_SECONDS = 60;

  private final WebSocket socket;
  private final ServerMessageReader reader = new ServerMessageReader(this);
  private final ByteArrayOutputStream partial = new ByteArrayOutputStream();
  private final List<byte[]> received = new ArrayList<>();
  private final Map<String, byte[]> downloads = new HashMap<>();
  private Frame frame;
  private String ending = "";

  /** Connects as the browser that has a cookie, which is made of one letter. */
  Wire(String url, char cookie) {
    socket = to(url).header("Cookie", cookie(cookie)).buildAsync(socketOf(url), this).join();
    send(new Input.Columns(4));
  }

  static String cookie(char letter) {
    return "cabinet-visitor=" + String.valueOf(letter).repeat(26);
  }

  private static WebSocket.Builder to(String url) {
    return HTTP.newWebSocketBuilder().header("Origin", url.substring(0, url.lastIndexOf('/')));
  }

  static URI socketOf(String url) {
    return URI.create(url.replaceFirst("^http", "ws") + "/socket");
  }

  @Override
  public synchronized CompletionStage<?> onBinary(WebSocket from, ByteBuffer data, boolean last) {
    byte[] bytes = new byte[data.remaining()];
    data.get(bytes);
    partial.writeBytes(bytes);
    if (last) {
      received.add(partial.toByteArray());
      try {
        reader.read(partial.toByteArray());
      } catch (IOException e) {
        ending += "Unreadable: " + e;
      }
      partial.reset();
      notifyAll();
    }
    from.request(1);
    return null;
  }

  @Override
  public synchronized CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    ending += " Closed with " + status;
    notifyAll();
    return null;
  }

  @Override
  public synchronized void onError(WebSocket from, Throwable error) {
    ending += " Closed by " + error;
    notifyAll();
  }

  @Override
  public void frameArrived() {
    frame = reader.takeFrame();
  }

  @Override
  public void goodbye(String reason) {
    ending += reason;
  }

  @Override
  public void download(String name, byte[] content) {
    downloads.put(name, content);
  }

  synchronized Set<String> downloads() {
    return Set.copyOf(downloads.keySet());
  }

  /** Returns the messages so far. */
  synchronized List<byte[]> received() {
    return List.copyOf(received);
  }

  void send(byte[] message) {
    socket.sendBinary(ByteBuffer.wrap(message), true).join();
  }

  Wire send(Input input) {
    send(ClientMessages.input(input));
    return this;
  }

  /** Taps keys, named with spaces between them. */
  Wire press(String keys) {
    for (String key : keys.split(" ", -1)) {
      send(new Input.KeyDown(key, key.length() == 1 ? key : "", true)).send(new Input.KeyUp(key));
    }
    return this;
  }

  /** Answers a prompt. */
  Wire answer(String text) {
    return send(new Input.Paste(text)).press("enter");
  }

  /** Sends an action as a click on a button would. */
  Wire act(String action) {
    return send(new Input.Pointer(Input.Gesture.PRESS, null, action));
  }

  /** Waits for a menu to have a row, and clicks it. */
  Wire choose(String label) throws InterruptedException {
    String action;
    synchronized (this) {
      await("the row " + label, () -> row(label).isPresent());
      action = row(label).orElseThrow().action();
    }
    return act(action);
  }

  private Optional<Menu.Row> row(String label) {
    return rows().stream().filter(row -> row.label().equals(label)).reduce((first, last) -> last);
  }

  synchronized List<Menu.Row> rows() {
    return frame == null ? List.of() : frame.menu().map(Menu::rows).orElse(List.of());
  }

  /** Returns the code in the link under a heading of the dialog that is open. */
  synchronized String codeUnder(String heading) throws InterruptedException {
    await(heading, () -> row(heading).isPresent());
    String link = rows().get(rows().indexOf(row(heading).orElseThrow()) + 1).label();
    return link.substring(link.lastIndexOf('/') + 1);
  }

  synchronized Frame frame() {
    return frame;
  }

  synchronized String screen() {
    return frame == null
        ? ending
        : new String(
                new ConsoleRenderer().capture(frame, Format.TEXT, 140, 40).orElseThrow(), UTF_8)
            + ending;
  }

  /** Waits until the screen or the reason for the end has a text. */
  Wire await(String text) throws InterruptedException {
    return await(text, () -> screen().contains(text));
  }

  synchronized Wire await(String what, BooleanSupplier condition) throws InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!condition.getAsBoolean()) {
      long left = deadline - System.nanoTime();
      if (left <= 0 || ending.contains("Closed")) {
        throw new AssertionError("the page never showed " + what + ":\n" + screen());
      }
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
    return this;
  }

  @Override
  public void close() {
    socket.abort();
  }
}
