package cabinet.system.files;

import java.lang.module.ModuleDescriptor;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;

/** Where this copy of Cabinet is installed, and which release it is. */
public final class Installation {
  private Installation() {}

  public static String version() {
    ModuleDescriptor module = Installation.class.getModule().getDescriptor();
    return module == null ? "unreleased" : module.rawVersion().orElse("unreleased");
  }

  /** Returns {@code cabinet.jar}. */
  public static Path jar() {
    CodeSource source = Installation.class.getProtectionDomain().getCodeSource();
    try {
      return Path.of(source.getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("Cabinet was loaded from " + source.getLocation(), e);
    }
  }

  /** Returns the folder of the bundled plugins. */
  public static Path plugins() {
    return jar().resolveSibling("plugins");
  }

  /** Returns the folder of jars for authors. */
  public static Path libraries() {
    return jar().resolveSibling("lib");
  }
}
