package cabinet.console.tty;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;
import org.jline.nativ.OSInfo;

/**
 * Loads JLine's native library, which it unpacks once into the cache. The build's shade relocation
 * substitutes this class for JLine's {@code JLineNativeLoader}. That one unpacks the library at
 * every start and initialises {@code java.util.logging} first, which costs a fifth of the time to
 * the first frame.
 */
public final class NativeLibrary {
  /** Part of the file's name, so that another JLine never gets this one's library. */
  static final String JLINE_VERSION = "4.6.0";

  private static boolean loaded;

  private NativeLibrary() {}

  /** Called by JLine's native classes before they are used. */
  public static synchronized boolean initialize() {
    if (!loaded) {
      throw new UnsatisfiedLinkError("JLine's native library cannot be loaded here");
    }
    return true;
  }

  /** Loads it from the cache, or else from a temporary copy, and returns whether it could. */
  static synchronized boolean load(Path cache) {
    loaded = loaded || loadFrom(cache) || loadTemporary();
    return loaded;
  }

  private static boolean loadFrom(Path folder) {
    Optional<Path> library = unpacked(folder);
    try {
      if (library.isPresent()) {
        System.load(library.get().toAbsolutePath().toString());
      }
      return library.isPresent();
    } catch (UnsatisfiedLinkError e) {
      // The folder is mounted noexec, or another class loader's copy of this plugin has already
      // loaded the file.
      return false;
    }
  }

  private static boolean loadTemporary() {
    try {
      Path folder = Files.createTempDirectory("cabinet-jline");
      folder.toFile().deleteOnExit();
      boolean worked = loadFrom(folder);
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
        for (Path file : files) {
          file.toFile().deleteOnExit();
        }
      }
      return worked;
    } catch (IOException e) {
      return false;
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
