package cabinet.tools.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.system.files.SafeFiles;
import cabinet.system.os.Failure;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The page that {@code cabinet serve} gives a browser. It is the same for every server. */
public final class ServedPage {
  private static final String FILE = "lib/web/served.html";
  private static final String STARTER = "cabinet.web.served.RemotePage";

  private static final List<String> JARS =
      List.of(
          "cabinet.jar",
          "plugins/cabinet-awt.jar",
          "lib/web/cabinet-web.jar",
          "lib/web/compiler/cabinet-export.jar");

  /** What the page is made from. A change to anything else leaves a kept page good. */
  private static final Pattern SOURCES = Pattern.compile("cabinet/(api|engine|awt|web|export)/.*");

  private ServedPage() {}

  /** Puts the page into a product, for the build. It takes the product's folder and a cache. */
  public static void main(String[] args) throws IOException {
    Path product = Path.of(args[0]);
    Files.write(product.resolve(FILE), load(product, Path.of(args[1]), System.out::println));
  }

  /**
   * Returns the page. A quick build has none, so then it is compiled, which takes some seconds, and
   * kept in the cache folder.
   *
   * @param progress takes each line of progress, and each warning
   */
  public static byte[] load(Path product, Path cache, Consumer<String> progress) {
    try {
      Path built = product.resolve(FILE);
      Path kept = Files.exists(built) ? built : cache.resolve("served-" + stamp(product) + ".html");
      if (Files.exists(kept)) {
        return Files.readAllBytes(kept);
      }
      progress.accept("Compiling the page for browsers, once for this build");
      byte[] page =
          new PageCompiler(product, progress).compile(STARTER, "Cabinet", List.of(), false);
      keep(page, cache, kept, progress);
      return page;
    } catch (IOException e) {
      throw new Failure("the page for browsers cannot be read: " + SafeFiles.reason(e));
    }
  }

  private static String stamp(Path product) throws IOException {
    CRC32 stamp = new CRC32();
    for (String name : JARS) {
      try (ZipFile jar = new ZipFile(product.resolve(name).toFile())) {
        for (ZipEntry entry : Collections.list(jar.entries())) {
          if (SOURCES.matcher(entry.getName()).matches()) {
            stamp.update((entry.getName() + entry.getCrc()).getBytes(UTF_8));
          }
        }
      }
    }
    return Long.toHexString(stamp.getValue());
  }

  private static void keep(byte[] page, Path cache, Path file, Consumer<String> warnings) {
    try (DirectoryStream<Path> outdated =
        Files.newDirectoryStream(Files.createDirectories(cache), "served-*.html")) {
      for (Path old : outdated) {
        Files.deleteIfExists(old);
      }
      SafeFiles.write(file, page);
    } catch (IOException e) {
      warnings.accept("The page cannot be kept in " + cache + ": " + SafeFiles.reason(e));
    }
  }
}
