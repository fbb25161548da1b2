package cabinet.host.plugins;

import cabinet.api.BadInput;
import cabinet.api.render.Renderer;
import java.nio.file.Path;

/** A renderer in the catalogue. Only {@link #load} runs any of its code. */
public final class RendererEntry {
  private final Plugin plugin;
  private final Offer offer;

  RendererEntry(Plugin plugin, Offer offer) {
    this.plugin = plugin;
    this.offer = offer;
  }

  /** Returns its name for {@code --renderer}. */
  public String id() {
    return offer.id();
  }

  /** Returns the full path of its jar or folder. */
  public Path file() {
    return plugin.file();
  }

  /**
   * Creates the renderer, in its plugin's layer.
   *
   * @throws BadInput if the plugin no longer loads
   */
  public Renderer load() {
    return plugin.create(Renderer.class, offer);
  }
}
