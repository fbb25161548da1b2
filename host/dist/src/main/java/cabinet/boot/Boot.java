package cabinet.boot;

import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.reflect.InvocationTargetException;
import java.util.List;

/**
 * The entry point of {@code cabinet.jar}. It defines the API in one layer, which plugins build on,
 * and the host in another, which they cannot see. The JVM's own layer stays as {@code java -jar}
 * makes it: archived, and with every JDK module that a plugin might require.
 */
public final class Boot {
  private static final int FIRST_JAVA_WITH_NATIVE_ACCESS = 22;

  /** The module that {@link MergeModules} makes of all the host's. */
  static final String HOST = "cabinet.host";

  private Boot() {}

  /** Runs the host, or the class that {@code cabinet.main} names, and throws whatever that does. */
  public static void main(String[] args) throws Throwable {
    ShadedLoader loader = new ShadedLoader(Boot.class.getProtectionDomain());
    ModuleLayer api = define(ModuleLayer.boot(), loader, List.of("cabinet.api")).layer();
    ModuleLayer.Controller controller = define(api, loader, List.of(HOST));
    Class<?> main = loader.loadClass(System.getProperty("cabinet.main", "cabinet.host.Main"));
    controller.addExports(main.getModule(), main.getPackageName(), Boot.class.getModule());
    if (Runtime.version().feature() >= FIRST_JAVA_WITH_NATIVE_ACCESS) {
      // The manifest grants this class native access, and the host passes it on to plugins.
      ModuleLayer.Controller.class
          .getMethod("enableNativeAccess", Module.class)
          .invoke(controller, main.getModule());
    }
    Thread.currentThread().setContextClassLoader(loader);
    try {
      main.getMethod("main", String[].class).invoke(null, (Object) args);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private static ModuleLayer.Controller define(
      ModuleLayer parent, ShadedLoader loader, List<String> names) throws IOException {
    Configuration configuration =
        parent.configuration().resolve(new ShadedModules(loader, names), ModuleFinder.of(), names);
    return ModuleLayer.defineModules(configuration, List.of(parent), loader);
  }
}
