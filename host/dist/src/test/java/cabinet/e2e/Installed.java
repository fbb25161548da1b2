package cabinet.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The other programs that some tests need. */
public final class Installed {
  private Installed() {}

  /** Skips the test if a program is missing, or fails it where all of them should be there. */
  public static void require(String program) {
    boolean installed =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    require(program, installed);
  }

  /** Does the same for something that the test has looked for itself. */
  public static void require(String program, boolean installed) {
    if (System.getenv("CABINET_REQUIRE_WINDOW") != null) {
      assertThat(installed)
          .as("%s is installed, as CABINET_REQUIRE_WINDOW demands", program)
          .isTrue();
    }
    assumeTrue(installed, "this test needs " + program);
  }
}
