package cabinet.boot;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.NoSuchFileException;
import java.security.ProtectionDomain;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads Cabinet's modules from the shaded jar. It asks only the platform's loader for other
 * classes, so nothing reaches the second copy of each class that the class path has. Its parent is
 * the application's loader all the same, because some of Java's own services are found through
 * that.
 */
final class ShadedLoader extends ClassLoader implements Function<String, ClassLoader> {
  static {
    registerAsParallelCapable();
  }

  private final ProtectionDomain domain;
  private final ZipFile jar;

  ShadedLoader(ProtectionDomain domain) throws IOException, URISyntaxException {
    super(getSystemClassLoader());
    this.domain = domain;
    jar = new ZipFile(new File(domain.getCodeSource().getLocation().toURI()));
  }

  /** Returns the loader of a module. A lambda would do, but linking one would slow the start. */
  @Override
  public ClassLoader apply(String module) {
    return this;
  }

  byte[] read(String name) throws IOException {
    ZipEntry entry = jar.getEntry(name);
    if (entry == null) {
      throw new NoSuchFileException(name);
    }
    try (InputStream in = jar.getInputStream(entry)) {
      return in.readNBytes((int) entry.getSize());
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith("cabinet.")
        && !name.startsWith("org.objectweb.asm.")
        && !name.startsWith("de.siegmar.fastcsv.")) {
      return getPlatformClassLoader().loadClass(name);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      try {
        byte[] bytes = read(name.replace('.', '/') + ".class");
        return defineClass(name, bytes, 0, bytes.length, domain);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }

  @Override
  protected @Nullable Class<?> findClass(String module, String name) {
    try {
      Class<?> found = loadClass(name, false);
      return module.equals(found.getModule().getName()) ? found : null;
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  @Override
  protected @Nullable URL findResource(String module, String name) {
    return findResource(name);
  }

  @Override
  protected @Nullable URL findResource(String name) {
    return jar.getEntry(name) == null ? null : Boot.class.getResource("/" + name);
  }
}
