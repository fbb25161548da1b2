package cabinet.api;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays an activity from an ordinary {@code main}, in the same process, so that an IDE's Run
 * button, breakpoints and {@code println} work.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *   Cabinet.play(Pong.class, args);
 * }
 * }</pre>
 */
public final class Cabinet {
  private static final String JAR = "cabinet.jar";

  private Cabinet() {}

  /**
   * Does what {@code cabinet ID ARGS} does, or {@code cabinet run ID} if the first argument is
   * {@code run}, and then ends the process. It uses the Cabinet that this API's jar is part of, or
   * else the one on the {@code PATH}.
   *
   * @throws IllegalArgumentException if the class has no constructor that can be called
   * @throws IllegalStateException if there is no Cabinet in either place
   */
  public static void play(Class<? extends Activity> activity, String... args) {
    Activity created = create(activity);
    try {
      URL[] jar = {installed().toUri().toURL()};
      new URLClassLoader(jar, Cabinet.class.getClassLoader())
          .loadClass("cabinet.host.Main")
          .getMethod("play", Activity.class, String[].class)
          .invoke(null, created, args);
    } catch (IOException | URISyntaxException | ReflectiveOperationException e) {
      throw new IllegalStateException("Cabinet cannot be started", e);
    }
  }

  private static Activity create(Class<? extends Activity> type) {
    try {
      Constructor<? extends Activity> constructor = type.getDeclaredConstructor();
      constructor.trySetAccessible();
      return constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw new IllegalArgumentException(type.getName() + " cannot be created", e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          type.getName()
              + " needs a public constructor with no arguments and, in a module, an exported package",
          e);
    }
  }

  /** Both {@code lib/cabinet-api.jar} and {@code bin/cabinet} lie one folder below the jar. */
  private static Path installed() throws IOException, URISyntaxException {
    Path api = Path.of(Cabinet.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    if (api.endsWith(JAR)) {
      return api;
    }
    List<File> landmarks = new ArrayList<>(List.of(api.toFile()));
    // Windows spells it Path, which only this form of getenv finds.
    String path = System.getenv("PATH");
    for (String folder : (path == null ? "" : path).split(File.pathSeparator, -1)) {
      landmarks.add(new File(folder, "cabinet"));
    }
    for (File landmark : landmarks) {
      if (landmark.isFile()) {
        Path jar = landmark.toPath().toRealPath().resolveSibling("../" + JAR).normalize();
        if (Files.isRegularFile(jar)) {
          return jar;
        }
      }
    }
    throw new IllegalStateException(
        "there is no Cabinet around "
            + api
            + ". Build against the jar in Cabinet's lib folder, or put its bin folder on the PATH");
  }
}
