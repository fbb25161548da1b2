package cabinet.system.plugins;

import cabinet.api.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One plugin, whose layer is built when it is first used and then shared by its providers. */
final class Plugin {
  private final PluginFile source;
  private final @Nullable Path cache;
  private final boolean isOwn;
  private List<Path> libraries = List.of();
  private @Nullable PluginLayer layer;

  /** Takes the folder for private copies of its jars, or null if they are copies already. */
  Plugin(PluginFile source, @Nullable Path cache, boolean isOwn) {
    this.source = source;
    this.cache = cache;
    this.isOwn = isOwn;
  }

  Path file() {
    return source.path();
  }

  /** Returns whether it came with the product. */
  boolean isOwn() {
    return isOwn;
  }

  /** Returns the jars that its manifests name, which need not exist. */
  List<Path> libraries() {
    return libraries;
  }

  void libraries(List<Path> known) {
    libraries = known;
  }

  void findLibraries() {
    libraries = JarContents.librariesOf(source.jars());
  }

  /** Returns its own jars, and then the libraries that exist. */
  List<Path> jars() {
    List<Path> jars = new ArrayList<>(source.jars());
    for (Path library : libraries) {
      if (Files.isRegularFile(library)) {
        jars.add(library);
      }
    }
    return jars;
  }

  /** Returns text that changes whenever one of its jars or libraries does. */
  String stamp() {
    String stamp = source.stamp();
    for (Path library : libraries) {
      stamp = stamp.concat("/").concat(PluginFile.stampOf(library));
    }
    return stamp;
  }

  /** Returns whether its own jars are as they were when it was listed. */
  boolean isUnchanged() {
    return PluginFile.at(file()).stamp().equals(source.stamp());
  }

  Optional<String> whyUnreadable() {
    try {
      for (Path jar : source.jars()) {
        if (Files.size(jar) > 0 && Files.isRegularFile(jar)) {
          Files.newInputStream(jar).close();
        } else {
          PrivateJar.open(jar, null, PluginLayer.subject(jar, source.jars())).close();
        }
      }
      return Optional.empty();
    } catch (IOException | UnusablePlugin e) {
      return Optional.of(LoadErrors.of(e));
    }
  }

  /** Builds a layer to describe the plugin with, which the caller closes. */
  PluginLayer openForProbe() throws IOException {
    return PluginLayer.open(jars(), cache, true);
  }

  /** Creates the provider that was described at a position and with an id. */
  synchronized Object create(Service service, int position, String id) {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try {
      if (layer == null) {
        layer = PluginLayer.open(jars(), cache, false);
      }
      thread.setContextClassLoader(layer.loader());
      List<? extends Supplier<?>> providers = layer.providers(service.type());
      if (position < providers.size()) {
        Object provider = providers.get(position).get();
        if (id.equals(service.idOf(provider))) {
          return provider;
        }
      }
      throw new UnusablePlugin("has changed, and no longer has '" + id + "' where it was");
    } catch (IOException | RuntimeException | Error e) {
      BadInput refusal = new BadInput(file().getFileName() + " " + LoadErrors.of(e));
      refusal.initCause(e);
      throw refusal;
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
