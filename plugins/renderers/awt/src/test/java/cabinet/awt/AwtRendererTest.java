package cabinet.awt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Renderer;
import cabinet.api.render.Theme;
import cabinet.api.render.Unavailable;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Sprite;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class AwtRendererTest {
  private final Renderer renderer = ServiceLoader.load(Renderer.class).findFirst().orElseThrow();

  private static Frame ballAt(int x) {
    Canvas canvas = new Canvas();
    canvas.add(Sprite.block(Colour.rgb(0x123456)).at(new Box(x, 2, 3, 3)).named("ball", 5000));
    return Frame.of("Ball", canvas.scene()).theme(Theme.LIGHT).build();
  }

  @Test
  void isFoundOnAClassPath() {
    assertThat(renderer.id()).isEqualTo("awt");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withNoDisplayItSaysSo() {
    assertThatThrownBy(() -> renderer.open(new Inbox()))
        .isInstanceOf(Unavailable.class)
        .hasMessageContaining("DISPLAY is not set");
  }

  @Test
  void aHeadlessJavaIsAnObstacle() {
    Inbox around = new Inbox(Map.of("DISPLAY", "unused"), List.of());
    assertThat(renderer.obstacle(around).orElseThrow()).contains("headless");
  }

  @Test
  void cmdQIsToldToCloseTheWindowEvenBeforeAwtHasStarted() {
    assertThat(renderer.obstacle(new Inbox(Map.of("DISPLAY", "unused"), List.of()))).isPresent();
    assertThat(System.getProperty("apple.eawt.quitStrategy")).isEqualTo("CLOSE_ALL_WINDOWS");
  }

  @Test
  void aCaptureIsAPngOfTheSizeAskedFor() throws IOException {
    byte[] png = renderer.capture(ballAt(1), Format.PNG, 321, 243).orElseThrow();
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(321, 243);
    assertThat(image.getRGB(320, 242)).isEqualTo(Theme.LIGHT.argb(Colour.BACKGROUND));
    assertThat(image.getRGB(160, 150)).isEqualTo(Theme.LIGHT.argb(Colour.STAGE));
    assertThat(renderer.capture(ballAt(1), Format.TEXT, 80, 24)).isEmpty();
  }

  @Test
  void pixelsAreThePngsColoursAndBelongToTheCaller() throws IOException {
    int[] pixels = renderer.pixels(ballAt(1), 321, 243).orElseThrow();
    byte[] png = renderer.capture(ballAt(1), Format.PNG, 321, 243).orElseThrow();
    assertThat(renderer.pixels(ballAt(9), 321, 243).orElseThrow()).isNotEqualTo(pixels);
    int[] decoded =
        ImageIO.read(new ByteArrayInputStream(png)).getRGB(0, 0, 321, 243, null, 0, 321);
    assertThat(pixels).isEqualTo(Arrays.stream(decoded).map(argb -> argb & 0xFFFFFF).toArray());
  }

  @Test
  void aCaptureDoesNotDependOnTheOneBefore() {
    byte[] first = renderer.capture(ballAt(1), Format.PNG, 300, 200).orElseThrow();
    byte[] second = renderer.capture(ballAt(9), Format.PNG, 300, 200).orElseThrow();
    assertThat(second)
        .isNotEqualTo(first)
        .isEqualTo(new AwtRenderer().capture(ballAt(9), Format.PNG, 300, 200).orElseThrow());
  }
}
