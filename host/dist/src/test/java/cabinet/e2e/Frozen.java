package cabinet.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The files that releases made. When a test of them fails, mend the product: they never change. */
public final class Frozen {
  private Frozen() {}

  /** Returns a file or a folder, such as {@code 1.1/home}. */
  public static Path path(String name) {
    return Product.checkout().resolve("host/dist/src/test/resources/frozen").resolve(name);
  }

  /** Copies a folder to one that does not exist yet. */
  public static void copy(String name, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    try (Stream<Path> all = Files.walk(path(name))) {
      for (Path file : all.toList()) {
        Files.copy(file, to.resolve(path(name).relativize(file).toString()));
      }
    }
  }
}
