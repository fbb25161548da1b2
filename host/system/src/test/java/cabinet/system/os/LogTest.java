package cabinet.system.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogTest {
  @Test
  void tracesWithoutEndKeepTheFileSmallAndTheNewestInIt(@TempDir Path folder) throws IOException {
    Log log = new Log(folder, Streams.ofProcess());
    for (int i = 1; i <= 50; i++) {
      log.trace(new IllegalStateException("fault " + i + " " + "x".repeat(100_000)));
    }
    assertThat(Files.size(log.file())).isLessThan(1_300_000);
    assertThat(Files.readString(log.file())).contains("fault 50 ");
  }
}
