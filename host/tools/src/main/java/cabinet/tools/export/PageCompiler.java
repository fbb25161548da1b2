package cabinet.tools.export;

import cabinet.api.BadInput;
import cabinet.system.os.Failure;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Compiles a web page with the jars in {@code lib/web}, which nothing else ever loads. */
public final class PageCompiler {
  /** An activity's class, and the jars or the folder that hold it and all that it needs. */
  public record Code(String className, List<Path> files) {}

  private final Path product;
  private final Consumer<String> messages;

  /** Takes the product's folder, and what to do with each line of progress and each warning. */
  public PageCompiler(Path product, Consumer<String> messages) {
    this.product = product;
    this.messages = messages;
  }

  /**
   * Returns a page. The activities' code is only read, never run.
   *
   * @param starter the class of {@code host/web} that the page starts in
   * @param readable whether the script keeps Java's names, for debugging
   * @throws BadInput if an activity uses something that a page does not have
   */
  public byte[] compile(String starter, String title, List<Code> activities, boolean readable) {
    Path folder = product.resolve("lib/web");
    List<Path> own =
        List.of(
            folder.resolve("cabinet-web.jar"),
            product.resolve("cabinet.jar"),
            product.resolve("plugins/cabinet-awt.jar"));
    for (Path jar : own) {
      if (!Files.isRegularFile(jar)) {
        throw new Failure("a page needs " + jar + ", which is missing. Install Cabinet again");
      }
    }
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (URLClassLoader loader = loader(folder.resolve("compiler"))) {
      thread.setContextClassLoader(loader);
      Class<?> type = loader.loadClass("cabinet.export.Exporter");
      Object exporter =
          type.getConstructor(List.class, Consumer.class, BiFunction.class)
              .newInstance(own, messages, new SoundConverter(messages));
      for (Code activity : activities) {
        type.getMethod("add", String.class, List.class)
            .invoke(exporter, activity.className(), activity.files());
      }
      return (byte[])
          type.getMethod("page", String.class, String.class, boolean.class)
              .invoke(exporter, starter, title, readable);
    } catch (InvocationTargetException e) {
      Throwable cause = Objects.requireNonNull(e.getCause());
      if (cause.getClass().getName().equals("cabinet.export.Refusal")) {
        throw new BadInput(String.valueOf(cause.getMessage()));
      } else if (cause instanceof OutOfMemoryError) {
        throw new Failure("there is not enough memory. Try CABINET_JAVA_OPTS=-Xmx1g");
      }
      throw new IllegalStateException("the page could not be compiled", cause);
    } catch (IOException | ReflectiveOperationException e) {
      throw new Failure("the compiler is missing from " + folder + ". Install Cabinet again");
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  private static URLClassLoader loader(Path folder) throws IOException {
    List<URL> jars = new ArrayList<>();
    try (Stream<Path> listed = Files.list(folder)) {
      for (Path jar : listed.sorted().toList()) {
        jars.add(jar.toUri().toURL());
      }
    }
    return new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }
}
