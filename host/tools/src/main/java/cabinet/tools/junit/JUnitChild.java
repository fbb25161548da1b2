package cabinet.tools.junit;

import cabinet.engine.run.ActivityFailure;
import cabinet.engine.text.PlainText;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.child.ChildJvm;
import cabinet.system.child.ChildProcess;
import cabinet.system.os.Failure;
import cabinet.system.os.ShutdownHook;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The host's side of the JVM that runs one submission's tests. A test that leaves that JVM unfit
 * gets it replaced. An answer counts only for the test that was asked, in time, and as plain text.
 */
final class JUnitChild implements AutoCloseable {
  /** Tests are short, so the optimising compiler would cost more time than it saved. */
  private static final List<String> FLAGS =
      List.of(
          "-Xmx512m",
          "-XX:TieredStopAtLevel=1",
          "-Dcabinet.recordings=off",
          "-Djava.awt.headless=true");

  private static final long START_MILLIS = 60_000;

  /** The child times a test itself, so as to name the line. This is how long it has to say so. */
  private static final long GRACE_MILLIS = 5000;

  private static final int LONGEST_TEXT = 8000;

  private final ChildJvm jvm;
  private final List<Path> code;
  private final Map<String, byte[]> entries;
  private final long millis;
  private @Nullable ChildProcess process;

  /** Takes the tests' class files and resources, which reach the child in a message. */
  JUnitChild(ChildJvm jvm, List<Path> code, Map<String, byte[]> entries, long millis) {
    this.jvm = jvm.with(FLAGS);
    this.code = code;
    this.entries = entries;
    this.millis = millis;
  }

  JUnitResult run(JUnitTest test, String className) {
    ChildProcess child = process == null ? start() : process;
    long began = System.nanoTime();
    long token = ThreadLocalRandom.current().nextLong();
    WireWriter request = new WireWriter().number(token).text(className).text(test.method());
    String failure;
    String printed = "";
    boolean fit = false;
    try {
      WireReader answer = exchange(child, request, Math.max(millis, millis + GRACE_MILLIS));
      if (answer.number() != token) {
        throw WireReader.malformed("it is not the test's");
      }
      String reason = answer.optionalText();
      failure = reason == null ? "" : reason.isBlank() ? "it failed" : plain(reason);
      printed = plain(answer.text());
      fit = answer.flag();
    } catch (IOException e) {
      failure = "it " + plain("" + child.lost(e).getMessage());
    } catch (TimeoutException e) {
      failure = FailureText.timedOut(millis);
    }
    long taken = (System.nanoTime() - began) / 1_000_000;
    if (!fit) {
      close();
    }
    if (ShutdownHook.isSignalled()) {
      throw stopped();
    }
    return new JUnitResult(test, failure, printed, taken);
  }

  private ChildProcess start() {
    List<Path> library = JUnitLibrary.jars();
    List<Path> readable = new ArrayList<>(library);
    readable.addAll(code);
    BoundedOutput printed = new BoundedOutput();
    ChildProcess child = jvm.start(JUnitMain.class, readable, printed);
    process = child;
    WireWriter setup = new WireWriter().texts(names(library)).texts(names(code)).number(millis);
    setup.number(entries.size());
    entries.forEach((name, bytes) -> setup.text(name).bytes(bytes));
    try {
      exchange(child, setup, START_MILLIS);
      return child;
    } catch (IOException | TimeoutException e) {
      close();
      // None of the submission has run yet, so this must not become a student's mark.
      throw ShutdownHook.isSignalled()
          ? stopped()
          : new Failure("JUnit did not start: " + e + "\n" + printed.text());
    }
  }

  private static List<String> names(List<Path> paths) {
    return paths.stream().map(path -> path.toAbsolutePath().normalize().toString()).toList();
  }

  private static WireReader exchange(ChildProcess child, WireWriter message, long limit)
      throws IOException, TimeoutException {
    FutureTask<WireReader> answer =
        new FutureTask<>(
            () -> {
              child.send(message);
              return child.receive();
            });
    Thread thread = new Thread(answer, "cabinet-junit");
    thread.setDaemon(true);
    thread.start();
    try {
      return answer.get(limit, TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException lost ? lost : new IOException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw stopped();
    }
  }

  private static ActivityFailure stopped() {
    return new ActivityFailure(ActivityFailure.Kind.CANCELLED, "was stopped");
  }

  private static String plain(String text) {
    String start = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
    return start.lines().map(PlainText::oneLine).collect(Collectors.joining("\n"));
  }

  @Override
  public void close() {
    if (process != null) {
      process.close();
      process = null;
    }
  }
}
