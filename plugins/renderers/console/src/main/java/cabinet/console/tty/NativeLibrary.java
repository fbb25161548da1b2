package cabinet.console.tty;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;
import org.jline.nativ.JLineNativeLoader;
import org.jline.nativ.OSInfo;

/**
 * Loads JLine's native library from a copy in the cache. Left to itself, JLine would unpack the
 * library into the temporary folder at every start, and on Windows could not delete it afterwards.
 */
final class NativeLibrary {
  /** Part of the file's name, so that another JLine never gets this one's library. */
  static final String JLINE_VERSION = "4.6.0";

  private static final String FOLDER_PROPERTY = "library.jline.path";
  private static final String NAME_PROPERTY = "library.jline.name";

  private NativeLibrary() {}

  /**
   * Loads it, and returns whether it could. If the cache cannot be used, JLine unpacks a temporary
   * copy.
   */
  static synchronized boolean load(Path cache) {
    Optional<Path> library = unpacked(cache);
    try {
      if (library.isPresent()) {
        System.setProperty(FOLDER_PROPERTY, cache.toAbsolutePath().toString());
        System.setProperty(NAME_PROPERTY, String.valueOf(library.get().getFileName()));
      }
      return JLineNativeLoader.initialize();
    } catch (RuntimeException noneForThisSystem) {
      return false;
    } finally {
      // Another plugin may bring a JLine of its own.
      System.clearProperty(FOLDER_PROPERTY);
      System.clearProperty(NAME_PROPERTY);
    }
  }

  /**
   * Returns an intact copy of the library in a folder, unpacking it if needed, or empty if that
   * fails.
   */
  static Optional<Path> unpacked(Path cache) {
    String system = System.getProperty("os.name", "").replace(' ', '-');
    String name = "jline-" + JLINE_VERSION + "-" + system + "-" + System.getProperty("os.arch");
    Path library = cache.resolve(name + ".lib");
    Path checksum = cache.resolve(name + ".crc");
    if (!isIntact(library, checksum)) {
      try (InputStream packed = OSInfo.class.getResourceAsStream(resource())) {
        if (packed == null) {
          return Optional.empty();
        }
        byte[] bytes = packed.readAllBytes();
        Files.createDirectories(cache);
        replace(library, bytes);
        replace(checksum, checksum(bytes));
      } catch (IOException e) {
        return Optional.empty();
      }
    }
    return Optional.of(library);
  }

  /** Loading a truncated library would kill the process, so it is checked at every start. */
  private static boolean isIntact(Path library, Path checksum) {
    try (InputStream code = new FileInputStream(library.toFile());
        InputStream sum = new FileInputStream(checksum.toFile())) {
      return Arrays.equals(checksum(code.readAllBytes()), sum.readAllBytes());
    } catch (IOException e) {
      return false;
    }
  }

  private static byte[] checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return Long.toString(crc.getValue()).getBytes(UTF_8);
  }

  private static String resource() {
    String file = System.mapLibraryName("jlinenative").replace(".dylib", ".jnilib");
    return OSInfo.getNativeLibFolderPathForCurrentOS() + "/" + file;
  }

  /** Another Cabinet may have the old file loaded, so it is never written in place. */
  private static void replace(Path file, byte[] bytes) throws IOException {
    Path fresh = file.resolveSibling(file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      Files.write(fresh, bytes);
      Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(fresh);
    }
  }
}
