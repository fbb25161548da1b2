package cabinet.e2e.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import cabinet.e2e.Product.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Activities that misbehave, headless and in a terminal. */
class CrashIT {
  private static final String ENDLESS =
      "public void on(Action a) { while (true) { java.util.concurrent.locks.LockSupport.park(); } }";

  @TempDir Path scratch;
  private Product product;

  @BeforeEach
  void install() {
    product = new Product(scratch);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int early = 1 / (int) context.now();",
        "public void on(Action a) { throw new AssertionError(); }",
        "{ context.tickEvery(9); } public void tick() { throw new IllegalStateException(); }",
        "public void draw(Canvas c) { c.stage(1, 1 / (10 - context.now())); }",
        "public void on(Action a) { on(a); }",
        "public void on(Action a) { System.exit(0); }"
      })
  void aCrashIsOneLineAndARecordingThatReproducesIt(String members) {
    install(members);
    Result crashed = product.run(List.of("run", "boom"), "go\nwait 10\n");
    assertThat(crashed.status()).isEqualTo(1);
    assertThat(crashed.out()).isEmpty();
    assertThat(crashed.err()).hasLineCount(1);
    assertThat(product.home().resolve("logs/cabinet.log")).content().contains("at ", "sample.Game");
    Result again = product.run("run", recordingIn(crashed.err()));
    assertThat(again.status()).isEqualTo(1);
    assertThat(again.err())
        .startsWith(crashed.err().substring(0, crashed.err().indexOf(" The rec")));
  }

  @Test
  void printingAndStrayThreadsChangeNothing() {
    install(
        """
        public void on(Action a) {
          System.out.println("chatter");
          Thread stray = new Thread(() -> { while (true) Thread.onSpinWait(); });
          stray.setDaemon(false);
          stray.start();
          Runtime.getRuntime().addShutdownHook(new Thread(() -> { while (true) Thread.yield(); }));
        }
        """);
    Result result = product.run(List.of("run", "boom"), "go\n");
    assertThat(result.status()).isZero();
    assertThat(result.out() + result.err()).startsWith("{").hasLineCount(1);
    assertThat(product.home().resolve("logs/cabinet.log")).hasContent("chatter");
  }

  @Test
  void timeoutEndsAnEndlessLoop() {
    install("public void on(Action a) { while (true) {} }");
    Result result = product.run(List.of("run", "boom", "--timeout", "500"), "go\n");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .contains("--timeout", "holds the run up to there")
        .doesNotContain("reproduces");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "public void on(Action a) { throw new Error(); }",
        "public void on(Action a) { System.exit(0); }"
      })
  void theTerminalIsRestored(String members) throws Exception {
    install(members);
    try (Pty pty = new Pty(product.command("boom"))) {
      pty.await("Boom");
      pty.type(" ");
      assertThat(pty.awaitExit()).isEqualTo(1);
      assertThat(pty.changedModes()).isEmpty();
      assertThat(Path.of(recordingIn(pty.output()))).content().endsWith("go\n");
    }
  }

  @Test
  void afterAHangThePlayerIsBackInTheMenu() throws Exception {
    install(ENDLESS);
    try (Pty pty = new Pty(product.command())) {
      pty.await("Boom");
      pty.type("boom\r ");
      pty.await("stopped answering");
      pty.type("\rsnake\r\r");
      pty.await("Make a move");
      pty.type("\003");
      assertThat(pty.awaitExit()).isZero();
    }
  }

  private void install(String members) {
    PluginJar.activity("Boom", members).writeTo(product.plugins().resolve("boom.jar"));
  }

  private static String recordingIn(String message) {
    Matcher named = Pattern.compile("recording (\\S+\\.replay)").matcher(message);
    assertThat(named.find()).as(message).isTrue();
    return named.group(1);
  }
}
