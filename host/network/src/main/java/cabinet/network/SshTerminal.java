package cabinet.network;

import cabinet.api.remote.RemoteTerminal;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import cabinet.engine.run.Clock;
import cabinet.serve.limits.RateLimit;
import cabinet.serve.limits.ServerLimits;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.Signal;

/** What the terminal's renderer is given of an SSH channel. */
final class SshTerminal implements Surroundings, RemoteTerminal {
  private final InputStream in;
  private final OutputStream out;
  private final Environment environment;
  private final Path cache;
  private final Consumer<Input> inputs;

  SshTerminal(
      InputStream in,
      OutputStream out,
      Environment environment,
      Path cache,
      Clock clock,
      Consumer<Input> inputs) {
    this.in = new Throttled(in, new RateLimit(ServerLimits.TERMINAL_BYTES_A_SECOND, clock));
    this.out = out;
    this.environment = environment;
    this.cache = cache;
    this.inputs = inputs;
  }

  /** Returns a stream whose writes wait until they have been sent, but not for a stuck client. */
  static OutputStream blocking(IoOutputStream channel) {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        byte[] copy = Arrays.copyOfRange(bytes, offset, offset + length);
        try {
          channel.writeBuffer(new ByteArrayBuffer(copy)).verify(ServerLimits.SILENCE_MILLIS);
        } catch (IllegalStateException e) {
          throw new IOException("an earlier write is still waiting", e);
        }
      }
    };
  }

  @Override
  public InputStream in() {
    return in;
  }

  @Override
  public OutputStream out() {
    return out;
  }

  @Override
  public Map<String, String> environment() {
    return Map.copyOf(environment.getEnv());
  }

  @Override
  public boolean isTerminal() {
    return true;
  }

  @Override
  public Path cache() {
    return cache;
  }

  @Override
  public Optional<RemoteTerminal> remoteTerminal() {
    return Optional.of(this);
  }

  @Override
  public void send(Input input) {
    inputs.accept(input);
  }

  @Override
  public int columns() {
    return size(Environment.ENV_COLUMNS);
  }

  @Override
  public int rows() {
    return size(Environment.ENV_LINES);
  }

  private int size(String name) {
    String value = environment.getEnv().getOrDefault(name, "");
    return value.matches("[0-9]{1,9}") ? Integer.parseInt(value) : 0;
  }

  @Override
  public void onResize(Runnable listener) {
    environment.addSignalListener((channel, signal) -> listener.run(), Signal.WINCH);
  }

  /** Reads no faster than the limit. SSH's own flow control then holds the client back. */
  private static final class Throttled extends FilterInputStream {
    private final RateLimit bytes;

    Throttled(InputStream in, RateLimit bytes) {
      super(in);
      this.bytes = bytes;
    }

    @Override
    public int read() throws IOException {
      pay(1);
      return in.read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = in.read(into, offset, length);
      pay(Math.max(0, count));
      return count;
    }

    private void pay(int count) throws IOException {
      try {
        Thread.sleep(bytes.reserve(count, Clock.NEVER).orElseThrow());
      } catch (InterruptedException e) {
        throw new InterruptedIOException();
      }
    }
  }
}
