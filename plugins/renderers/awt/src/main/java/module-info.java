import org.jspecify.annotations.NullMarked;

/** The window renderer, {@code awt}. */
@NullMarked
module cabinet.awt {
  requires cabinet.api;
  requires java.desktop;
  requires static org.jspecify;

  provides cabinet.api.render.Renderer with
      cabinet.awt.AwtRenderer;
}
