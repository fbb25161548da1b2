package cabinet.tools.junit;

import cabinet.api.BadInput;
import cabinet.system.source.SourceFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The tests' data: the files in a folder called {@code resources} beside them. */
final class TestResources {
  private static final long MOST_BYTES = 8 << 20;

  private TestResources() {}

  /** Returns each file's content by its name on the class path. */
  static Map<String, byte[]> beside(List<SourceFile> tests) throws IOException {
    Map<String, byte[]> found = new HashMap<>();
    long size = 0;
    for (Path folder :
        tests.stream().map(test -> test.path().resolveSibling("resources")).distinct().toList()) {
      try (Stream<Path> all = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
        for (Path file : all.filter(Files::isRegularFile).toList()) {
          size += Files.size(file);
          if (size > MOST_BYTES) {
            throw new BadInput(folder + " holds over 8 MB, which is the most for tests' data");
          }
          String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
          found.put(name, Files.readAllBytes(file));
        }
      }
    }
    return found;
  }
}
