package cabinet.system.worker;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.system.plugins.Catalogue;
import cabinet.system.source.CompiledFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * Where an activity's compiled code is, in a form that another process can load it from.
 *
 * @param path a jar, a folder of jars, or a {@link CompiledFolder}
 * @param id the activity's id, which may be empty if there is only one
 */
public record ActivityPath(Path path, String id) {
  /**
   * Creates the activity.
   *
   * @throws BadInput if it is not there, or cannot be loaded
   */
  Activity load(Path cache) {
    return CompiledFolder.isAt(path)
        ? CompiledFolder.load(path)
        : Catalogue.of(path, cache).activity(id, String.valueOf(path.getFileName())).load();
  }

  /** Returns the class files of the jar or folder that holds a class, by their internal names. */
  public Map<String, byte[]> classesBeside(String className) throws IOException {
    return CompiledFolder.isAt(path)
        ? CompiledFolder.classes(path)
        : Catalogue.classesBeside(className, path);
  }
}
