package cabinet.tools.junit;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Loads the tests and a submission for one test, so that no static field carries over to the next.
 * They share a loader, or a test could not call what is private to a package.
 */
final class TestLoader extends URLClassLoader {
  private final Map<String, byte[]> entries;

  /** Takes the tests' class files and resources by name, which come before the student's. */
  TestLoader(URL[] code, Map<String, byte[]> entries, ClassLoader library) {
    super(code, library);
    this.entries = entries;
  }

  private static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }

  boolean isTests(String className) {
    return entries.containsKey(fileOf(className));
  }

  boolean isStudents(String className) {
    return !isTests(className) && findResource(fileOf(className)) != null;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = entries.get(fileOf(name));
    return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    byte[] bytes = name.endsWith(".class") ? null : entries.get(name);
    return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
  }
}
