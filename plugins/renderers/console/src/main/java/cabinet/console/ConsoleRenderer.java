package cabinet.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.render.Display;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Renderer;
import cabinet.api.render.Surroundings;
import cabinet.api.render.Unavailable;
import cabinet.console.cells.Capabilities;
import cabinet.console.cells.ColourDepth;
import cabinet.console.cells.Grid;
import cabinet.console.cells.GridCapture;
import cabinet.console.screen.FramePainter;
import cabinet.console.tty.TtyOpener;
import java.util.Optional;

/** Shows frames in a terminal, with keys and mouse. */
public final class ConsoleRenderer implements Renderer {
  /**
   * Creates the renderer. JLine's terminal and native code are not loaded until a display is
   * opened.
   */
  public ConsoleRenderer() {}

  @Override
  public String id() {
    return "console";
  }

  @Override
  public Optional<String> obstacle(Surroundings around) {
    if (around.remoteTerminal().isEmpty() && !around.isTerminal()) {
      return Optional.of("standard input and output are not both a terminal");
    }
    if ("dumb".equals(around.environment().get("TERM"))) {
      return Optional.of("TERM is dumb, so the terminal cannot move its cursor");
    }
    return Optional.empty();
  }

  @Override
  public Display open(Surroundings around) throws Unavailable {
    Optional<String> obstacle = obstacle(around);
    if (obstacle.isPresent()) {
      throw new Unavailable(obstacle.get());
    }
    return new ConsoleDisplay(around, new TtyOpener(around)).start();
  }

  @Override
  public Optional<byte[]> capture(Frame frame, Format format, int width, int height) {
    if (format != Format.TEXT && format != Format.ANSI) {
      return Optional.empty();
    }
    boolean text = format == Format.TEXT;
    Grid grid = new Grid(width, height);
    Capabilities capabilities = new Capabilities(text ? ColourDepth.NONE : ColourDepth.TRUE, true);
    FramePainter.still(frame, grid, capabilities);
    return Optional.of((text ? GridCapture.text(grid) : GridCapture.ansi(grid)).getBytes(UTF_8));
  }
}
