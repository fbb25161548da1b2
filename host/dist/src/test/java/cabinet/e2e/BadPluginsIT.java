package cabinet.e2e;

import static cabinet.e2e.Samples.MODULE;
import static cabinet.e2e.Samples.SERVICES;
import static cabinet.e2e.Samples.game;
import static cabinet.e2e.Samples.modular;
import static cabinet.e2e.Samples.plain;
import static cabinet.e2e.Samples.titled;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every kind of bad jar, side by side in one folder with a good one. */
class BadPluginsIT {
  private static Path folder;
  private static Listing listing;

  @BeforeAll
  static void listThemAll(@TempDir Path scratch) throws IOException {
    Product product = new Product(scratch);
    folder = product.plugins();
    PluginJar good = modular(titled("good"));
    good.writeTo(folder.resolve("zz-good.jar"));
    writeDamagedFiles(good);
    writeUnlinkable(good, scratch);
    writeMisbehaving();
    listing = Listing.of(product.run("list", "--json"));
  }

  private static void writeDamagedFiles(PluginJar good) throws IOException {
    Files.write(folder.resolve("empty.jar"), new byte[0]);
    Files.write(folder.resolve("truncated.jar"), Arrays.copyOf(good.bytes(), 700));
    Files.writeString(folder.resolve("page.jar"), "<html>Not found</html>");
    Files.createSymbolicLink(folder.resolve("dangling.jar"), folder.resolve("nothing"));
    PluginJar.empty().with("notes.txt", "hello").writeTo(folder.resolve("no-service.jar"));
    good.with("module-info.class", "junk").writeTo(folder.resolve("junk-module.jar"));
    good.with("sample/Game.class", "junk").writeTo(folder.resolve("junk-class.jar"));
    PluginJar.empty().with(SERVICES, "sample.Typo").writeTo(folder.resolve("typo.jar"));
    good.writeTo(folder.resolve("bad-library/game.jar"));
    Files.writeString(folder.resolve("bad-library/library.jar"), "half");
  }

  private static void writeUnlinkable(PluginJar good, Path scratch) {
    fromJava99(good, "module-info.class").writeTo(folder.resolve("newer-module.jar"));
    fromJava99(plain(titled("a")), "sample/Game.class").writeTo(folder.resolve("newer-class.jar"));
    replaced(good, "sample/Game.class", "titled", "titlez").writeTo(folder.resolve("new-call.jar"));
    replaced(good, "module-info.class", System.getProperty("cabinet.version"), "9.9.9")
        .writeTo(folder.resolve("newer-api.jar"));
    Path library =
        PluginJar.compile("module words { exports words; }", "package words; public class Word {}")
            .writeTo(scratch.resolve("words.jar"));
    String needy = game("new words.Word();" + titled("needy"), "0");
    PluginJar.compile(List.of(library), MODULE.replace("{", "{ requires words;"), needy)
        .writeTo(folder.resolve("no-module.jar"));
    PluginJar.compile(List.of(library), needy)
        .with(SERVICES, "sample.Game")
        .writeTo(folder.resolve("no-class.jar"));
    PluginJar.compile(game(titled("b"), "0"), "package cabinet.api; class Extra {}")
        .with(SERVICES, "sample.Game")
        .writeTo(folder.resolve("shared-package.jar"));
    good.with("cabinet/api/Activity.class", "a copy").writeTo(folder.resolve("own-api.jar"));
  }

  private static void writeMisbehaving() {
    Map<String, String> members =
        Map.of(
            "constructor", "public Game() { throw new IllegalStateException(\"no\\nluck\"); }",
            "initialiser", "static int n = Integer.parseInt(\"x\");",
            "private", "private Game() {}");
    members.forEach(
        (name, member) ->
            PluginJar.compile(game(titled(name) + "}" + member + "{", "0"))
                .with(SERVICES, "sample.Game")
                .writeTo(folder.resolve(name + ".jar")));
    Map.of(
            "throws", "System.out.println(\"noise\"); throw new Error(\"boom\");",
            "null", "return null;",
            "overflow", "return info();",
            "hangs", "while (true) java.util.concurrent.locks.LockSupport.parkNanos(9_000_000);",
            "exits", "System.exit(3); return null;",
            "halts", "Runtime.getRuntime().halt(3); return null;",
            "option", "return Info.titled(\"c\").option(Option.flag(\"seed\", \"Mine\"));")
        .forEach((name, info) -> plain(info).writeTo(folder.resolve(name + ".jar")));
  }

  private static PluginJar fromJava99(PluginJar jar, String entry) {
    return jar.with(entry, ByteBuffer.wrap(jar.entry(entry)).putChar(6, (char) (99 + 44)).array());
  }

  private static PluginJar replaced(PluginJar jar, String entry, String old, String sameLength) {
    String text = new String(jar.entry(entry), ISO_8859_1);
    assertThat(text).contains(old);
    return jar.with(entry, text.replace(old, sameLength).getBytes(ISO_8859_1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          empty.jar          | is empty
          truncated.jar      | is not a whole jar
          page.jar           | is not a whole jar
          dangling.jar       | is a link to nothing
          no-service.jar     | has no activity or renderer
          junk-module.jar    | is not a valid module
          junk-class.jar     | has a class that cannot be loaded
          typo.jar           | sample.Typo not found
          bad-library        | has library.jar, which is not a whole jar
          newer-module.jar   | needs Java 99, and this is Java
          newer-class.jar    | needs Java 99, and this is Java
          new-call.jar       | was built for a newer Cabinet API
          newer-api.jar      | was built for the Cabinet API 9.9.9
          no-module.jar      | requires the module words, which is missing
          no-class.jar       | needs the class words.Word
          shared-package.jar | shares the package cabinet.api
          own-api.jar        | bundles its own copy of the Cabinet API
          constructor.jar    | IllegalStateException: no luck
          initialiser.jar    | NumberFormatException
          private.jar        | no public constructor
          throws.jar         | Error: boom
          null.jar           | info() is null
          overflow.jar       | overflowed the stack
          hangs.jar          | hangs
          exits.jar          | calls System.exit
          halts.jar          | calls System.exit
          option.jar         | declares the option --seed
          """)
  void eachIsAProblemInPlainWords(String file, String reason) {
    assertThat(listing.problemsOf(folder.resolve(file)))
        .singleElement()
        .asString()
        .contains(reason);
  }

  @Test
  void theOthersStillWork() {
    assertThat(listing.all("activities", "id")).contains("good", "snake").isSorted();
    assertThat(listing.all("problems", "file")).isSorted().hasSize(27);
  }
}
