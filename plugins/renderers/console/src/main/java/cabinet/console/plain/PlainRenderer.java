package cabinet.console.plain;

import cabinet.api.render.Display;
import cabinet.api.render.Renderer;
import cabinet.api.render.Surroundings;

/**
 * Prints frames as text and reads input a line at a time. It needs no terminal, so it can always
 * open.
 */
public final class PlainRenderer implements Renderer {
  /** Creates the renderer. The service loader calls this. */
  public PlainRenderer() {}

  @Override
  public String id() {
    return "plain";
  }

  @Override
  public Display open(Surroundings around) {
    return new PlainDisplay(around);
  }
}
