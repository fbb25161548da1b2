package cabinet.network;

import cabinet.api.BadInput;
import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.input.KeyMap;
import cabinet.engine.remote.ClientMessages;
import cabinet.engine.remote.ServerMessages;
import cabinet.serve.Server;
import cabinet.serve.limits.RateLimit;
import cabinet.serve.limits.ServerLimits;
import cabinet.serve.room.Client;
import cabinet.serve.room.Visit;
import cabinet.serve.store.Pass;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** One browser's WebSocket. It is public only because Jetty calls it through method handles. */
public final class BrowserClient implements Session.Listener.AutoDemanding, Client {
  /** With this much still unsent, a sound is dropped and a download ends the connection. */
  private static final int MOST_UNSENT_BYTES = 1 << 20;

  private static final int CLOSING_MILLIS = 5000;

  private final Server server;
  private final Pass pass;
  private final String identity;
  private final Scheduler scheduler;
  private final RateLimit received;
  private final ServerMessages messages = new ServerMessages();
  private final AtomicLong unsent = new AtomicLong();
  private final AtomicBoolean frameIsWaiting = new AtomicBoolean();
  private final AtomicBoolean pongIsUnsent = new AtomicBoolean();
  private volatile @Nullable Session session;
  private volatile @Nullable Visit visit;
  private volatile long heardAt;

  BrowserClient(Server server, Pass pass, String identity, Scheduler scheduler) {
    this.server = server;
    this.pass = pass;
    this.identity = identity;
    this.scheduler = scheduler;
    received = new RateLimit(3 * ServerLimits.INPUTS_A_SECOND, server.clock());
  }

  @Override
  public void onWebSocketOpen(Session opened) {
    session = opened;
    heardAt = server.clock().now();
    try {
      Visit admitted = server.enter(pass, identity, this, null);
      visit = admitted;
      admitted.ready(); // A send may have ended before the visit was known here.
      keepAliveLater(opened);
    } catch (BadInput e) {
      goodbye(String.valueOf(e.getMessage()), true);
    }
  }

  private void keepAliveLater(Session open) {
    Runnable keepAlive =
        () -> {
          if (server.clock().now() - heardAt >= ServerLimits.SILENCE_MILLIS) {
            open.disconnect();
          } else if (open.isOpen()) {
            open.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
            keepAliveLater(open);
          }
        };
    scheduler.schedule(keepAlive, ServerLimits.KEEP_ALIVE_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Notes a message of any kind. A client that floods on after being refused is cut off. */
  private void heard() {
    heardAt = server.clock().now();
    if (!received.take(1)) {
      Objects.requireNonNull(session).disconnect();
    }
  }

  @Override
  public void onWebSocketPing(ByteBuffer payload) {
    heard();
    // Only one answer waits at a time, or they would pile up for a client that does not read.
    if (!pongIsUnsent.getAndSet(true)) {
      ByteBuffer copy = ByteBuffer.allocate(payload.remaining()).put(payload).flip();
      Objects.requireNonNull(session)
          .sendPong(copy, Callback.from(() -> pongIsUnsent.set(false), failure -> {}));
    }
  }

  @Override
  public void onWebSocketPong(ByteBuffer payload) {
    heard();
  }

  @Override
  public void onWebSocketText(String text) {
    heard();
    withVisit(it -> it.refuse("The server takes only its own page's messages."));
  }

  @Override
  public void onWebSocketBinary(ByteBuffer payload, Callback done) {
    byte[] bytes = new byte[payload.remaining()];
    payload.get(bytes);
    done.succeed();
    heard();
    try {
      ClientMessages.Message message = ClientMessages.read(bytes);
      Input input = message.input();
      withVisit(input == null ? Visit::touched : it -> it.take(input));
    } catch (IOException e) {
      withVisit(it -> it.refuse("That message makes no sense: " + e.getMessage() + "."));
    }
  }

  @Override
  public void onWebSocketError(Throwable cause) {
    withVisit(Visit::end);
  }

  @Override
  public void onWebSocketClose(int status, String reason, Callback done) {
    withVisit(Visit::end);
    done.succeed();
  }

  private void withVisit(Consumer<Visit> work) {
    Visit now = visit;
    if (now != null) {
      work.accept(now);
    }
  }

  @Override
  public boolean isTerminal() {
    return false;
  }

  /** The flag goes up first, so that a send which ends meanwhile cannot miss it. */
  @Override
  public boolean isReady() {
    frameIsWaiting.set(true);
    boolean ready = unsent.get() == 0;
    if (ready) {
      frameIsWaiting.set(false);
    }
    return ready;
  }

  @Override
  public synchronized void show(Frame frame, @Nullable KeyMap keys) {
    send(messages.frame(frame, keys));
  }

  @Override
  public synchronized void play(Sound sound) {
    if (unsent.get() < MOST_UNSENT_BYTES) {
      send(messages.sound(sound));
    }
  }

  @Override
  public synchronized void loop(Sound sound) {
    send(messages.loop(sound));
  }

  @Override
  public synchronized void download(String name, byte[] content) {
    send(messages.download(name, content));
  }

  @Override
  public synchronized void copy(String text) {
    send(messages.copy(text));
  }

  @Override
  public synchronized void goodbye(String reason, boolean isRefusal) {
    Session open = Objects.requireNonNull(session);
    send(messages.goodbye(reason));
    open.close(isRefusal ? StatusCode.POLICY_VIOLATION : StatusCode.NORMAL, "", Callback.NOOP);
    scheduler.schedule(open::disconnect, CLOSING_MILLIS, TimeUnit.MILLISECONDS);
  }

  private void send(byte[] message) {
    Session open = Objects.requireNonNull(session);
    if (unsent.get() > 2L * MOST_UNSENT_BYTES) {
      scheduler.schedule(open::disconnect, 0, TimeUnit.MILLISECONDS);
    } else if (message.length > 0) {
      unsent.addAndGet(message.length);
      open.sendBinary(ByteBuffer.wrap(message), Callback.from(() -> sent(message), failure -> {}));
    }
  }

  private void sent(byte[] message) {
    if (unsent.addAndGet(-message.length) == 0 && frameIsWaiting.getAndSet(false)) {
      withVisit(Visit::ready);
    }
  }
}
