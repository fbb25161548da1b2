package cabinet.system.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import cabinet.system.files.InputFiles;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The content of the jars in a {@code lib} folder, merged as a class path would merge it. It is
 * held in memory, so a jar can be replaced while a game is running.
 */
public final class Libraries {
  public static final Libraries NONE = new Libraries();

  static final String FOLDER = "lib";

  private static final int MAX_MEBIBYTES = 128;
  private static final int MAX_ENTRIES = 65_000;
  private static final String SERVICES = "META-INF/services/";

  /** People keep Cabinet's jars and JUnit's in {@code lib} for their IDE. A game needs neither. */
  private static final Pattern PROVIDED =
      Pattern.compile(
          "(cabinet/(api|engine|testkit|console)|org/(junit|opentest4j|apiguardian))/.*\\.class");

  /** These describe one jar, and would be wrong for another that has its content. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "(?i)module-info\\.class|META-INF/(MANIFEST\\.MF|INDEX\\.LIST|[^/]+\\.(SF|RSA|DSA|EC))");

  /** A name that is not a plain path down from the top could be written outside a folder. */
  private static final Pattern UNSAFE = Pattern.compile("^[./]|/\\.\\.(/|$)|[\\\\:\\p{Cntrl}]");

  private final Map<String, byte[]> entries = new TreeMap<>();
  private int bytesLeft = MAX_MEBIBYTES << 20;

  private Libraries() {}

  /** Returns the jars in a folder's {@code lib}, in the order of their names. */
  static List<Path> jarsOf(Path folder) {
    return Sources.in(folder.resolve(FOLDER)).stream()
        .filter(file -> file.toString().matches("(?is).*(?<!-sources|-javadoc)\\.jar"))
        .toList();
  }

  /**
   * Reads some jars. Of two classes with one name, the first is taken.
   *
   * @throws BadInput if one is damaged, or together they are too large
   */
  static Libraries read(List<Path> jars) {
    Libraries libraries = new Libraries();
    for (Path file : jars) {
      try (JarFile jar =
          new JarFile(file.toFile(), false, ZipFile.OPEN_READ, Runtime.Version.parse("17"))) {
        if (jar.stream().noneMatch(entry -> PROVIDED.matcher(entry.getName()).matches())) {
          libraries.add(jar, file);
        }
      } catch (ZipException | EOFException e) {
        throw new BadInput(file + " is damaged, or is not a jar: " + e.getMessage());
      } catch (IOException e) {
        throw InputFiles.unreadable(file.toString(), e);
      }
    }
    return libraries;
  }

  private void add(JarFile jar, Path file) throws IOException {
    Set<String> ofJava = new HashSet<>();
    ModuleFinder.ofSystem().findAll().forEach(it -> ofJava.addAll(it.descriptor().packages()));
    for (JarEntry entry : jar.versionedStream().toList()) {
      String name = entry.getName();
      if (entry.isDirectory()
          || LEFT_OUT.matcher(name).matches()
          || UNSAFE.matcher(name).find()
          || (isClass(name) && ofJava.contains(ClassNames.packageOf(binaryName(name))))) {
        continue;
      }
      try (InputStream in = jar.getInputStream(entry)) {
        byte[] content = in.readNBytes(bytesLeft + 1);
        bytesLeft -= content.length;
        if (bytesLeft < 0 || entries.size() == MAX_ENTRIES) {
          throw new BadInput(
              "with "
                  + file
                  + " the libraries pass the limit of "
                  + MAX_MEBIBYTES
                  + " MiB or 65,000 files, unpacked");
        }
        // Each library's licence must come along, though they all have one name.
        boolean clashes =
            entries.containsKey(name) && name.matches("(META-INF/)?[A-Z][^/]*") && !isClass(name);
        merge(entries, clashes ? "META-INF/" + file.getFileName() + "/" + name : name, content);
      }
    }
  }

  /** Adds a file unless one of its name is there, except that lists of providers are joined. */
  static void merge(Map<String, byte[]> files, String name, byte[] content) {
    files.merge(
        name,
        content,
        (first, later) ->
            name.startsWith(SERVICES)
                ? (TextFiles.decode(first) + "\n" + TextFiles.decode(later)).getBytes(UTF_8)
                : first);
  }

  private static boolean isClass(String name) {
    return name.endsWith(".class");
  }

  private static String binaryName(String name) {
    return name.substring(0, name.length() - ".class".length()).replace('/', '.');
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  /** Returns every file, by its name in a jar. */
  public Map<String, byte[]> entries() {
    return Collections.unmodifiableMap(entries);
  }

  /** Returns the classes, by their binary names. */
  Map<String, byte[]> classes() {
    Map<String, byte[]> classes = new HashMap<>();
    entries.forEach(
        (name, content) -> {
          if (isClass(name)) {
            classes.put(binaryName(name), content);
          }
        });
    return classes;
  }

  /** Returns the address of a file, or null if there is none. */
  @Nullable URL find(String name) throws MalformedURLException {
    byte[] content = entries.get(name);
    return content == null ? null : new URL("library", "", -1, "/" + name, new InMemory(content));
  }

  private static final class InMemory extends URLStreamHandler {
    private final byte[] content;

    InMemory(byte[] content) {
      this.content = content;
    }

    @Override
    protected URLConnection openConnection(URL url) {
      return new URLConnection(url) {
        @Override
        public void connect() {}

        @Override
        public InputStream getInputStream() {
          return new ByteArrayInputStream(content);
        }
      };
    }
  }
}
