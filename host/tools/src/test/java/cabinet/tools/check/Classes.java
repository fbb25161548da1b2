package cabinet.tools.check;

import cabinet.system.source.CompiledFolder;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;

/** Reads the class files of the tests themselves. */
final class Classes {
  private Classes() {}

  static OwnCode of(Class<?> type) {
    try {
      Path folder = Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
      return new OwnCode(type.getName(), CompiledFolder.classes(folder)::get);
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
