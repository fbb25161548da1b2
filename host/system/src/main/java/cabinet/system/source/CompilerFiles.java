package cabinet.system.source;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * The files of one run of javac. Other people's classes reach it as bytes, and never by a class
 * path, from which javac would load and start any compiler plugin that it found.
 */
final class CompilerFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private final @Nullable Function<String, Map<String, SourceFile>> sourcePath;
  private final Map<String, byte[]> classes;
  private final IdentityHashMap<JavaFileObject, String> listed = new IdentityHashMap<>();
  private final Javac.Output output =
      new Javac.Output(new TreeMap<>(), new TreeMap<>(), Libraries.NONE);

  /**
   * Wraps the files of the JDK and the libraries.
   *
   * @param sourcePath gives a package's classes as source, by their binary names
   * @param classes more classes to compile against, by their binary names
   */
  CompilerFiles(
      JavaFileManager standard,
      @Nullable Function<String, Map<String, SourceFile>> sourcePath,
      Map<String, byte[]> classes) {
    super(standard);
    this.sourcePath = sourcePath;
    this.classes = classes;
  }

  Javac.Output output() {
    return output;
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == StandardLocation.SOURCE_PATH
        ? sourcePath != null
        : super.hasLocation(location);
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    List<JavaFileObject> found = new ArrayList<>();
    if (location == StandardLocation.SOURCE_PATH && sourcePath != null) {
      sourcePath.apply(name).forEach((type, source) -> found.add(listed(type, source)));
      return found;
    }
    super.list(location, name, kinds, recurse).forEach(found::add);
    if (location == StandardLocation.CLASS_PATH) {
      classes.forEach(
          (type, bytes) -> {
            if (ClassNames.packageOf(type).equals(name)) {
              found.add(listed(type, classFile(bytes)));
            }
          });
    }
    return found;
  }

  private JavaFileObject listed(String type, JavaFileObject file) {
    listed.put(file, type);
    return file;
  }

  private static JavaFileObject classFile(byte[] bytes) {
    return new SimpleJavaFileObject(URI.create("memory:/class"), JavaFileObject.Kind.CLASS) {
      @Override
      public InputStream openInputStream() {
        return new ByteArrayInputStream(bytes);
      }
    };
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    String name = listed.get(file);
    return name == null ? super.inferBinaryName(location, file) : name;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    if (sibling instanceof SourceFile source) {
      output.origins().put(name, source);
    }
    return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            output.classes().put(name, toByteArray());
          }
        };
      }
    };
  }
}
