package cabinet.system.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.text.PlainText;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The real standard streams, which only the host and its renderer may use. Text is UTF-8, which is
 * converted for a Windows console.
 */
public final class Streams {
  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean ofProcess;

  private Streams(InputStream in, OutputStream out, OutputStream err, boolean ofProcess) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    this.ofProcess = ofProcess;
  }

  public static Streams ofProcess() {
    InputStream in = System.in;
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    OutputStream err = new FileOutputStream(FileDescriptor.err);
    if (System.getProperty("os.name").startsWith("Windows")) {
      Optional<Charset> ofOutput = CodePage.of("stdout", System.getProperties());
      Optional<Charset> ofErrors = CodePage.of("stderr", System.getProperties());
      if (ofOutput.isPresent()) {
        out = CodePage.toConsole(out, ofOutput.get());
        in = consoleIsTerminal() ? CodePage.fromConsole(in, ofOutput.get()) : in;
      }
      if (ofErrors.isPresent()) {
        err = CodePage.toConsole(err, ofErrors.get());
      }
    }
    return new Streams(in, out, err, true);
  }

  /** Returns streams that count as pipes, and that leave the process's own alone. */
  public static Streams of(InputStream in, OutputStream out, OutputStream err) {
    return new Streams(in, out, err, false);
  }

  /** Sends whatever plugins print elsewhere, and leaves them nothing to read. */
  public void divertTo(OutputStream log) {
    if (ofProcess) {
      PrintStream diverted = new PrintStream(log, true, UTF_8);
      System.setOut(diverted);
      System.setErr(diverted);
      System.setIn(InputStream.nullInputStream());
    }
  }

  public InputStream in() {
    return in;
  }

  public OutputStream out() {
    return out;
  }

  public PrintStream err() {
    return err;
  }

  /** Prints lines of a result. Control characters in them never reach a terminal. */
  public void print(String lines) {
    printVerbatim(harmless(lines).getBytes(UTF_8));
  }

  /**
   * Prints what a renderer made, escape codes and all. A result that is lost is a {@link Failure}.
   */
  public void printVerbatim(byte[] bytes) {
    try {
      out.write(bytes);
    } catch (IOException e) {
      throw new Failure("standard output cannot be written: " + e.getMessage());
    }
  }

  /** Prints a message to stderr. */
  public void printError(String message) {
    err.print(harmless("cabinet: " + message));
  }

  private static String harmless(String lines) {
    StringBuilder text = new StringBuilder();
    for (String line : lines.split("\n", -1)) {
      text.append(PlainText.oneLine(line)).append('\n');
    }
    return lines.endsWith("\n") ? text.substring(0, text.length() - 1) : text.toString();
  }

  public boolean inputIsTerminal() {
    return isTerminal(0);
  }

  boolean errorIsTerminal() {
    return isTerminal(2);
  }

  public boolean areTerminal() {
    return isTerminal(0) && isTerminal(1);
  }

  /** Returns whether standard input comes from a file, which can be read ahead without waiting. */
  public boolean inputIsFile() {
    return ofProcess && Files.isRegularFile(Path.of("/dev/stdin"));
  }

  /** Linux tells each stream apart. Elsewhere Java knows only whether both are a terminal. */
  private boolean isTerminal(int descriptor) {
    if (!ofProcess) {
      return false;
    }
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/")
          || device.startsWith("/dev/tty")
          || device.equals("/dev/console");
    } catch (IOException e) {
      return consoleIsTerminal();
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console that is no terminal.
  private static boolean consoleIsTerminal() {
    Console console = System.console();
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException before22) {
      return true;
    }
  }
}
