package cabinet.awt;

import cabinet.api.render.Display;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Renderer;
import cabinet.api.render.Surroundings;
import cabinet.api.render.Unavailable;
import cabinet.awt.raster.OffscreenRenderer;
import cabinet.awt.window.WindowOpener;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows frames in a window. It names no AWT class, so that listing it loads no toolkit. */
public final class AwtRenderer implements Renderer {
  private static final String HEADLESS = "java.awt.headless";

  private @Nullable OffscreenRenderer offscreen;

  /** Creates the renderer. The service loader calls this. */
  public AwtRenderer() {}

  @Override
  public String id() {
    return "awt";
  }

  @Override
  public Display open(Surroundings around) throws Unavailable {
    requireDisplay(around);
    return WindowOpener.open(around);
  }

  @Override
  public Optional<String> obstacle(Surroundings around) {
    try {
      requireDisplay(around);
      WindowOpener.check(around);
      return Optional.empty();
    } catch (Unavailable e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  @Override
  public synchronized Optional<byte[]> capture(Frame frame, Format format, int width, int height) {
    return format == Format.PNG
        ? Optional.of(offscreen().png(frame, width, height))
        : Optional.empty();
  }

  @Override
  public synchronized Optional<int[]> pixels(Frame frame, int width, int height) {
    return Optional.of(offscreen().pixels(frame, width, height));
  }

  private OffscreenRenderer offscreen() {
    if (offscreen == null) {
      // Unless Java is headless, even drawing on an image connects to DISPLAY, which may name a
      // server that has gone. AWT reads this property once, so a window that is already open is
      // not affected.
      System.getProperties().putIfAbsent(HEADLESS, "true");
      offscreen = new OffscreenRenderer();
    }
    return offscreen;
  }

  private static void requireDisplay(Surroundings around) throws Unavailable {
    String system = System.getProperty("os.name", "");
    boolean needsX = !system.startsWith("Windows") && !system.startsWith("Mac");
    if (needsX && around.environment().getOrDefault("DISPLAY", "").isBlank()) {
      throw new Unavailable(
          "there is no display (DISPLAY is not set). Start from a desktop, or use --renderer=console");
    }
  }
}
