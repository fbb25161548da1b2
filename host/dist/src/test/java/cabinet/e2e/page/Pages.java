package cabinet.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Installed;
import cabinet.e2e.Product;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Pages from the packaged product. An export takes many seconds, so each is made only once. */
final class Pages {
  static final List<String> BUNDLED =
      List.of(
          "cmyk",
          "dots-and-boxes",
          "pixel-art",
          "rpssl",
          "shape-invasion",
          "snake",
          "sokoban",
          "tetris");

  private static final Map<List<String>, Path> MADE = new HashMap<>();

  private Pages() {}

  /** Returns the page of all eight activities. */
  static Path bundled() {
    return of(BUNDLED);
  }

  /** Returns the page of all the examples. */
  static Path examples() {
    return of(exampleSources().stream().map(Path::toString).toList());
  }

  /** Returns the main file of each example but two that are no activities. */
  static List<Path> exampleSources() {
    try (Stream<Path> files = Files.walk(Product.checkout().resolve("examples"), 2)) {
      return files
          .filter(file -> file.toString().endsWith(".java"))
          .filter(file -> !file.endsWith("Cmyk.java") && !file.endsWith("Sketch.java"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the page of some ids or paths. */
  static synchronized Path of(List<String> words) {
    Installed.require("chromedriver");
    return MADE.computeIfAbsent(words, Pages::export);
  }

  private static Path export(List<String> words) {
    try {
      Path folder = Files.createDirectories(Product.folder().resolveSibling("pages"));
      Path page = folder.resolve(MADE.size() + ".html");
      List<String> command = new ArrayList<>(List.of("export", "-o", page.toString()));
      command.addAll(words);
      Product.Result result = new Product(folder).run(command, "");
      assertThat(result.status()).as(result.err()).isZero();
      return page;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
