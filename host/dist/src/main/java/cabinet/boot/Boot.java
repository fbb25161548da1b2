package cabinet.boot;

import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.reflect.InvocationTargetException;
import java.util.List;

/**
 * The entry point of {@code cabinet.jar}. It defines a layer with the API, which plugins build on,
 * and the host, which exports nothing to them. The JVM's own layer stays as {@code java -jar} makes
 * it: archived, and with every JDK module that a plugin might require.
 */
public final class Boot {
  private static final int FIRST_JAVA_WITH_NATIVE_ACCESS = 22;

  /** The module that {@link MergeModules} makes of all the host's. */
  static final String HOST = "cabinet.host";

  private Boot() {}

  /** Runs the host, or the class that {@code cabinet.main} names, and throws whatever that does. */
  public static void main(String[] args) throws Throwable {
    ShadedLoader loader = new ShadedLoader(Boot.class.getProtectionDomain());
    List<String> names = List.of("cabinet.api", HOST);
    ModuleLayer jdk = ModuleLayer.boot();
    Configuration configuration =
        jdk.configuration().resolve(new ShadedModules(loader, names), ModuleFinder.of(), names);
    ModuleLayer.Controller controller =
        ModuleLayer.defineModules(configuration, List.of(jdk), loader);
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
}
