package cabinet.e2e.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import cabinet.engine.facts.JsonReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The packaged product as a server on 127.0.0.1. */
public final class Served implements AutoCloseable {
  private static final long PATIENCE_SECONDS = 60;

  private final Product product;
  private final Path errors;
  private Process process;
  private Map<?, ?> announced;

  /** Starts one on free ports, with its home in a folder. */
  public Served(Path scratch) throws IOException {
    product = new Product(scratch);
    errors = scratch.resolve("server.err");
    start(0, 0);
  }

  private void start(int port, int sshPort) throws IOException {
    process =
        product
            .command("serve", "--json", "--port", "" + port, "--ssh-port", "" + sshPort)
            .redirectError(ProcessBuilder.Redirect.appendTo(errors.toFile()))
            .start();
    String line = process.inputReader(UTF_8).readLine();
    assertThat(line).as("the first line, after: %s", errors()).isNotNull();
    announced = (Map<?, ?>) JsonReader.read(line);
  }

  public Product product() {
    return product;
  }

  public String url() {
    return (String) announced.get("url");
  }

  public String code() {
    return (String) announced.get("code");
  }

  /** Returns the address of any code. */
  public String url(String code) {
    return url().replace(code(), code);
  }

  public int port() {
    return URI.create(url()).getPort();
  }

  public int sshPort() {
    return ((Number) announced.get("sshPort")).intValue();
  }

  /** Returns what it has printed on stderr. */
  public String errors() throws IOException {
    return Files.readString(errors);
  }

  /** Waits until some file in the server's folder has a text in it. */
  public void awaitStored(String text) throws InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!isStored(text)) {
      assertThat(deadline - System.nanoTime()).as("time left to store %s", text).isPositive();
      Thread.sleep(25);
    }
  }

  private boolean isStored(String text) {
    try (Stream<Path> all = Files.walk(product.home().resolve("server"))) {
      for (Path file : all.filter(it -> it.toString().endsWith(".replay")).toList()) {
        if (Files.readString(file).contains(text)) {
          return true;
        }
      }
      return false;
    } catch (IOException | UncheckedIOException e) {
      return false; // A file was renamed meanwhile.
    }
  }

  /** Kills it with no warning, and starts it again on the same ports. */
  public void killAndRestart() throws IOException, InterruptedException {
    process.destroyForcibly().waitFor();
    start(port(), sshPort());
  }

  /** Stops it as Ctrl-C or a service manager would. */
  public void stop() throws InterruptedException {
    process.destroy();
    assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).as("stopped").isTrue();
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }
}
