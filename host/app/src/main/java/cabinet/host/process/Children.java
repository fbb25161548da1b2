package cabinet.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.host.storage.Lines;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Runs Cabinet again in other JVMs, one at a time, with a temporary folder to share. A child reads
 * its task from standard input, and answers in lines that start with a word that only it was told,
 * so that nothing which a plugin or the JVM prints is taken for an answer.
 */
public final class Children implements AutoCloseable {
  private static final String WORD = "cabinet.child";
  private static final long START_MILLIS = 30_000;
  private static final long POLL_MILLIS = 10;
  private static final int MOST_PRINTED = 4000;

  private final Host host;
  private final Path folder;
  private String word = "";

  public Children(Host host) throws IOException {
    this.host = host;
    folder = Files.createTempDirectory("cabinet-");
  }

  /** Returns whether this process is a child. */
  public static boolean isChild() {
    return System.getProperty(WORD) != null;
  }

  /** In a child, returns the way to answer. The child then ends if its parent does. */
  public static Consumer<String> answering(Host host) {
    String word = System.getProperty(WORD);
    System.clearProperty(WORD);
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    Thread watch =
        new Thread(
            () -> {
              parent.orElseThrow().onExit().join();
              Runtime.getRuntime().halt(1);
            });
    watch.setDaemon(true);
    watch.start();
    // The line break ends any line that something else has begun.
    return answer -> host.streams().print("\n" + word + answer);
  }

  public Path folder() {
    return folder;
  }

  /** Returns the file that the next child reads. */
  public Path task() {
    return folder.resolve("task");
  }

  /**
   * Runs one child to its end. Its time counts from its first answer, so a slow start is free.
   *
   * @return its exit status, or nothing if it ran out of time
   */
  public OptionalInt run(List<String> javaFlags, List<String> words, long millis)
      throws IOException {
    word = Long.toHexString(ThreadLocalRandom.current().nextLong()) + " ";
    Path out = folder.resolve("out");
    Process child =
        new ProcessBuilder(command(javaFlags, words))
            .redirectInput(task().toFile())
            .redirectOutput(out.toFile())
            .redirectError(folder.resolve("err").toFile())
            .start();
    try {
      for (long waited = 0;
          waited < START_MILLIS && child.isAlive() && Files.size(out) == 0;
          waited += POLL_MILLIS) {
        child.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
      }
      boolean ended = child.waitFor(millis, TimeUnit.MILLISECONDS);
      return ended ? OptionalInt.of(child.exitValue()) : OptionalInt.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return OptionalInt.empty();
    } finally {
      child.descendants().forEach(ProcessHandle::destroyForcibly);
      child.destroyForcibly().onExit().join();
    }
  }

  private List<String> command(List<String> javaFlags, List<String> words) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-D" + WORD + "=" + word));
    command.addAll(javaFlags);
    String classes = System.getProperty("java.class.path");
    boolean packaged = Host.class.getModule().isNamed();
    command.addAll(
        packaged ? List.of("-jar", classes) : List.of("-cp", classes, "cabinet.host.Main"));
    host.morePlugins().forEach(plugins -> command.add("--plugins=" + plugins));
    command.addAll(words);
    return command;
  }

  /** Reads the last child's answers, in order, while the reader asks for more. */
  public void readAnswers(Predicate<String> reader) {
    try (Lines lines = Lines.of(folder.resolve("out"))) {
      String line = lines.next();
      while (line != null
          && (!line.startsWith(word)
              || lines.isTorn()
              || reader.test(line.substring(word.length())))) {
        line = lines.next();
      }
    }
  }

  /** Returns the start of what the last child wrote to standard error. */
  public String printed() throws IOException {
    try (InputStream in = Files.newInputStream(folder.resolve("err"))) {
      String text = new String(in.readNBytes(MOST_PRINTED), UTF_8).stripTrailing();
      return in.read() < 0 ? text : text + "\n...";
    }
  }

  /** Deletes the folder, as far as it can be. */
  @Override
  public void close() {
    try (Stream<Path> all = Files.walk(folder)) {
      all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    } catch (IOException | UncheckedIOException e) {
      host.log().trace(e);
    }
  }
}
