package cabinet.e2e.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import cabinet.e2e.terminal.Pty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A source folder with a jar in {@code lib}, through each command that takes source. */
class LibrariesIT {
  private static final String GAME =
      """
      import cabinet.api.*;
      import cabinet.api.scene.*;
      class Greeter implements Activity {
        public Info info() { return Info.titled("Greeter").control(Control.of("go", "Go", "g")); }
        public Session start(Context context) {
          String text = words.Words.first() + " " + context.resource("texts/who.txt") + "!";
          return new Session() {
            public void on(Action action) {}
            public void draw(Canvas canvas) { canvas.status(text); }
            public void report(Facts facts) { facts.put("text", text); }
          };
        }
      }
      """;

  @TempDir Path scratch;

  /** The library finds its word through a service and a resource of its own. */
  private void writeLibrary(String word) {
    PluginJar.compile(
            """
            package words;
            public class Words implements java.util.function.Supplier<String> {
              public static String first() {
                return "" + java.util.ServiceLoader
                    .load(java.util.function.Supplier.class, Words.class.getClassLoader())
                    .findFirst().get().get();
              }
              public String get() {
                return new java.util.Scanner(Words.class.getResourceAsStream("word.txt")).next();
              }
            }
            """)
        .with("META-INF/services/java.util.function.Supplier", "words.Words")
        .with("words/word.txt", word)
        .with("../outside.txt", "")
        .writeTo(scratch.resolve("game/lib/words.jar"));
  }

  @BeforeEach
  void writeGame() throws IOException {
    writeLibrary("Hello");
    Files.copy(
        Product.folder().resolve("lib/cabinet-api.jar"), scratch.resolve("game/lib/api.jar"));
    Files.writeString(scratch.resolve("game/Greeter.java"), GAME);
    Files.writeString(
        Files.createDirectory(scratch.resolve("game/texts")).resolve("who.txt"), "you");
  }

  @Test
  void theFolderIsTestedInAChildAndItsLoneFilePacksIntoAJarThatWorksAlone() throws IOException {
    Product product = new Product(scratch);
    Files.writeString(scratch.resolve("a.script"), "expect text \"Hello you!\"\n");
    Product.Result tested = product.run("test", "./game", "a.script");
    assertThat(tested.status()).as(tested.out() + tested.err()).isZero();

    String jar = product.plugins().resolve("greeter.jar").toString();
    assertThat(product.run("pack", "game/Greeter.java", "-o", jar).err()).isEmpty();
    Files.delete(scratch.resolve("game/lib/words.jar"));
    assertThat(product.run("run", "greeter").out()).contains("Hello you!");
    try (JarFile packed = new JarFile(jar)) {
      assertThat(packed.stream().map(JarEntry::getName))
          .noneMatch(name -> name.startsWith("cabinet/") || name.contains("outside"));
    }
  }

  @Test
  void aChangedLibraryOrResourceReloadsAndADamagedJarIsNamed() throws Exception {
    try (Pty pty = new Pty(new Product(scratch).command("./game"))) {
      pty.await("Hello you!");
      writeLibrary("Welcome");
      pty.await("Welcome you!");
      Files.writeString(scratch.resolve("game/texts/who.txt"), "all");
      pty.await("Welcome all!");
      Files.writeString(scratch.resolve("game/lib/half.jar"), "PK");
      assertThat(pty.await("half.jar")).contains("is damaged");
    }
  }
}
