package cabinet.system.plugins;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.render.Renderer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One plugin, whose layer is built when it is first used and then shared by its providers. */
final class Plugin {
  private final PluginFile source;
  private final Path cache;
  private @Nullable PluginLayer layer;

  Plugin(PluginFile source, Path cache) {
    this.source = source;
    this.cache = cache;
  }

  Path file() {
    return source.path();
  }

  String stamp() {
    return source.stamp();
  }

  /** Builds a layer to describe the plugin with, which the caller closes. */
  PluginLayer openForProbe() throws IOException {
    return PluginLayer.open(source.jars(), cache, true);
  }

  /** Creates the provider that a description is of. */
  synchronized <S> S create(Class<S> service, ProviderInfo provided) {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try {
      if (layer == null) {
        layer = PluginLayer.open(source.jars(), cache, false);
      }
      thread.setContextClassLoader(layer.loader());
      List<Supplier<S>> providers = layer.providers(service);
      if (provided.position() < providers.size()) {
        S provider = providers.get(provided.position()).get();
        if (provided.id().equals(idOf(provider, provided))) {
          return provider;
        }
      }
      throw new UnusablePlugin(
          "has changed, and no longer has '" + provided.id() + "' where it was");
    } catch (IOException | RuntimeException | Error e) {
      BadInput refusal = new BadInput(file().getFileName() + " " + LoadErrors.of(e));
      refusal.initCause(e);
      throw refusal;
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  private static String idOf(Object provider, ProviderInfo provided) {
    return provided.isActivity() ? ((Activity) provider).info().id() : ((Renderer) provider).id();
  }
}
