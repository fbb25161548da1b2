package cabinet.system.source;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Source as it was once compiled: the loader of its classes and resources. */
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

  public Map<String, Path> resources() {
    return resources;
  }

  /** The author's classes come first, so that nothing on the class path can stand in for one. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return output.classes().containsKey(name) ? own(name) : super.loadClass(name, resolve);
  }

  private synchronized Class<?> own(String name) {
    byte[] bytes = Objects.requireNonNull(output.classes().get(name));
    Class<?> loaded = findLoadedClass(name);
    return loaded == null ? defineClass(name, bytes, 0, bytes.length) : loaded;
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    String type = name.replaceFirst("\\.class$", "").replace('/', '.');
    byte[] bytes = name.endsWith(".class") ? output.classes().get(type) : null;
    return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
  }

  @Override
  protected @Nullable URL findResource(String name) {
    Path file = resources.get(name);
    try {
      return file == null ? null : file.toUri().toURL();
    } catch (MalformedURLException e) {
      return null;
    }
  }
}
