package cabinet.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.system.child.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What tests of confinement share. */
public final class Confinement {
  private static final Sandbox SANDBOX = new Sandbox(System.getenv());

  private Confinement() {}

  /** Skips a test where nothing can be confined, unless the environment forbids skipping. */
  public static void assumeAvailable() {
    if (System.getenv("CABINET_REQUIRE_SANDBOX") != null) {
      assertThat(SANDBOX.obstacle()).as("what CABINET_REQUIRE_SANDBOX demands").isEmpty();
    }
    assumeTrue(SANDBOX.isAvailable(), () -> SANDBOX.obstacle().orElseThrow());
  }

  /** Gives a command a {@code PATH} that has what the launcher needs, and no bubblewrap. */
  public static ProcessBuilder withoutBubblewrap(ProcessBuilder command) throws IOException {
    Path tools = Files.createDirectories(command.directory().toPath().resolve("few-tools"));
    for (String tool : List.of("sh", "wc", "readlink", "stty")) {
      for (String folder : System.getenv("PATH").split(File.pathSeparator, -1)) {
        if (Files.exists(Path.of(folder, tool)) && !Files.exists(tools.resolve(tool))) {
          String script = "#!/bin/sh\nexec '" + Path.of(folder, tool) + "' \"$@\"\n";
          Files.writeString(tools.resolve(tool), script).toFile().setExecutable(true);
        }
      }
    }
    command.environment().put("PATH", tools.toString());
    return command;
  }
}
