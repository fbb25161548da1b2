package cabinet.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Renderer;
import cabinet.api.render.Unavailable;
import cabinet.api.scene.Canvas;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;

class ConsoleRendererTest {
  private final Renderer renderer = new ConsoleRenderer();
  private final Frame frame = Frame.of("Game", new Canvas().scene()).build();

  @Test
  void bothRenderersAreFoundOnAClassPath() {
    assertThat(ServiceLoader.load(Renderer.class))
        .extracting(Renderer::id)
        .containsExactly("console", "plain");
  }

  @Test
  void aPipeAndADumbTerminalAreRefusedWithNothingPrinted() {
    FakeSurroundings dumb = new FakeSurroundings("", true);
    dumb.variables.put("TERM", "dumb");
    for (FakeSurroundings host : List.of(new FakeSurroundings("", false), dumb)) {
      assertThatThrownBy(() -> renderer.open(host)).isInstanceOf(Unavailable.class);
      assertThat(host.printed()).isEmpty();
    }
  }

  @Test
  void capturesHaveALineForEachRow() {
    assertThat(capture(Format.TEXT))
        .hasLineCount(24)
        .startsWith("  Game\n")
        .doesNotContain("\033", " \n");
    assertThat(capture(Format.ANSI)).hasLineCount(24).startsWith("\033[48;2;22;25;39m");
    assertThat(renderer.capture(frame, Format.PNG, 80, 24)).isEmpty();
  }

  private String capture(Format format) {
    return new String(renderer.capture(frame, format, 80, 24).orElseThrow(), UTF_8);
  }
}
