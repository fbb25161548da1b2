package cabinet.system.plugins;

import cabinet.api.Activity;
import java.io.IOException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one plugin and its libraries. A plugin's own classes come first, except in
 * the packages of the API and of Java, so a bundled copy of either is harmless.
 */
final class PluginLoader extends ClassLoader {
  /** A class is newer than this Java. The message is in plain words. */
  static final class NewerJava extends UnsupportedClassVersionError {
    private static final long serialVersionUID = 1;

    NewerJava(int needed, int running) {
      super(
          "needs Java "
              + needed
              + ", and this is Java "
              + running
              + ". Run Cabinet with a newer Java.");
    }
  }

  /** A class file's major version is its Java release plus this. */
  private static final int CLASS_VERSION_OFFSET = 44;

  static {
    registerAsParallelCapable();
  }

  private final List<PrivateJar> jars;
  private final Set<String> packages;
  private final Set<String> described = new HashSet<>();
  private final boolean trapsExit;

  PluginLoader(List<PrivateJar> jars, Set<String> packages, boolean trapsExit) {
    super(Activity.class.getClassLoader());
    this.jars = jars;
    this.packages = packages;
    this.trapsExit = trapsExit;
  }

  static void checkJavaVersion(byte[] classFile) {
    ByteBuffer header = ByteBuffer.wrap(classFile);
    if (classFile.length >= 8 && header.getInt(0) == 0xCAFEBABE) {
      int needed = header.getChar(6) - CLASS_VERSION_OFFSET;
      if (needed > Runtime.version().feature()) {
        throw new NewerJava(needed, Runtime.version().feature());
      }
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    int dot = name.lastIndexOf('.');
    Class<?> own = dot < 0 || packages.contains(name.substring(0, dot)) ? own(name) : null;
    return own != null ? own : super.loadClass(name, resolve);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    Class<?> own = name.startsWith("cabinet.api.") ? null : own(name);
    if (own == null) {
      throw new ClassNotFoundException(name);
    }
    return own;
  }

  @Override
  protected @Nullable Class<?> findClass(String module, String name) {
    return own(name);
  }

  private @Nullable Class<?> own(String name) {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      try {
        return loaded != null ? loaded : define(name);
      } catch (IOException e) {
        throw new LinkageError(name + " is damaged in its jar", e);
      }
    }
  }

  private @Nullable Class<?> define(String name) throws IOException {
    for (PrivateJar jar : jars) {
      byte[] bytes = jar.read(name.replace('.', '/') + ".class");
      if (bytes != null) {
        checkJavaVersion(bytes);
        bytes = trapsExit ? ExitTrap.set(bytes) : bytes;
        describePackage(name.substring(0, Math.max(0, name.lastIndexOf('.'))), jar);
        return defineClass(name, bytes, 0, bytes.length, jar.domain());
      }
    }
    return null;
  }

  /** Gives a package the titles and versions in its jar's manifest, as a class path would. */
  private synchronized void describePackage(String name, PrivateJar jar) throws IOException {
    if (!name.isEmpty() && described.add(name) && jar.hasPackageDetails()) {
      try {
        definePackage(
            name,
            jar.attribute("Specification-Title"),
            jar.attribute("Specification-Version"),
            jar.attribute("Specification-Vendor"),
            jar.attribute("Implementation-Title"),
            jar.attribute("Implementation-Version"),
            jar.attribute("Implementation-Vendor"),
            null);
      } catch (IllegalArgumentException e) {
        // The plugin asked about the package before any of its classes, and so defined it itself.
      }
    }
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL own = findResource(name);
    return own != null ? own : super.getResource(name);
  }

  /** Services on the host's class path are not the plugin's. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.startsWith("META-INF/") ? findResources(name) : super.getResources(name);
  }

  @Override
  protected @Nullable URL findResource(String module, String name) {
    return findResource(name);
  }

  @Override
  protected @Nullable URL findResource(String name) {
    Enumeration<URL> all = findResources(name);
    return all.hasMoreElements() ? all.nextElement() : null;
  }

  @Override
  protected Enumeration<URL> findResources(String name) {
    List<URL> found = new ArrayList<>();
    for (PrivateJar jar : jars) {
      URL url = jar.find(name);
      if (url != null) {
        found.add(url);
      }
    }
    return Collections.enumeration(found);
  }
}
