package cabinet.e2e.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartIT {
  @TempDir Path scratch;

  /** Linking the first lambda, or a record's own equals, takes longer than loading Tetris. */
  @Test
  void noLambdaOfCabinetsIsLinkedBeforeTheFirstFrame() throws Exception {
    Product product = new Product(scratch);
    product.run("list");
    ProcessBuilder command = product.command("tetris", "--renderer=console");
    command.environment().put("CABINET_JAVA_OPTS", "-Xlog:class+load:file=classes.txt");
    try (Pty pty = new Pty(command)) {
      pty.await("Score");
    }
    List<String> loaded = Files.readAllLines(scratch.resolve("classes.txt"));
    assertThat(loaded.stream().takeWhile(line -> !line.contains(" cabinet.console.cells.Differ ")))
        .anyMatch(line -> line.contains("cabinet.ui.play.PlayScreen"))
        .noneMatch(
            line -> line.matches(".* (cabinet\\S*\\$\\$Lambda|java.lang.runtime.ObjectMethods).*"));
  }
}
