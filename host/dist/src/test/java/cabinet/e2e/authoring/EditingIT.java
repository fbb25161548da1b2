package cabinet.e2e.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import cabinet.e2e.terminal.Pty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingIT {
  private static final String TALLY =
      """
      import cabinet.api.*;
      import cabinet.api.scene.*;
      public class Tally implements Activity {
        public Info info() {
          return Info.titled("Tally").highest("sum").control(Control.of("add", "Add", "a"));
        }
        public Session start(Context context) {
          return new Session() {
            int sum;
            public void on(Action action) { %s
              System.out.println("printed"); }
            public void draw(Canvas canvas) { canvas.status("sum is " + sum + "."); }
            public void report(Facts facts) { facts.put("sum", sum); }
          };
        }
      }
      """;

  @TempDir Path scratch;

  private void save(String statement) throws IOException {
    Files.writeString(scratch.resolve("Tally.java"), TALLY.formatted(statement));
  }

  @Test
  void aGameThatSaysNothingOfItsEndGetsAWordFromTheHost() throws Exception {
    save("context.finish(Outcome.LOST);");
    try (Pty pty = new Pty(new Product(scratch).command("Tally.java"))) {
      pty.await("sum is 0.");
      pty.type("a");
      assertThat(pty.await("Restart")).contains("Game over.");
    }
  }

  @Test
  void reloadingAFinishedGameSetsNoRecord() throws Exception {
    Product product = new Product(scratch);
    save("sum += 1; context.finish(Outcome.DONE);");
    try (Pty pty = new Pty(product.command("Tally.java"))) {
      pty.await("sum is 0.");
      pty.type("a");
      pty.await("sum is 1.");
      save("sum += 100; context.finish(Outcome.DONE);");
      pty.await("sum is 100.");
    }
    assertThat(product.run("scores", "--json").out())
        .contains("\"value\":1,")
        .doesNotContain("\"value\":100");
  }

  @Test
  void savingReplaysTheGameIntoTheNewCodeAndAMistakeLosesNothing() throws Exception {
    Product product = new Product(scratch);
    save("sum += 1;");
    try (Pty pty = new Pty(product.command("Tally.java", "--record", "tally.replay"))) {
      pty.await("sum is 0.");
      pty.type("aa");
      pty.await("sum is 2.");

      save("sum += 10");
      assertThat(pty.await("Tally.java:10: error: ';' expected")).contains("sum is 2.");
      pty.type("\ra");
      pty.await("sum is 3.");

      save("sum /= sum;");
      assertThat(pty.await("at Tally$1.on(Tally.java:10)")).contains("sum is 3.");

      save("sum += 100;");
      assertThat(pty.await("sum is 300.")).contains("Reloaded").doesNotContain("Tally.java");
      pty.type("a");
      pty.await("sum is 400.");
      assertThat(pty.output()).doesNotContain("printed");
      pty.type("q");
      assertThat(pty.awaitExit()).isZero();
      assertThat(pty.output()).contains("printed");
    }
    try (Stream<Path> saves = Files.list(product.home().resolve("saves/tally"))) {
      assertThat(saves.toList())
          .singleElement()
          .satisfies(it -> assertThat(Files.readString(it)).contains("add"));
    }
    Product.Result replayed = product.run("run", "tally.replay", "Tally.java");
    assertThat(replayed.out()).endsWith("\"sum\":400}\n").hasLineCount(1);
    assertThat(replayed.err()).isEqualTo("printed\n".repeat(4));
  }

  @Test
  void sourceWithAnInstalledIdLeavesThatGamesSaveAlone() throws IOException {
    Product product = new Product(scratch);
    Files.writeString(scratch.resolve("Mine.java"), TALLY.replace("Tally", "Snake").formatted(""));
    product.run(List.of("snake", "--seed", "4"), "up\n");
    assertThat(product.run(List.of("Mine.java", "--resume"), "add\n").err())
        .contains("no saved game");
    assertThat(product.run("run", "snake", "--resume").out()).contains("\"seed\":4,");
  }

  @Test
  void aCrashShowsOnlyTheAuthorsCalls() throws IOException {
    save("Integer.parseInt(\"x\");");
    Product.Result result = new Product(scratch).run(List.of("run", "Tally.java"), "add\n");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err().lines().filter(line -> line.startsWith("\tat")))
        .containsExactly("\tat Tally$1.on(Tally.java:10)");
  }

  @Test
  void packingWhatDoesNotCompileKeepsTheOldJar() throws IOException {
    save("sum++");
    Path jar = Files.writeString(scratch.resolve("tally.jar"), "old");
    Product.Result result = new Product(scratch).run("pack", "Tally.java", "-o", "tally.jar");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("Tally.java:10: error: ';' expected");
    assertThat(jar).hasContent("old");
  }

  @Test
  void aJavaWithNoCompilerSaysSo() throws IOException {
    save("");
    Product product = new Product(scratch);
    ProcessBuilder command = product.command("run", "Tally.java");
    command.environment().put("CABINET_JAVA_OPTS", "--limit-modules java.se,jdk.unsupported");
    Product.Result result = product.run(command, "");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("this Java has no compiler");
  }
}
