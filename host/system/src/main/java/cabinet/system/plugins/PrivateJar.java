package cabinet.system.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.net.URLStreamHandler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * An open copy of a jar, so that the original is never locked and may be replaced under a running
 * game. The copy is deleted as it is opened, and its space is freed on close or collection.
 */
final class PrivateJar implements Closeable {
  static final String SERVICES = "META-INF/services/";
  private static final String VERSIONED = "META-INF/versions/";

  private final Path original;
  private final JarFile jar;
  private final URL location;
  private final ProtectionDomain domain;

  private PrivateJar(Path original, JarFile jar) throws IOException {
    this.original = original;
    this.jar = jar;
    location = original.toUri().toURL();
    domain = new ProtectionDomain(new CodeSource(location, (CodeSigner[]) null), null);
  }

  /**
   * Copies a jar into the cache, or else the temporary folder, or else uses it where it is.
   *
   * @param cache null if the jar is a copy already
   * @param subject how a message should name it: nothing, or "has the library x.jar, which "
   */
  static PrivateJar open(Path original, @Nullable Path cache, String subject) throws IOException {
    if (Files.size(original) == 0 || !Files.isRegularFile(original)) {
      throw new UnusablePlugin(
          subject
              + (Files.isDirectory(original)
                  ? "is a folder that cannot be read"
                  : "is empty. Copy or build it again."));
    }
    File copy = cache == null ? null : copy(original, cache);
    if (copy == null && cache != null) {
      copy = copy(original, Path.of(System.getProperty("java.io.tmpdir")));
    }
    try {
      File file = copy == null ? original.toFile() : copy;
      int mode = copy == null ? ZipFile.OPEN_READ : ZipFile.OPEN_READ | ZipFile.OPEN_DELETE;
      return new PrivateJar(original, new JarFile(file, false, mode, JarFile.runtimeVersion()));
    } catch (ZipException | EOFException e) {
      throw new UnusablePlugin(
          subject + "is not a whole jar: it is cut short, damaged or some other kind of file");
    } finally {
      if (copy != null) {
        copy.delete();
      }
    }
  }

  private static @Nullable File copy(Path original, Path folder) {
    // Files.createTempFile would start SecureRandom, which takes longer than all the rest.
    Path copy = folder.resolve("cabinet-copy-" + System.nanoTime() + ".jar");
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      File file = Files.copy(original, copy).toFile();
      if (file.setWritable(true)) {
        return file;
      }
      // The path has letters that java.io cannot spell in this locale.
      Files.delete(copy);
      return null;
    } catch (IOException e) {
      return null;
    }
  }

  Path original() {
    return original;
  }

  ProtectionDomain domain() {
    return domain;
  }

  boolean has(String name) {
    return jar.getEntry(name) != null;
  }

  /** Returns an entry's content, or null if there is none. */
  byte @Nullable [] read(String name) throws IOException {
    ZipEntry entry = jar.getEntry(name);
    if (entry == null) {
      return null;
    }
    try (InputStream in = jar.getInputStream(entry)) {
      return in.readAllBytes();
    }
  }

  /** Returns an entry's text, without the byte order mark that ServiceLoader would refuse. */
  String text(String name) throws IOException {
    return new String(Objects.requireNonNull(read(name)), UTF_8).replace("\uFEFF", "");
  }

  /** Returns a main attribute of the manifest, or null. */
  @Nullable String attribute(String name) throws IOException {
    Manifest manifest = jar.getManifest();
    return manifest == null ? null : manifest.getMainAttributes().getValue(name);
  }

  /** Returns whether its packages take details from its manifest, as a module's do not. */
  boolean hasPackageDetails() {
    return has(JarFile.MANIFEST_NAME)
        && (!has("module-info.class") || has(SERVICES + Activity.class.getName()));
  }

  /** Returns the names of its files. */
  List<String> names() {
    List<String> names = new ArrayList<>();
    for (JarEntry entry : Collections.list(jar.entries())) {
      if (!entry.isDirectory()) {
        names.add(entry.getName());
      }
    }
    return names;
  }

  /** Returns the packages that have classes, apart from the unnamed one. */
  Set<String> packages() {
    Set<String> packages = new HashSet<>();
    for (String name : names()) {
      int start = name.startsWith(VERSIONED) ? name.indexOf('/', VERSIONED.length()) + 1 : 0;
      int end = name.lastIndexOf('/');
      if (name.endsWith(".class") && end > start && !name.startsWith("META-INF/", start)) {
        packages.add(name.substring(start, end).replace('/', '.'));
      }
    }
    return packages;
  }

  /** Returns an address that names the original and reads the copy, or null with no such entry. */
  @Nullable URL find(String name) {
    if (!has(name)) {
      return null;
    }
    try {
      String path = new URI(null, null, "/" + name, null).toASCIIString();
      return new URL("jar", "", -1, location + "!" + path, new EntryHandler());
    } catch (MalformedURLException | URISyntaxException e) {
      return null;
    }
  }

  @Override
  public void close() throws IOException {
    jar.close();
  }

  /** Reads addresses in this jar. One that is made relative to such an address gets it too. */
  private final class EntryHandler extends URLStreamHandler {
    @Override
    protected void parseURL(URL url, String spec, int start, int limit) {
      String rest = spec.substring(start, limit);
      if (rest.startsWith("/") && start == 0) {
        setURL(url, "jar", "", -1, "", null, location + "!" + rest, null, url.getRef());
      } else {
        super.parseURL(url, spec, start, limit);
      }
    }

    @Override
    protected URLConnection openConnection(URL url) throws IOException {
      String top = location + "!/";
      if (!url.getFile().startsWith(top)) {
        return new URL(url.toExternalForm()).openConnection();
      }
      String name =
          URLDecoder.decode(url.getFile().substring(top.length()).replace("+", "%2B"), UTF_8);
      return new EntryConnection(url, name);
    }
  }

  private final class EntryConnection extends JarURLConnection {
    private final String name;

    EntryConnection(URL url, String name) throws MalformedURLException {
      super(url);
      this.name = name;
    }

    @Override
    public void connect() throws IOException {
      if (!has(name)) {
        throw new FileNotFoundException(name + " is not in " + original.getFileName());
      }
    }

    @Override
    public InputStream getInputStream() throws IOException {
      connect();
      return name.startsWith(SERVICES)
          ? new ByteArrayInputStream(text(name).getBytes(UTF_8))
          : jar.getInputStream(jar.getEntry(name));
    }

    @Override
    public long getContentLengthLong() {
      return has(name) ? jar.getEntry(name).getSize() : -1;
    }

    /** The caller may close what it gets, so that must not be the copy that classes come from. */
    @Override
    public JarFile getJarFile() throws IOException {
      return new JarFile(original.toFile());
    }
  }
}
