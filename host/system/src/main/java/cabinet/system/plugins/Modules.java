package cabinet.system.plugins;

import static cabinet.system.plugins.PrivateJar.SERVICES;

import cabinet.api.Activity;
import cabinet.api.media.Speaker;
import cabinet.api.render.Renderer;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Works out a plugin's modules. A modular jar is the module that it declares. The plain jars become
 * one automatic module between them, since on a class path they may have shared packages.
 */
final class Modules {
  private static final String API = "cabinet.api";
  private static final List<String> OUR_SERVICES =
      List.of(Activity.class.getName(), Renderer.class.getName(), Speaker.class.getName());

  private final Map<String, ModuleDescriptor> byName = new LinkedHashMap<>();
  private final List<PrivateJar> plainJars = new ArrayList<>();
  private final Map<String, Set<String>> plainServices = new LinkedHashMap<>();

  Modules(List<PrivateJar> jars) throws IOException {
    for (PrivateJar jar : jars) {
      ModuleDescriptor declared = declaredBy(jar);
      checkApiPackages(jar, declared);
      if (declared == null) {
        plainJars.add(jar);
        readServices(jar);
      } else if (Activity.class.getModule().isNamed()) {
        if (byName.put(declared.name(), declared) != null) {
          throw new UnusablePlugin(
              "has two jars of the module " + declared.name() + ". Remove one.");
        }
      } else {
        // With Cabinet on a class path there is no API module for a module to require.
        plainJars.add(jar);
        declared.provides().forEach(it -> providersOf(it.service()).addAll(it.providers()));
      }
    }
    if (!plainJars.isEmpty()) {
      addAutomaticModules();
    }
  }

  Collection<ModuleDescriptor> all() {
    return byName.values();
  }

  boolean hasPlainJars() {
    return !plainJars.isEmpty();
  }

  /** Refuses, in plain words, the requirements that resolving would refuse in the JDK's. */
  void checkRequirements() {
    for (ModuleDescriptor module : all()) {
      for (Requires required : module.requires()) {
        if (required.name().equals(API)) {
          checkApiVersion(required.rawCompiledVersion().orElse("0"));
        } else if (!required.modifiers().contains(Requires.Modifier.STATIC)
            && !byName.containsKey(required.name())
            && ModuleLayer.boot().findModule(required.name()).isEmpty()) {
          throw new UnusablePlugin(
              "requires the module "
                  + required.name()
                  + (ModuleFinder.ofSystem().find(required.name()).isPresent()
                      ? ". Start Java with --add-modules " + required.name()
                      : ", which is missing. Put it in a folder together with its libraries."));
        }
      }
    }
  }

  private static void checkApiVersion(String wanted) {
    String ours = Activity.class.getModule().getDescriptor().rawVersion().orElse(wanted);
    if (!wanted.equals(ours) && Versions.compare(release(wanted), release(ours)) > 0) {
      throw new UnusablePlugin(
          "was built for the Cabinet API "
              + wanted
              + ", and this is "
              + ours
              + ". Update Cabinet.");
    }
  }

  /** Only the first two numbers count: a patch adds nothing to the API. */
  private static String release(String version) {
    return version.replaceFirst("^(\\d+\\.\\d+).*", "$1");
  }

  /** A fat jar may carry the descriptor of one of its libraries, and is then a plain jar. */
  private static @Nullable ModuleDescriptor declaredBy(PrivateJar jar) throws IOException {
    byte[] bytes = jar.read("module-info.class");
    if (bytes == null) {
      return null;
    }
    PluginLoader.checkJavaVersion(bytes);
    ModuleDescriptor declared = ModuleDescriptor.read(ByteBuffer.wrap(bytes), new Packages(jar));
    for (ModuleDescriptor.Provides provides : declared.provides()) {
      if (OUR_SERVICES.contains(provides.service())) {
        return declared;
      }
    }
    for (String service : OUR_SERVICES) {
      if (jar.has(SERVICES + service)) {
        return null;
      }
    }
    return declared.name().equals(API) ? null : declared;
  }

  private record Packages(PrivateJar jar) implements Supplier<Set<String>> {
    @Override
    public Set<String> get() {
      return jar.packages();
    }
  }

  private static void checkApiPackages(PrivateJar jar, @Nullable ModuleDescriptor declared) {
    if (jar.has("cabinet/api/Activity.class")) {
      if (declared != null) {
        throw new UnusablePlugin(
            "bundles its own copy of the Cabinet API (cabinet.api). Build it without that.");
      }
      return;
    }
    for (String name : declared == null ? jar.packages() : declared.packages()) {
      if (isApi(name)) {
        throw new UnusablePlugin(
            "shares the package " + name + " with the Cabinet API. Move its classes to another.");
      }
    }
  }

  private static boolean isApi(String packageName) {
    return packageName.equals(API) || packageName.startsWith(API + ".");
  }

  private void readServices(PrivateJar jar) throws IOException {
    for (String name : jar.names()) {
      if (name.startsWith(SERVICES)) {
        for (String provider : providersIn(jar.text(name))) {
          providersOf(name.substring(SERVICES.length())).add(provider);
        }
      }
    }
  }

  /** Returns the classes that a file in {@code META-INF/services} names. */
  static List<String> providersIn(String text) {
    List<String> providers = new ArrayList<>();
    for (StringTokenizer lines = new StringTokenizer(text, "\r\n"); lines.hasMoreTokens(); ) {
      String provider = lines.nextToken().split("#", -1)[0].strip();
      if (!provider.isEmpty()) {
        providers.add(provider);
      }
    }
    return providers;
  }

  private Set<String> providersOf(String service) {
    return plainServices.computeIfAbsent(service, unused -> new LinkedHashSet<>());
  }

  /** A class outside every package here, as in the unnamed one, joins the unnamed module. */
  private void addAutomaticModules() throws IOException {
    ModuleDescriptor.Builder module = ModuleDescriptor.newAutomaticModule("cabinet.plain.plugin");
    Set<String> packages = new HashSet<>();
    for (PrivateJar jar : plainJars) {
      packages.addAll(jar.packages());
    }
    packages.removeIf(name -> isApi(name) || !isLegal(name));
    ModuleLayer.boot().modules().forEach(system -> packages.removeAll(system.getPackages()));
    module.packages(packages);
    plainServices.forEach(
        (service, providers) -> {
          List<String> inside =
              providers.stream()
                  .filter(it -> isLegal(it) && packages.contains(parent(it)))
                  .toList();
          if (!inside.isEmpty() && isLegal(service) && service.contains(".")) {
            module.provides(service, inside);
          }
        });
    ModuleDescriptor whole = module.build();
    byName.put(whole.name(), whole);
    addAliases();
  }

  /** Whoever requires one automatic module reads them all, so an empty one will do for a name. */
  private void addAliases() throws IOException {
    Set<String> required = new HashSet<>();
    all().forEach(module -> module.requires().forEach(it -> required.add(it.name())));
    for (PrivateJar jar : plainJars) {
      String name = automaticName(jar);
      if (required.contains(name)
          && !isApi(name)
          && ModuleLayer.boot().findModule(name).isEmpty()) {
        byName.putIfAbsent(name, ModuleDescriptor.newAutomaticModule(name).build());
      }
    }
  }

  /** The name that {@code ModuleFinder.of} would give it, which is what javac saw. */
  private static String automaticName(PrivateJar jar) throws IOException {
    String named = jar.attribute("Automatic-Module-Name");
    if (named != null) {
      return named;
    }
    String stem =
        jar.original().getFileName().toString().replaceFirst("(?i)(-\\d+\\..*|\\.jar)$", "");
    return stem.replaceAll("[^A-Za-z0-9]+", ".").replaceAll("^\\.|\\.$", "");
  }

  private static String parent(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  private static boolean isLegal(String dottedName) {
    try {
      ModuleDescriptor.newModule(dottedName);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }
}
