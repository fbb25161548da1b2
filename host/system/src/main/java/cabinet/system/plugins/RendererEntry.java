package cabinet.system.plugins;

import cabinet.api.BadInput;
import cabinet.api.render.Renderer;
import java.nio.file.Path;

/** A renderer in the catalogue. Only {@link #load} runs any of its code. */
public final class RendererEntry {
  private final Plugin plugin;
  private final ProviderInfo provided;

  private final boolean isAccepted;

  RendererEntry(Plugin plugin, ProviderInfo provided, boolean isAccepted) {
    this.isAccepted = isAccepted;
    this.plugin = plugin;
    this.provided = provided;
  }

  /** Returns its name for {@code --renderer}. */
  public String id() {
    return provided.id();
  }

  /** Returns the full path of its jar or folder. */
  public Path file() {
    return plugin.file();
  }

  /** Returns whether it came with the product or is trusted, and so may run without being named. */
  public boolean isAccepted() {
    return isAccepted;
  }

  /** Builds its plugin's layer on another thread, so that {@link #load} has less to do. */
  public void preload() {
    Thread thread =
        new Thread("cabinet-preload") {
          @Override
          public void run() {
            try {
              load();
            } catch (BadInput e) {
              // Whoever needs the renderer will load it again, and hear why.
            }
          }
        };
    thread.setDaemon(true);
    thread.start();
  }

  /**
   * Creates the renderer, in its plugin's layer.
   *
   * @throws BadInput if the plugin no longer loads
   */
  public Renderer load() {
    return (Renderer) plugin.create(Service.RENDERER, provided.position(), provided.id());
  }
}
