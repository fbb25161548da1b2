package cabinet.console.plain;

import cabinet.api.render.Display;
import cabinet.api.render.Renderer;
import cabinet.api.render.Surroundings;

/** Prints frames in words and reads answers a line at a time. It opens anywhere. */
public final class PlainRenderer implements Renderer {
  /** Creates one. */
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
