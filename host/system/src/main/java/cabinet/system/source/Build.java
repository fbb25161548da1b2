package cabinet.system.source;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Source as it was once compiled: the loader of its classes, resources and libraries. */
public final class Build extends ClassLoader {
  private final Sources source;
  private final Javac.Output output;
  private final Map<String, Path> resources;

  Build(Sources source, Javac.Output output, Map<String, Path> resources) {
    super(Activity.class.getClassLoader());
    this.source = source;
    this.output = output;
    this.resources = resources;
  }

  /**
   * Creates its activity. Whatever the author's constructor throws passes through.
   *
   * @throws BadInput if it has none, or several
   */
  public Activity activity() {
    return create(activityClass());
  }

  Class<?> activityClass() {
    List<Class<?>> found = providers(Activity.class);
    if (found.isEmpty()) {
      throw new BadInput(source.path() + " has no class that implements cabinet.api.Activity");
    } else if (found.size() > 1) {
      String names = found.stream().map(Class::getName).collect(Collectors.joining(" and "));
      String advice = source.isFolder() ? "Name the file of one" : "Give each a file of its own";
      throw new BadInput(source.path() + " has the activities " + names + ". " + advice);
    }
    return found.get(0);
  }

  static Activity create(Class<?> type) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return (Activity) constructor.newInstance();
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException own
          ? own
          : new IllegalStateException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new BadInput(
          type.getName()
              + " needs a constructor with no arguments, and must be static if it is nested");
    }
  }

  /** Returns the classes that provide a service. Of a lone file, only its own count. */
  public List<Class<?>> providers(Class<?> service) {
    List<Class<?>> found = new ArrayList<>();
    output
        .origins()
        .forEach(
            (name, origin) -> {
              Class<?> type = own(name);
              if ((source.isFolder() || origin.path().equals(source.path()))
                  && service.isAssignableFrom(type)
                  && !Modifier.isAbstract(type.getModifiers())
                  && type.getCanonicalName() != null) {
                found.add(type);
              }
            });
    return found;
  }

  public Sources source() {
    return source;
  }

  public List<SourceFile> sources() {
    return output.sources();
  }

  Map<String, byte[]> classes() {
    return output.classes();
  }

  /** Adds its libraries' files to those of a jar or a folder, which take precedence. */
  public void addLibrariesTo(Map<String, byte[]> files) {
    libraries().entries().forEach((name, content) -> Libraries.merge(files, name, content));
  }

  public Map<String, Path> resources() {
    return resources;
  }

  /** Returns the resources whose names are in the code, which are sure to be inputs of a run. */
  public List<Path> namedResources() {
    NamedFiles named = new NamedFiles(sources());
    return resources.values().stream()
        .filter(file -> NamedFiles.isMedia(file) && named.isNamed("" + file.getFileName()))
        .toList();
  }

  public Libraries libraries() {
    return output.libraries();
  }

  /**
   * The author's classes and libraries come first, so that none of the host's stands in for one.
   */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return classFile(name) != null ? own(name) : super.loadClass(name, resolve);
  }

  private byte @Nullable [] classFile(String name) {
    byte[] own = output.classes().get(name);
    return own != null ? own : libraries().entries().get(name.replace('.', '/') + ".class");
  }

  private synchronized Class<?> own(String name) {
    byte[] bytes = Objects.requireNonNull(classFile(name));
    Class<?> loaded = findLoadedClass(name);
    return loaded == null ? defineClass(name, bytes, 0, bytes.length) : loaded;
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    String type = name.replaceFirst("\\.class$", "").replace('/', '.');
    byte[] bytes = name.endsWith(".class") ? output.classes().get(type) : null;
    if (bytes != null) {
      return new ByteArrayInputStream(bytes);
    }
    // A stream that the game left open would keep an editor on Windows from replacing the file.
    try (InputStream in = super.getResourceAsStream(name)) {
      return in == null ? null : new ByteArrayInputStream(in.readAllBytes());
    } catch (IOException e) {
      return null;
    }
  }

  @Override
  protected @Nullable URL findResource(String name) {
    Path file = resources.get(name);
    try {
      return file == null ? libraries().find(name) : file.toUri().toURL();
    } catch (MalformedURLException e) {
      return null;
    }
  }

  @Override
  protected Enumeration<URL> findResources(String name) throws IOException {
    URL own = resources.containsKey(name) ? findResource(name) : null;
    return Collections.enumeration(
        Stream.of(own, libraries().find(name)).filter(Objects::nonNull).toList());
  }
}
