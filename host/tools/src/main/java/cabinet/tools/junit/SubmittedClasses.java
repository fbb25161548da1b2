package cabinet.tools.junit;

import cabinet.system.source.ClassNames;
import cabinet.system.source.CompiledFolder;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A submission's class files, by their binary names.
 *
 * @param errors javac's messages for the classes that are not there because they did not compile
 */
record SubmittedClasses(Map<String, byte[]> classes, String errors) {
  /** Reads folders of classes, and jars. */
  static SubmittedClasses in(List<Path> code) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    StringBuilder errors = new StringBuilder();
    for (Path path : code) {
      try (FileSystem jar = Files.isDirectory(path) ? null : FileSystems.newFileSystem(path)) {
        Path top = jar == null ? path : jar.getPath("/");
        CompiledFolder.classes(top)
            .forEach((name, bytes) -> classes.putIfAbsent(name.replace('/', '.'), bytes));
        errors.append(CompiledFolder.errors(top));
      }
    }
    classes.keySet().removeIf(name -> name.contains("-") || JUnitLibrary.owns(name));
    return new SubmittedClasses(classes, errors.toString());
  }

  /** Returns the qualified names of the classes that have some simple names. */
  List<String> named(Set<String> simpleNames) {
    return classes.keySet().stream()
        .filter(name -> simpleNames.contains(ClassNames.simpleName(name)))
        .toList();
  }
}
