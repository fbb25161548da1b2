package cabinet.system.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.run.AuthorTrace;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Where stack traces and plugins' printing go. The file is opened on first use, and is bounded. */
public final class Log extends OutputStream {
  private static final long LARGEST = 1 << 20;

  private final Path folder;
  private final Streams streams;
  private @Nullable OutputStream out;
  private long room = LARGEST;
  private boolean onStandardError;
  private boolean trimming;
  private @Nullable ByteArrayOutputStream held;

  public Log(Path folder, Streams streams) {
    this.folder = folder;
    this.streams = streams;
  }

  /** Sends everything to stderr in place of the file, as {@code --debug} does. */
  public synchronized void toStandardError() {
    out = streams.err();
    room = Long.MAX_VALUE;
    onStandardError = true;
  }

  /** Sends everything to stderr, with only the author's calls in a trace, unless it goes there. */
  public synchronized void toAuthor() {
    trimming |= !onStandardError;
    toStandardError();
  }

  synchronized boolean isOnStandardError() {
    return onStandardError;
  }

  /** Keeps back what would land in a picture on the terminal, until {@link #release}. */
  public synchronized void holdBack() {
    if (onStandardError && streams.errorIsTerminal()) {
      held = new ByteArrayOutputStream();
      out = held;
      room = LARGEST;
    }
  }

  public synchronized void release() {
    if (held != null) {
      streams.err().writeBytes(held.toByteArray());
      if (room <= 0) {
        streams.printError("only the first 1 MiB of output was kept. For all of it, add 2>FILE");
      }
      held = null;
      toStandardError();
    }
  }

  /** Prints news that is of use only now, so not where it would be kept back. */
  public synchronized void news(String message) {
    if (onStandardError && held == null) {
      streams.printError(message);
    }
  }

  public Path file() {
    return folder.resolve("cabinet.log");
  }

  /** Logs a stack trace, even after a plugin has filled the log with its printing. */
  public synchronized void trace(Throwable failure) {
    // A server may log for months, so a file that has grown too large is replaced as it goes.
    if (out instanceof FileOutputStream file && file().toFile().length() > LARGEST) {
      out = null;
      try {
        file.close();
      } catch (IOException e) {
        // Nothing is buffered, so nothing is lost.
      }
    }
    room = Math.max(room, LARGEST);
    PrintStream printer = new PrintStream(this, true, UTF_8);
    if (trimming) {
      printer.print(AuthorTrace.of(failure));
    } else {
      printer.println(Instant.now());
      failure.printStackTrace(printer);
    }
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    try {
      if (room > 0) {
        room -= length;
        (out == null ? open() : out).write(bytes, offset, length);
      }
    } catch (IOException e) {
      room = 0;
    }
  }

  private OutputStream open() throws IOException {
    Files.createDirectories(folder);
    if (Files.exists(file()) && Files.size(file()) > LARGEST) {
      Files.move(file(), folder.resolve("cabinet.old.log"), StandardCopyOption.REPLACE_EXISTING);
    }
    out = new FileOutputStream(file().toFile(), true);
    return out;
  }
}
