package cabinet.system.plugins;

import cabinet.api.Activity;
import cabinet.engine.run.Run;
import java.io.Closeable;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The module layer of one plugin. Its parent holds the API and the JDK, and none of the host. */
final class PluginLayer implements Closeable {
  private static final int FIRST_JAVA_WITH_NATIVE_ACCESS = 22;

  private final List<PrivateJar> jars;
  private final PluginLoader loader;
  private final ModuleLayer layer;
  private final boolean hasPlainJars;

  private PluginLayer(List<PrivateJar> jars, boolean trapsExit) throws IOException {
    this.jars = jars;
    ModuleLayer parent =
        Objects.requireNonNullElse(Activity.class.getModule().getLayer(), ModuleLayer.boot());
    Modules modules = new Modules(jars);
    modules.checkRequirements();
    hasPlainJars = modules.hasPlainJars();
    Map<String, ModuleReference> references = new HashMap<>();
    Set<String> packages = new HashSet<>();
    for (ModuleDescriptor module : modules.all()) {
      references.put(module.name(), new Reference(module));
      packages.addAll(module.packages());
    }
    loader = new PluginLoader(jars, packages, trapsExit);
    Configuration configuration =
        parent
            .configuration()
            .resolve(new Finder(references), ModuleFinder.of(), references.keySet());
    ModuleLayer.Controller controller =
        ModuleLayer.defineModules(configuration, List.of(parent), new Always(loader));
    layer = controller.layer();
    allowNativeAccess(controller);
    for (Module module : layer.modules()) {
      addImpliedReads(controller, module, module.getDescriptor());
      // The engine reads an activity's images and sounds, which a module otherwise keeps to itself.
      for (String name : module.getPackages()) {
        controller.addOpens(module, name, Run.class.getModule());
      }
    }
  }

  /** Copies the jars and builds their layer. With {@code trapsExit}, see {@link ExitTrap}. */
  static PluginLayer open(List<Path> files, @Nullable Path cache, boolean trapsExit)
      throws IOException {
    List<PrivateJar> jars = new ArrayList<>();
    try {
      for (Path file : files) {
        jars.add(PrivateJar.open(file, cache, subject(file, files)));
      }
      return new PluginLayer(jars, trapsExit);
    } catch (IOException | RuntimeException | Error e) {
      closeAll(jars);
      throw e;
    }
  }

  /** Returns how a message about a plugin goes on to one of its jars. */
  static String subject(Path jar, List<Path> all) {
    return all.size() == 1 ? "" : "has " + jar.getFileName() + ", which ";
  }

  ClassLoader loader() {
    return loader;
  }

  /** Returns this plugin's providers of a service, not yet created, always in the same order. */
  <S> List<Supplier<S>> providers(Class<S> service) {
    // Only a search by loader finds a provider in the unnamed package.
    ServiceLoader<S> search =
        hasPlainJars ? ServiceLoader.load(service, loader) : ServiceLoader.load(layer, service);
    Map<String, Supplier<S>> byName = new TreeMap<>();
    for (ServiceLoader.Provider<S> provider : search.stream().toList()) {
      // The type of a static provider() method is what it returns.
      if (provider.type() == service || loader.equals(provider.type().getClassLoader())) {
        String name = provider.type().getName();
        byName.put(byName.containsKey(name) ? name + " " + byName.size() : name, provider);
      }
    }
    return new ArrayList<>(byName.values());
  }

  /** Returns the version of a class's module, else of its jar, else "0". */
  String versionOf(Class<?> type) throws IOException {
    ModuleDescriptor module = type.getModule().getDescriptor();
    if (module != null && module.rawVersion().isPresent()) {
      return module.rawVersion().get();
    }
    for (PrivateJar jar : jars) {
      if (jar.domain().equals(type.getProtectionDomain())) {
        return Objects.requireNonNullElse(jar.attribute("Implementation-Version"), "0");
      }
    }
    return "0";
  }

  @Override
  public void close() throws IOException {
    closeAll(jars);
  }

  private static void closeAll(List<PrivateJar> jars) throws IOException {
    for (PrivateJar jar : jars) {
      jar.close();
    }
  }

  /**
   * With G1 and class-data sharing, JDK 17 forgets which of its own modules' requirements are
   * transitive, so a plugin that requires {@code java.desktop} could not use {@code java.xml}.
   */
  private static void addImpliedReads(
      ModuleLayer.Controller controller, Module reader, ModuleDescriptor required) {
    for (ModuleDescriptor.Requires next : required.requires()) {
      Module inJdk = ModuleLayer.boot().findModule(next.name()).orElse(null);
      if (inJdk != null) {
        controller.addReads(reader, inJdk);
        addImpliedReads(controller, reader, inJdk.getDescriptor());
      }
    }
  }

  /**
   * A newer Java prints warnings, over the picture, when a module without native access uses JNI.
   */
  private static void allowNativeAccess(ModuleLayer.Controller controller) {
    if (Runtime.version().feature() >= FIRST_JAVA_WITH_NATIVE_ACCESS) {
      try {
        for (Module module : controller.layer().modules()) {
          ModuleLayer.Controller.class
              .getMethod("enableNativeAccess", Module.class)
              .invoke(controller, module);
        }
      } catch (ReflectiveOperationException e) {
        // The host has no native access to pass on. The plugin still works, with those warnings.
      }
    }
  }

  private record Always(ClassLoader loader) implements Function<String, ClassLoader> {
    @Override
    public ClassLoader apply(String module) {
      return loader;
    }
  }

  private record Finder(Map<String, ModuleReference> references) implements ModuleFinder {
    @Override
    public Optional<ModuleReference> find(String name) {
      return Optional.ofNullable(references.get(name));
    }

    @Override
    public Set<ModuleReference> findAll() {
      return new HashSet<>(references.values());
    }
  }

  private static final class Reference extends ModuleReference {
    Reference(ModuleDescriptor descriptor) {
      super(descriptor, null);
    }

    @Override
    public ModuleReader open() throws IOException {
      throw new IOException("a plugin's content is read through its class loader");
    }
  }
}
