package cabinet.e2e.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Confinement;
import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other people's jars in live play. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux can confine a plugin")
class ConfinedPlayIT {
  @TempDir Path scratch;
  private Product product;

  @BeforeEach
  void prepare() {
    product = new Product(scratch);
  }

  private void install(String members) {
    PluginJar.activity("Boom", members).writeTo(product.plugins().resolve("boom.jar"));
  }

  private static List<ProcessHandle> childrenOf(Pty pty) {
    return ProcessHandle.of(pty.pid())
        .orElseThrow()
        .descendants()
        .filter(each -> each.info().commandLine().orElse("").contains("WorkerMain"))
        .toList();
  }

  private static void awaitEnd(List<ProcessHandle> processes) throws InterruptedException {
    assertThat(processes).isNotEmpty();
    // A process that has ended has no command, even while nobody has collected its status.
    for (int i = 0;
        i < 1200 && processes.stream().anyMatch(it -> it.info().command().isPresent());
        i++) {
      Thread.sleep(50);
    }
    assertThat(processes).noneMatch(each -> each.info().command().isPresent());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Runtime.getRuntime().halt(7); | exit status 7",
        "while (true) kept.add(new byte[1 << 26]); | ran out of memory",
        "while (kept != null) {} | stopped answering",
        "try { new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[] {0, 0, 0, 1, 99}); }"
            + " catch (java.io.IOException e) {} | makes no sense"
      })
  void aFailureEndsTheChildAloneAndLeavesARecording(String statement, String words)
      throws Exception {
    Confinement.assumeAvailable();
    install(
        "java.util.List<byte[]> kept = new java.util.ArrayList<>();"
            + " public void draw(Canvas c) { c.figure(\"Ready\", 1); }"
            + (" public void on(Action a) { " + statement + " }"));
    try (Pty pty = new Pty(product.command("boom"))) {
      if (statement.contains("FileOutputStream")) {
        pty.await("Play it confined");
        pty.type("\r");
      }
      pty.await("Ready");
      List<ProcessHandle> children = childrenOf(pty);
      pty.type(" ");
      assertThat(pty.awaitExit()).isEqualTo(1);
      assertThat(pty.changedModes()).isEmpty();
      assertThat(pty.output()).contains(words);
      awaitEnd(children);
    }
    try (Stream<Path> logs = Files.list(product.home().resolve("logs"))) {
      assertThat(logs.filter(file -> file.toString().endsWith(".replay")).findFirst().orElseThrow())
          .content()
          .endsWith("go\n");
    }
  }

  @Test
  void nothingThatAConfinedGameStartsOutlivesAKilledHost() throws Exception {
    Confinement.assumeAvailable();
    String stay =
        "package sample; class Stay { public static void main(String[] a) throws Exception {"
            + " System.out.print(1); System.out.flush(); Thread.sleep(60_000); } }";
    PluginJar.activity(
            "Boom",
            """
            int started;
            { try {
              String jar = Game.class.getProtectionDomain().getCodeSource().getLocation().getPath();
              String program = System.getProperty("java.home") + "/bin/java";
              started = new ProcessBuilder(program, "-Xmx16m", "-Dmark=WorkerMain", "-cp", jar, "sample.Stay")
                  .start().getInputStream().read();
            } catch (java.io.IOException e) {} }
            public void draw(Canvas c) { c.figure("Started" + started, 1); }
            """)
        .with("sample/Stay.class", PluginJar.compile(stay).entry("sample/Stay.class"))
        .writeTo(product.plugins().resolve("boom.jar"));
    try (Pty pty = new Pty(product.command("boom", "--confined"))) {
      pty.await("Started49");
      List<ProcessHandle> children = childrenOf(pty);
      assertThat(children).anyMatch(each -> each.info().commandLine().orElse("").endsWith("Stay"));
      ProcessHandle.of(pty.pid()).orElseThrow().destroyForcibly();
      awaitEnd(children);
    }
  }

  @Test
  void aJarThatReachesOutIsAskedAboutOnce() throws Exception {
    Confinement.assumeAvailable();
    Files.writeString(scratch.resolve("secret"), "");
    install(
        "public void draw(Canvas c) { c.figure(\"Sees \" + new java.io.File(\"secret\").exists(), 1); }");
    try (Pty pty = new Pty(product.command("boom"))) {
      assertThat(pty.await("Play it confined")).contains("your files", "Trust it");
      pty.type("\r");
      pty.await("Sees false");
    }
    try (Pty pty = new Pty(product.command("boom"))) {
      pty.await("Sees false");
    }
    try (Pty pty = new Pty(Confinement.withoutBubblewrap(product.command("boom")))) {
      assertThat(pty.await("Trust it")).contains("Leave").doesNotContain("confined");
      pty.type("\033[B\r");
      pty.await("Sees true");
    }
    try (Pty pty = new Pty(product.command("boom"))) {
      pty.await("Sees true");
    }
  }

  @Test
  void pluginsThatNobodyPlaysCannotEndTheMenu() throws Exception {
    install("{ Runtime.getRuntime().halt(0); }");
    PluginJar.compile(
            """
            import cabinet.api.*;
            public class Hog implements Activity {
              static java.util.List<byte[]> kept = new java.util.ArrayList<>();
              public Info info() { while (true) kept.add(new byte[1 << 24]); }
              public Session start(Context context) { return null; }
            }
            """)
        .with("META-INF/services/cabinet.api.Activity", "Hog")
        .writeTo(product.plugins().resolve("hog.jar"));
    try (Pty pty = new Pty(product.command())) {
      assertThat(pty.await("ended its process")).contains("hog.jar", "Tetris");
      pty.type("hog");
      pty.await("memory");
      pty.type("\003");
      assertThat(pty.awaitExit()).isZero();
    }
  }
}
