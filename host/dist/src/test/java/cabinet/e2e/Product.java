package cabinet.e2e;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.condition.OS;

/**
 * The packaged product, with a home of its own.
 *
 * <pre>{@code
 * Product.Result result = new Product(temporaryFolder).run(List.of("run", "snake"), "wait 500\n");
 * }</pre>
 */
public final class Product {
  private static final int PATIENCE_SECONDS = 120;

  /** How a command ended. */
  public record Result(int status, String out, String err) {}

  private final Path scratch;

  /** Runs commands in a temporary folder, with {@code CABINET_HOME} inside that. */
  public Product(Path scratch) {
    this.scratch = scratch;
  }

  /** Returns the folder that has {@code cabinet.jar}. */
  public static Path folder() {
    return Path.of(System.getProperty("cabinet.product")).normalize();
  }

  /** Returns the root of the source tree. */
  public static Path checkout() {
    return Path.of(System.getProperty("cabinet.checkout")).normalize();
  }

  /** Returns {@code bin/cabinet}, or on Windows {@code bin/cabinet.cmd}. */
  public static Path launcher() {
    return folder().resolve(OS.WINDOWS.isCurrentOs() ? "bin/cabinet.cmd" : "bin/cabinet");
  }

  /** Returns {@code CABINET_HOME}, which may not exist yet. */
  public Path home() {
    return scratch.resolve("home");
  }

  /** Returns the user's plugin folder, and creates it. */
  public Path plugins() {
    try {
      return Files.createDirectories(home().resolve("plugins"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Prepares the launcher, on the tests' own Java, in a UTF-8 locale and with no display. */
  public ProcessBuilder command(List<String> args) {
    List<String> words = new ArrayList<>(List.of(launcher().toString()));
    words.addAll(args);
    ProcessBuilder builder = new ProcessBuilder(words).directory(scratch.toFile());
    Map<String, String> environment = builder.environment();
    environment
        .keySet()
        .removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR", "JAVA_TOOL_OPTIONS"));
    environment.put("CABINET_HOME", home().toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("LC_ALL", "C.UTF-8");
    // The optimising compiler would take the cores from other tests, and only Linux can be without
    // a display.
    environment.put(
        "CABINET_JAVA_OPTS",
        "-XX:TieredStopAtLevel=1" + (OS.LINUX.isCurrentOs() ? "" : " -Djava.awt.headless=true"));
    return builder;
  }

  /** Prepares the launcher, as {@link #command(List)} does. */
  public ProcessBuilder command(String... args) {
    return command(List.of(args));
  }

  /** Runs a command with nothing on its input. */
  public Result run(String... args) {
    return run(List.of(args), "");
  }

  /** Runs a command to its end. */
  public Result run(List<String> args, String stdin) {
    return run(command(args), stdin);
  }

  /** Runs a prepared command to its end. */
  public Result run(ProcessBuilder command, String stdin) {
    try {
      Path streams = Files.createTempDirectory(scratch, "streams");
      Path out = streams.resolve("out");
      Path err = streams.resolve("err");
      Process process =
          command
              .redirectInput(Files.writeString(streams.resolve("in"), stdin).toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        process.destroyForcibly();
        throw new AssertionError(command.command() + " never ended: " + Files.readString(err));
      }
      return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError("interrupted", e);
    }
  }
}
