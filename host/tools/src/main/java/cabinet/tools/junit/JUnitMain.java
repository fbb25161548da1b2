package cabinet.tools.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.child.ChildJvm;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The child JVM that runs one submission's tests, one at a time, as {@link JUnitChild} asks. */
public final class JUnitMain {
  private static final int RESERVE_BYTES = 4 << 20;

  private final ClassLoader library;
  private final URL[] code;
  private final long millis;
  private final Map<String, byte[]> entries = new HashMap<>();
  private final BiFunction<Class<?>, String, List<Map.Entry<String, Throwable>>> launcher;
  private final Semaphore ended = new Semaphore(0);

  /** Memory that is given up when a test has filled the heap, so that this can be reported. */
  @SuppressWarnings("UnusedVariable")
  private volatile byte @Nullable [] reserve = new byte[RESERVE_BYTES];

  @SuppressWarnings(
      "unchecked") // MethodLauncher is in a loader of its own, so it has no type here.
  private JUnitMain(WireReader setup) throws IOException, ReflectiveOperationException {
    library = new URLClassLoader(urls(setup.texts()), ClassLoader.getPlatformClassLoader());
    code = urls(setup.texts());
    millis = setup.number();
    for (int left = setup.integer(); left > 0; left--) {
      entries.put(setup.text(), setup.bytes());
    }
    Thread.currentThread().setContextClassLoader(library);
    launcher =
        (BiFunction<Class<?>, String, List<Map.Entry<String, Throwable>>>)
            library.loadClass("cabinet.junit.MethodLauncher").getConstructor().newInstance();
    Runtime.getRuntime().addShutdownHook(new Thread(ended::release));
  }

  /** Answers the host until it closes the stream. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    InputStream in = System.in;
    OutputStream out = ChildJvm.becomeChild();
    JUnitMain child = new JUnitMain(WireReader.receive(in));
    new WireWriter().flag(true).sendTo(out);
    while (true) {
      WireReader request = WireReader.receive(in);
      WireWriter answer = new WireWriter().number(request.number());
      child.run(request.text(), request.text(), answer);
      answer.sendTo(out);
    }
  }

  private static URL[] urls(List<String> paths) throws IOException {
    URL[] urls = new URL[paths.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = Path.of(paths.get(i)).toUri().toURL();
    }
    return urls;
  }

  /** Adds to an answer: any failure, what was printed, and whether this JVM is fit for more. */
  private void run(String className, String method, WireWriter answer) throws IOException {
    BoundedOutput printed = new BoundedOutput();
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(printed, true, UTF_8));
    System.setErr(System.out);
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    try (TestLoader loader = new TestLoader(code, entries, library)) {
      Attempt attempt = new Attempt(loader, className, method);
      attempt.start();
      awaitEnd();
      boolean finished = attempt.finished;
      if (!finished) {
        reserve = null;
      }
      Map<Thread, StackTraceElement[]> left = new HashMap<>(Thread.getAllStackTraces());
      left.keySet().removeAll(before);
      String failure =
          finished ? attempt.failure : unfinished(attempt, left, new FailureText(loader));
      left.remove(attempt);
      Runtime runtime = Runtime.getRuntime();
      boolean fit = finished && left.isEmpty() && runtime.totalMemory() < runtime.maxMemory() / 2;
      answer.optionalText(failure).text(printed.text()).flag(fit);
    }
  }

  private void awaitEnd() {
    try {
      boolean unused = ended.tryAcquire(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private String unfinished(
      Attempt attempt, Map<Thread, StackTraceElement[]> threads, FailureText text) {
    Throwable escaped = attempt.escaped;
    if (escaped != null) {
      return text.of(escaped);
    }
    for (StackTraceElement[] calls : threads.values()) {
      for (StackTraceElement call : calls) {
        if (call.getClassName().equals("java.lang.Runtime")
            && call.getMethodName().equals("exit")) {
          return "it called System.exit" + text.place(List.of(calls));
        }
      }
    }
    // The test's own thread may only be waiting for another.
    return FailureText.timedOut(millis)
        + text.place(threads.values().stream().flatMap(calls -> List.of(calls).stream()).toList());
  }

  private final class Attempt extends Thread {
    private final TestLoader loader;
    private final String className;
    private final String method;
    private volatile boolean finished;
    private volatile @Nullable String failure;
    private volatile @Nullable Throwable escaped;

    Attempt(TestLoader loader, String className, String method) {
      super("test");
      this.loader = loader;
      this.className = className;
      this.method = method;
      setDaemon(true);
      setContextClassLoader(loader);
    }

    @Override
    public void run() {
      try {
        List<Map.Entry<String, Throwable>> cases =
            launcher.apply(loader.loadClass(className), method);
        failure = cases.isEmpty() ? null : new FailureText(loader).of(cases);
        finished = true;
      } catch (ClassNotFoundException | RuntimeException | Error e) {
        // JUnit lets an OutOfMemoryError through.
        reserve = null;
        escaped = e;
      } finally {
        ended.release();
      }
    }
  }
}
