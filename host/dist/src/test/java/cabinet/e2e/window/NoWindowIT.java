package cabinet.e2e.window;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the window renderer does where no window can open. These need no X server. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "is about X11 displays")
class NoWindowIT {
  private static final String DEAD_DISPLAY = ":63999";

  @TempDir Path scratch;

  private Product.Result run(String display, String javaOptions, String input, String... args) {
    Product product = new Product(scratch);
    ProcessBuilder command = product.command(args);
    command.environment().put("DISPLAY", display);
    command.environment().put("CABINET_JAVA_OPTS", javaOptions);
    return product.run(command, input);
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', DISPLAY is not set",
    DEAD_DISPLAY + ", '', cannot connect to the display",
    DEAD_DISPLAY + ", -Djava.awt.headless=true, headless"
  })
  void awtExplainsInOneLine(String display, String javaOptions, String cause) {
    Product.Result result = run(display, javaOptions, "", "snake", "--renderer=awt");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains(cause).hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", DEAD_DISPLAY})
  void autoMovesOnAndLoadsAwtOnlyIfADisplayIsNamed(String display) throws IOException {
    Product.Result result =
        run(display, "-Xlog:class+load:file=classes.txt", "80\n100\n59\n4\n", "cmyk");
    assertThat(result.out()).contains("RGB representation: 49 0 100");
    assertThat(Files.readString(scratch.resolve("classes.txt")).contains(" java.awt."))
        .isEqualTo(!display.isEmpty());
  }

  @Test
  void aPictureNeedsNoDisplayEvenIfADeadOneIsNamed() throws IOException {
    Product.Result result = run(DEAD_DISPLAY, "", "drop\n", "run", "tetris", "--png", "shot.png");
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(ImageIO.read(scratch.resolve("shot.png").toFile()).getWidth()).isEqualTo(960);
  }
}
