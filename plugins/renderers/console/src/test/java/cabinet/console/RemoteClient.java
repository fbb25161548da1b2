package cabinet.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.remote.RemoteTerminal;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;

/** The far end of a connection: it types into a pipe, and keeps each write that it receives. */
final class RemoteClient implements Surroundings, RemoteTerminal, AutoCloseable {
  final BlockingQueue<Input> inputs = new LinkedBlockingQueue<>();
  final BlockingQueue<String> received = new LinkedBlockingQueue<>();
  final CountDownLatch blocked = new CountDownLatch(1);
  volatile boolean reads = true;
  volatile boolean outputClosed;
  private final Pipe keyboard = Pipe.open();
  private volatile int columns;
  private volatile int rows;
  private volatile Runnable listener = () -> {};

  RemoteClient(int columns, int rows) throws IOException {
    this.columns = columns;
    this.rows = rows;
  }

  void type(String text) throws IOException {
    Channels.newOutputStream(keyboard.sink()).write(text.getBytes(UTF_8));
  }

  void hangUp() throws IOException {
    keyboard.sink().close();
  }

  void resize(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    listener.run();
  }

  /** Waits for a write that contains some text, and returns it. */
  String await(String text) throws InterruptedException {
    String next = received.take();
    while (!next.contains(text)) {
      next = received.take();
    }
    return next;
  }

  @Override
  public int columns() {
    return columns;
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public void onResize(Runnable listener) {
    this.listener = listener;
  }

  @Override
  public Optional<RemoteTerminal> remoteTerminal() {
    return Optional.of(this);
  }

  @Override
  public InputStream in() {
    return Channels.newInputStream(keyboard.source());
  }

  @Override
  public OutputStream out() {
    return new OutputStream() {
      @Override
      public void write(int single) throws IOException {
        write(new byte[] {(byte) single}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int start, int length) throws IOException {
        if (!reads) {
          blocked.countDown();
          try {
            new CountDownLatch(1).await();
          } catch (InterruptedException e) {
            throw new InterruptedIOException();
          }
        }
        received.add(new String(bytes, start, length, UTF_8));
      }

      @Override
      public void close() {
        outputClosed = true;
      }
    };
  }

  @Override
  public Map<String, String> environment() {
    return Map.of("TERM", "xterm-256color");
  }

  @Override
  public boolean isTerminal() {
    return true;
  }

  @Override
  public Path cache() {
    throw new AssertionError("a remote terminal needs no native library");
  }

  @Override
  public void send(Input input) {
    inputs.add(input);
  }

  @Override
  public void close() throws IOException {
    keyboard.sink().close();
    keyboard.source().close();
  }
}
