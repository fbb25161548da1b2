package cabinet.e2e.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Frozen;
import cabinet.e2e.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares {@code cabinet.api} and {@code cabinet.testkit} with the jars of each release. */
class ReleasedApiIT {
  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"1", "1.1"})
  void nothingWrittenForAReleaseCanBreak(String release) throws Exception {
    Path released = Frozen.path(release + "/jars");
    assertThat(ApiComparison.breaks(jarsIn(released), jarsIn(Product.folder().resolve("lib"))))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          interface T { void a(); }      | interface T {}                                | REMOVED METHOD
          interface T {}                 | interface T { void a(); }                     | NEW METHOD
          interface T { int a(); }       | interface T { long a(); }                     | MODIFIED METHOD
          class T {}                     | final class T {}                              | FINAL
          class T { public T() {} }      | class T { T() {} }                            | CONSTRUCTOR
          class T {}                     | class U {}                                    | REMOVED CLASS
          sealed interface T { non-sealed interface A extends T {} } | sealed interface T { void a(); non-sealed interface A extends T {} } | NEW METHOD
          enum T { A }                   | enum T { A, B }                               | now has [A, B]
          record T(int a) {}             | record T(int a, int b) { public T(int a) { this(a, 0); } } | now has [int a, int b]
          sealed interface T { record A() implements T {} } | sealed interface T { record A() implements T {} record B() implements T {} } | Api$T$B
          """)
  void theComparisonReportsEachKindOfBreak(String before, String after, String expected)
      throws Exception {
    assertThat(ApiComparison.breaks(build("before", before), build("after", after)))
        .singleElement()
        .asString()
        .contains(expected);
  }

  @Test
  void theComparisonAllowsDefaultMethodsAndNewTypes() throws Exception {
    String grown = "interface T { void a(); default void b() {} } record U(int a) {}";
    assertThat(
            ApiComparison.breaks(
                build("before", "interface T { void a(); }"), build("after", grown)))
        .isEmpty();
  }

  @Test
  void theComparisonReportsANewTypeBesideOldOnes() throws Exception {
    Path beside = Files.createDirectories(scratch.resolve("after")).resolve("Sound.java");
    run("javac", "-proc:none", Files.writeString(beside, "public class Sound {}").toString());
    assertThat(ApiComparison.breaks(build("before", ""), build("after", "")))
        .singleElement()
        .asString()
        .startsWith("Sound is new in an old package");
  }

  private static List<Path> jarsIn(Path folder) {
    return List.of(folder.resolve("cabinet-api.jar"), folder.resolve("cabinet-testkit.jar"));
  }

  /** Compiles types into a jar. They are members of an interface, which makes them public. */
  private List<Path> build(String name, String types) throws IOException {
    Path folder = Files.createDirectories(scratch.resolve(name));
    Path source =
        Files.writeString(folder.resolve("Api.java"), "public interface Api {" + types + "}");
    Path jar = scratch.resolve(name + ".jar");
    run("javac", "-proc:none", "-cp", folder.toString(), source.toString());
    run("jar", "cf", jar.toString(), "-C", folder.toString(), ".");
    return List.of(jar);
  }

  private static void run(String tool, String... args) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, args))
        .isZero();
  }
}
