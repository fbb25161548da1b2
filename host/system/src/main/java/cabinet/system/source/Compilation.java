package cabinet.system.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * One task of the JDK's compiler, in this process and into memory. It runs none of the code.
 *
 * <p>Compilations share nothing, so any number may run at once. What makes later ones fast is the
 * warm JVM: keeping javac's file managers between them saved no measurable time.
 */
public final class Compilation implements AutoCloseable {
  /** Linking each dynamic string concatenation would delay the first frame. */
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StringWriter messages = new StringWriter();
  private final CompilerFiles files;

  /**
   * Compiles against some jars, and then some classes by their binary names.
   *
   * @param libraries jars that are Cabinet's own, and so hold no compiler plugin
   */
  public Compilation(List<Path> libraries, Map<String, byte[]> classes) {
    this(libraries, name -> Map.of(), classes);
  }

  /** With no libraries, the task's options must name the paths. */
  Compilation(
      List<Path> libraries,
      @Nullable Function<String, Map<String, SourceFile>> sourcePath,
      Map<String, byte[]> classes) {
    files = new CompilerFiles(open(libraries), sourcePath, classes);
  }

  /**
   * Sees that this Java has a compiler. Call it before any class that uses the compiler's own API.
   *
   * @throws BadInput if it has none, which names what was to be compiled
   */
  public static void requireCompiler(Object subject) {
    if (ToolProvider.getSystemJavaCompiler() == null) {
      throw new BadInput(
          subject
              + " is source code, and this Java has no compiler. Install a JDK, 17 or later, and"
              + " set JAVA_HOME to it");
    }
  }

  private StandardJavaFileManager open(List<Path> libraries) {
    StandardJavaFileManager opened = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    try {
      if (!libraries.isEmpty()) {
        opened.setLocationFromPaths(StandardLocation.CLASS_PATH, libraries);
        opened.setLocation(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.<File>of());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return opened;
  }

  /** Returns the task. With no listener, its errors become the {@link #messages}. */
  public JavacTask task(
      List<SourceFile> sources,
      List<String> moreOptions,
      @Nullable DiagnosticListener<JavaFileObject> listener) {
    List<String> options = new ArrayList<>(OPTIONS);
    options.addAll(moreOptions);
    return (JavacTask) compiler.getTask(messages, files, listener, options, null, sources);
  }

  /** Returns what javac has printed. */
  String messages() {
    return messages.toString().strip();
  }

  public Javac.Output output() {
    return files.output();
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
