package cabinet.system.plugins;

import cabinet.api.TextFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The files in a plugin's jars, read without loading any class. */
public final class JarContents implements Closeable, Function<String, byte @Nullable []> {
  private static final int LARGEST_ENTRY = 16 << 20;
  private static final int MOST_LIBRARIES = 500;

  private final List<JarFile> jars = new ArrayList<>();

  JarContents(List<Path> files) throws IOException {
    try {
      for (Path file : files) {
        jars.add(open(file));
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  private static JarFile open(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new NoSuchFileException(file.toString());
    }
    return new JarFile(file.toFile(), false, ZipFile.OPEN_READ, JarFile.runtimeVersion());
  }

  /**
   * Returns the other jars that the manifests of some name in {@code Class-Path}, present or not. A
   * confined plugin can read whatever is named, so only jars count, and only those that are under
   * the folder above its own.
   */
  static List<Path> librariesOf(List<Path> own) {
    List<Path> all = new ArrayList<>(own);
    for (int i = 0; i < all.size() && all.size() < MOST_LIBRARIES; i++) {
      Path top = own.get(0).resolveSibling("..").normalize();
      try (JarFile jar = open(all.get(i))) {
        Manifest manifest = jar.getManifest();
        String names =
            manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
        for (String name : names == null ? new String[0] : names.strip().split(" +", -1)) {
          Path library = resolve(all.get(i), name);
          if (library != null && library.startsWith(top) && !all.contains(library)) {
            all.add(library);
          }
        }
      } catch (IOException e) {
        // A missing library is passed over, as Java does, and the probe reports a damaged one.
      }
    }
    return List.copyOf(all.subList(own.size(), all.size()));
  }

  private static @Nullable Path resolve(Path jar, String reference) {
    try {
      URI address = jar.toUri().resolve(reference);
      return "file".equals(address.getScheme()) && PluginFile.isJar(Path.of(address))
          ? Path.of(address).normalize()
          : null;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  /** Returns the class files of the first jar that holds a class, by their internal names. */
  public static Function<String, byte @Nullable []> classesBeside(
      String className, List<Path> files) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    try (JarContents contents = new JarContents(files)) {
      for (JarFile jar : contents.jars) {
        if (classes.isEmpty() && jar.getEntry(className.replace('.', '/') + ".class") != null) {
          long bytes = 0;
          for (JarEntry entry : jar.versionedStream().toList()) {
            if (entry.getName().endsWith(".class") && bytes < 4L * LARGEST_ENTRY) {
              byte[] content = read(jar, entry);
              bytes += content.length;
              classes.put(entry.getName().replaceFirst("\\.class$", ""), content);
            }
          }
        }
      }
    }
    return classes::get;
  }

  /** Returns the class file with an internal name, or null. */
  @Override
  public byte @Nullable [] apply(String className) {
    try {
      for (JarFile jar : jars) {
        ZipEntry entry = jar.getEntry(className + ".class");
        if (entry != null) {
          return read(jar, entry);
        }
      }
      return null;
    } catch (IOException damaged) {
      return null; // The JVM cannot load it either.
    }
  }

  private static byte[] read(JarFile jar, ZipEntry entry) throws IOException {
    try (InputStream in = jar.getInputStream(entry)) {
      return in.readNBytes(LARGEST_ENTRY);
    }
  }

  /** Returns the classes that are declared as providers, by their service. */
  Map<String, NavigableSet<String>> providers() throws IOException {
    Map<String, NavigableSet<String>> providers = new HashMap<>();
    for (JarFile jar : jars) {
      ZipEntry module = jar.getEntry("module-info.class");
      if (module != null) {
        for (ModuleDescriptor.Provides provides :
            ModuleDescriptor.read(ByteBuffer.wrap(read(jar, module))).provides()) {
          providers
              .computeIfAbsent(provides.service(), unused -> new TreeSet<>())
              .addAll(provides.providers());
        }
      }
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith(PrivateJar.SERVICES) && !entry.isDirectory()) {
          providers
              .computeIfAbsent(
                  entry.getName().substring(PrivateJar.SERVICES.length()),
                  unused -> new TreeSet<>())
              .addAll(Modules.providersIn(TextFiles.decode(read(jar, entry))));
        }
      }
    }
    return providers;
  }

  @Override
  public void close() throws IOException {
    for (JarFile jar : jars) {
      jar.close();
    }
  }
}
