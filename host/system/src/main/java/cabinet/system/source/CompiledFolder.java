package cabinet.system.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A build in a folder, which other processes load without compiling it again. */
public final class CompiledFolder {
  /** The file that names the activity's class. */
  private static final String MARK = ".cabinet-activity";

  private static final String ERRORS = ".cabinet-errors";

  /** The file that lists the classes that are the author's, and no library's. */
  private static final String OWN_CLASSES = ".cabinet-classes";

  private CompiledFolder() {}

  /**
   * Writes a build under a folder, and returns its path. None of the author's code is run.
   *
   * @throws BadInput if it has no activity, or several
   */
  public static Path save(Build build, Path parent) throws IOException {
    Path folder = parent.resolve("build");
    write(build, build.activityClass().getName(), "", folder);
    return folder;
  }

  /** Writes a build, which need have no activity, and the errors of any code that was left out. */
  static void write(Build build, @Nullable String activity, String errors, Path folder)
      throws IOException {
    Files.createDirectories(folder);
    if (activity != null) {
      write(folder.resolve(MARK), activity.getBytes(UTF_8));
    }
    if (!errors.isEmpty()) {
      write(folder.resolve(ERRORS), errors.getBytes(UTF_8));
    }
    Map<String, byte[]> files = new HashMap<>();
    for (Map.Entry<String, Path> resource : build.resources().entrySet()) {
      files.put(resource.getKey(), Files.readAllBytes(resource.getValue()));
    }
    build.classes().forEach((name, bytes) -> files.put(name.replace('.', '/') + ".class", bytes));
    build.addLibrariesTo(files);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      write(folder.resolve(file.getKey()), file.getValue());
    }
    Files.write(folder.resolve(OWN_CLASSES), build.classes().keySet());
  }

  /** Returns javac's messages for the classes that were left out of a folder, or nothing. */
  public static String errors(Path folder) throws IOException {
    Path file = folder.resolve(ERRORS);
    return Files.isRegularFile(file) ? Files.readString(file) : "";
  }

  private static void write(Path file, byte[] content) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    Files.write(file, content);
  }

  public static boolean isAt(Path path) {
    return Files.isRegularFile(path.resolve(MARK));
  }

  /** Returns the author's own class files, by their internal names. */
  public static Map<String, byte[]> ownClasses(Path folder) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    for (String name : Files.readAllLines(folder.resolve(OWN_CLASSES))) {
      String internal = name.replace('.', '/');
      classes.put(internal, Files.readAllBytes(folder.resolve(internal + ".class")));
    }
    return classes;
  }

  /** Returns its class files and its libraries', by their internal names. */
  public static Map<String, byte[]> classes(Path folder) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(each -> each.toString().endsWith(".class")).toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        classes.put(name.replaceFirst("\\.class$", ""), Files.readAllBytes(file));
      }
    }
    return classes;
  }

  /** Returns the binary name of its activity's class. */
  public static String activityClass(Path folder) throws IOException {
    return Files.readString(folder.resolve(MARK));
  }

  /** Creates its activity, as {@link Build#activity} does. */
  public static Activity load(Path folder) {
    try {
      return Build.create(new Loader(folder.toUri().toURL()).loadClass(activityClass(folder)));
    } catch (IOException | ClassNotFoundException e) {
      throw new BadInput("the compiled code in " + folder + " cannot be read: " + e.getMessage());
    }
  }

  /** Looks in the folder first, since a library there may be one that the host has too. */
  private static final class Loader extends URLClassLoader {
    Loader(URL folder) {
      super(new URL[] {folder}, Activity.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      boolean inFolder =
          !name.startsWith("cabinet.")
              && findLoadedClass(name) == null
              && findResource(name.replace('.', '/') + ".class") != null;
      return inFolder ? findClass(name) : super.loadClass(name, resolve);
    }
  }
}
