package cabinet.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.console.cells.Rect;
import cabinet.console.tty.Tty;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A terminal that a test types into, and that lists what is done to it. */
final class ScriptedTty implements Tty, Tty.Jobs {
  final BlockingQueue<String> typed = new LinkedBlockingQueue<>();
  final BlockingQueue<String> done = new LinkedBlockingQueue<>();
  volatile Rect size = new Rect(0, 0, 80, 23);
  private final Map<String, CompletableFuture<Runnable>> handlers = new ConcurrentHashMap<>();

  void raise(String signal) {
    handler(signal).orTimeout(30, TimeUnit.SECONDS).join().run();
  }

  @Override
  public void setRaw(boolean raw) {
    done.add(raw ? "raw" : "cooked");
  }

  @Override
  public Rect size() {
    return size;
  }

  /** Empty text stands for the end of input. */
  @Override
  public int read(byte[] bytes, int millis) throws IOException {
    try {
      String text = millis == 0 ? typed.take() : typed.poll(millis, TimeUnit.MILLISECONDS);
      return text == null ? 0 : new ByteArrayInputStream(text.getBytes(UTF_8)).read(bytes);
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  @Override
  public void write(String text) {
    done.add(text);
  }

  @Override
  public void onResize(Runnable handler) {
    onSignal("WINCH", handler);
  }

  @Override
  public Optional<Jobs> jobs() {
    return Optional.of(this);
  }

  @Override
  public void onSignal(String name, Runnable handler) {
    handler(name).complete(handler);
  }

  @Override
  public void stopProcess() {
    done.add("stopped");
  }

  @Override
  public void close() {
    typed.add("");
    done.add("closed");
  }

  private CompletableFuture<Runnable> handler(String signal) {
    return handlers.computeIfAbsent(signal, name -> new CompletableFuture<>());
  }
}
