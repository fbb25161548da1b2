package cabinet.export;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Reads the files of jars and folders into memory. */
final class Archives {
  private static final int LARGEST = 128 << 20;

  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private int room = LARGEST;

  private Archives() {}

  /** Returns the files by name, without metadata. The first of a name wins, as on a class path. */
  static SortedMap<String, byte[]> read(List<Path> paths) throws Refusal {
    Archives archives = new Archives();
    for (Path path : paths) {
      try {
        if (Files.isDirectory(path)) {
          archives.addFolder(path);
        } else {
          archives.addJar(path);
        }
      } catch (IOException e) {
        throw new Refusal(path + " cannot be exported: " + e.getMessage());
      }
    }
    return archives.files;
  }

  private void addFolder(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        try (InputStream in = Files.newInputStream(file)) {
          add(folder.relativize(file).toString().replace(File.separatorChar, '/'), in);
        }
      }
    }
  }

  private void addJar(Path path) throws IOException {
    try (JarFile jar = new JarFile(path.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
      for (JarEntry entry : jar.versionedStream().filter(each -> !each.isDirectory()).toList()) {
        try (InputStream in = jar.getInputStream(entry)) {
          add(entry.getName(), in);
        }
      }
    }
  }

  private void add(String name, InputStream in) throws IOException {
    if (name.startsWith("META-INF/") || name.startsWith(".") || files.containsKey(name)) {
      return;
    }
    byte[] content = in.readNBytes(room + 1);
    room -= content.length;
    if (room < 0) {
      throw new IOException("unpacked, it is larger than the limit of 128 MiB");
    }
    files.put(name, content);
  }
}
