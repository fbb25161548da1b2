package cabinet.tools.junit;

import cabinet.api.BadInput;
import cabinet.system.source.SourceFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The tests' data: the files in a folder called {@code resources} beside them.
 *
 * @param contents each file's content, by its name on the class path
 */
record TestResources(List<Path> files, Map<String, byte[]> contents) {
  private static final long MOST_BYTES = 8 << 20;

  static TestResources beside(List<SourceFile> tests) throws IOException {
    TestResources found = new TestResources(new ArrayList<>(), new HashMap<>());
    long size = 0;
    for (Path folder :
        tests.stream().map(test -> test.path().resolveSibling("resources")).distinct().toList()) {
      try (Stream<Path> all = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
        for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
          size += Files.size(file);
          if (size > MOST_BYTES) {
            throw new BadInput(folder + " holds over 8 MB, which is the most for tests' data");
          }
          String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
          found.files.add(file);
          found.contents.put(name, Files.readAllBytes(file));
        }
      }
    }
    return found;
  }
}
