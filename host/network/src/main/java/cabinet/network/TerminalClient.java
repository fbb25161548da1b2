package cabinet.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Unavailable;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.text.PlainText;
import cabinet.serve.Network;
import cabinet.serve.Server;
import cabinet.serve.room.Choice;
import cabinet.serve.room.Client;
import cabinet.serve.room.Visit;
import cabinet.serve.store.Codes;
import cabinet.serve.store.Pass;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.command.AsyncCommandOutputStreamAware;
import org.apache.sshd.server.command.Command;
import org.apache.sshd.server.session.ServerSession;
import org.jspecify.annotations.Nullable;

/** One SSH command, which shows a visit with the terminal's renderer. */
final class TerminalClient implements Command, AsyncCommandOutputStreamAware, Client {
  private final Server server;
  private final Network.Parts parts;
  private final String line;
  private final Executor threads;
  private final Set<TerminalClient> open;
  private final AtomicBoolean ended = new AtomicBoolean();
  private @Nullable InputStream in;
  private @Nullable OutputStream out;
  private @Nullable OutputStream err;
  private @Nullable ExitCallback exit;
  private volatile @Nullable Display display;
  private volatile @Nullable Visit visit;

  /**
   * Takes the words after the address.
   *
   * @param open the clients that have a display, which this one joins meanwhile
   */
  TerminalClient(
      Server server, Network.Parts parts, String line, Executor threads, Set<TerminalClient> open) {
    this.server = server;
    this.parts = parts;
    this.line = line;
    this.threads = threads;
    this.open = open;
  }

  @Override
  public void setInputStream(InputStream stream) {
    in = stream;
  }

  /** SSHD's blocking stream would queue without limit for a client that does not read. */
  @Override
  public void setIoOutputStream(IoOutputStream stream) {
    out = SshTerminal.blocking(stream);
  }

  @Override
  public void setOutputStream(OutputStream stream) {
    out = stream;
  }

  @Override
  public void setErrorStream(OutputStream stream) {
    err = stream;
  }

  @Override
  public void setExitCallback(ExitCallback callback) {
    exit = callback;
  }

  @Override
  public void start(ChannelSession channel, Environment environment) {
    threads.execute(
        () -> {
          try {
            enter(channel.getServerSession(), environment);
          } catch (BadInput | Unavailable e) {
            end(String.valueOf(e.getMessage()), 2);
          } catch (ActivityFailure e) {
            end("It " + e.getMessage() + ".", 1);
          } catch (IOException e) {
            end("", 1);
          } catch (RuntimeException e) {
            end("The server could not let you in. Tell whoever runs it.", 1);
            throw e;
          }
        });
  }

  /** It holds the lock throughout, so that an ending finds the display either whole or absent. */
  private synchronized void enter(ServerSession session, Environment environment)
      throws Unavailable, IOException {
    if (ended.get()) {
      return; // The connection has gone already, and nothing would end a visit that began now.
    }
    Pass pass =
        server
            .store()
            .pass(session.getUsername())
            .orElseThrow(() -> new BadInput("that code has just been withdrawn"));
    if (pass instanceof Pass.Invitation && !line.isBlank()) {
      throw new BadInput("an invitation admits to one game alone, so name none after the address");
    }
    Choice choice = line.isBlank() ? null : parts.choice(List.of(line.strip().split("\\s+", -1)));
    if (!environment.getEnv().containsKey(Environment.ENV_COLUMNS)) {
      throw new BadInput("there is no terminal to play in. Use ssh -t");
    }
    Optional<String> key = SshLogin.keyOf(session);
    String identity = "key " + key.orElseGet(Codes::random);
    if (key.isEmpty() && pass instanceof Pass.Menu) {
      // It is printed first, so that it is still in the terminal after a lost connection.
      String code = server.store().visitor(pass, identity).personalCode();
      print(out, "To come back to your games, use:\r\n  " + server.links().sshLine(code));
    }
    SshTerminal terminal =
        new SshTerminal(
            Objects.requireNonNull(in),
            Objects.requireNonNull(out),
            environment,
            parts.cache(),
            server.clock(),
            this::take);
    display = parts.terminal().open(terminal);
    open.add(this);
    visit = server.enter(pass, identity, this, choice);
    KeepAlive.start(session);
  }

  private void take(Input input) {
    Visit now = visit;
    if (now == null) {
      // The first frame can be answered before the visit is known, and the lock waits for that.
      synchronized (this) {
        now = visit;
      }
    }
    if (input == Input.Notice.CLOSED) {
      end("", 1);
    } else if (now != null) {
      now.take(input);
    }
  }

  @Override
  public boolean isTerminal() {
    return true;
  }

  @Override
  public void show(Frame frame, @Nullable KeyMap keys) {
    try {
      Objects.requireNonNull(display).show(frame);
    } catch (IllegalStateException e) {
      end(String.valueOf(e.getMessage()), 1);
    }
  }

  @Override
  public void goodbye(String reason, boolean isRefusal) {
    end(reason, isRefusal ? 1 : 0);
  }

  @Override
  public void destroy(ChannelSession channel) {
    end("", 1);
  }

  private void end(String words, int status) {
    if (!ended.getAndSet(true)) {
      threads.execute(() -> finish(words, status));
    }
  }

  private void finish(String words, int status) {
    Display shown;
    Visit admitted;
    synchronized (this) {
      shown = display;
      admitted = visit;
    }
    if (admitted != null) {
      admitted.end();
    }
    if (shown != null) {
      shown.close();
    }
    open.remove(this);
    try {
      if (!words.isEmpty()) {
        print(status == 0 ? out : err, "cabinet: " + PlainText.oneLine(words));
      }
    } catch (IOException e) {
      // Nobody is left to tell.
    }
    Objects.requireNonNull(exit).onExit(status);
  }

  private static void print(@Nullable OutputStream stream, String text) throws IOException {
    Objects.requireNonNull(stream).write((text + "\r\n").getBytes(UTF_8));
    stream.flush();
  }
}
