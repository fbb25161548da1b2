package cabinet.host.plugins;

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
  PluginLayer openForTrial() throws IOException {
    return PluginLayer.open(source.jars(), cache, true);
  }

  /** Creates the provider that made an offer. */
  synchronized <S> S create(Class<S> service, Offer offer) {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try {
      if (layer == null) {
        layer = PluginLayer.open(source.jars(), cache, false);
      }
      thread.setContextClassLoader(layer.loader());
      List<Supplier<S>> providers = layer.providers(service);
      if (offer.position() < providers.size()) {
        S provider = providers.get(offer.position()).get();
        if (offer.id().equals(idOf(provider, offer))) {
          return provider;
        }
      }
      throw new Unusable("has changed, and no longer has '" + offer.id() + "' where it was");
    } catch (IOException | RuntimeException | Error e) {
      BadInput refusal = new BadInput(file().getFileName() + " " + Reasons.of(e));
      refusal.initCause(e);
      throw refusal;
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  private static String idOf(Object provider, Offer offer) {
    return offer.isActivity() ? ((Activity) provider).info().id() : ((Renderer) provider).id();
  }
}
