package cabinet.host.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A build in a folder, which other processes load without compiling it again. */
public final class Compiled {
  /** The file that names the activity's class. */
  private static final String MARK = ".cabinet-activity";

  private Compiled() {}

  /**
   * Writes a build under a folder, and returns its path. None of the author's code is run.
   *
   * @throws BadInput if it has no activity, or several
   */
  public static String save(Build build, Path parent) throws IOException {
    Path folder = parent.resolve("build");
    write(folder.resolve(MARK), build.activityClass().getName().getBytes(UTF_8));
    for (Map.Entry<String, Path> resource : build.resources().entrySet()) {
      write(folder.resolve(resource.getKey()), Files.readAllBytes(resource.getValue()));
    }
    for (Map.Entry<String, byte[]> type : build.classes().entrySet()) {
      write(folder.resolve(type.getKey().replace('.', '/') + ".class"), type.getValue());
    }
    return folder.toString();
  }

  private static void write(Path file, byte[] content) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    Files.write(file, content);
  }

  public static boolean isAt(Path path) {
    return Files.isRegularFile(path.resolve(MARK));
  }

  /** Creates its activity, as {@link Build#activity} does. */
  public static Activity load(Path folder) {
    try {
      URL[] urls = {folder.toUri().toURL()};
      ClassLoader loader = new URLClassLoader(urls, Activity.class.getClassLoader());
      return Build.create(loader.loadClass(Files.readString(folder.resolve(MARK))));
    } catch (IOException | ClassNotFoundException e) {
      throw new BadInput("the compiled code in " + folder + " cannot be read: " + e.getMessage());
    }
  }
}
