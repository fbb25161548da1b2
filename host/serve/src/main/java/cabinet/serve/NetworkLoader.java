package cabinet.serve;

import cabinet.system.os.Failure;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Loads the {@link Network} from {@code lib/serve}, so that no other command pays for its jars. */
public final class NetworkLoader {
  private NetworkLoader() {}

  /**
   * Returns the provider.
   *
   * @throws Failure if it is missing
   */
  public static Network load(Path folder) {
    List<URL> jars = new ArrayList<>();
    try (DirectoryStream<Path> listed = Files.newDirectoryStream(folder, "*.jar")) {
      for (Path jar : listed) {
        jars.add(jar.toUri().toURL());
      }
    } catch (IOException e) {
      throw missing(folder);
    }
    ClassLoader loader =
        new URLClassLoader(jars.toArray(URL[]::new), Network.class.getClassLoader());
    // In cabinet.jar the host is one module, which exports nothing so that plugins cannot see it.
    Module host = Network.class.getModule();
    host.getPackages().forEach(name -> host.addExports(name, loader.getUnnamedModule()));
    // Jetty and SSHD find their own services through this loader, and their threads inherit it.
    Thread.currentThread().setContextClassLoader(loader);
    return ServiceLoader.load(Network.class, loader).findFirst().orElseThrow(() -> missing(folder));
  }

  private static Failure missing(Path folder) {
    return new Failure(
        "the server's libraries are missing from " + folder + ". Install Cabinet again");
  }
}
