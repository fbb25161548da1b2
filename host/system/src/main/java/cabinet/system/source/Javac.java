package cabinet.system.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.system.files.InputFiles;
import cabinet.system.files.Installation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** One run of the JDK's compiler against the API, in this process and into memory. */
public final class Javac {
  private static final int OLDEST_JAVA = 17;

  /** The classes by their binary names, and the file that each came from. */
  public record Output(Map<String, byte[]> classes, Map<String, SourceFile> origins) {
    List<SourceFile> sources() {
      return origins.values().stream().distinct().toList();
    }
  }

  private final Path subject;
  private final @Nullable Path root;
  private final Output output = new Output(new TreeMap<>(), new TreeMap<>());

  /** Takes what to call the code in a message, and any folder in which to find what it uses. */
  public Javac(Path subject, @Nullable Path root) {
    this.subject = subject;
    this.root = root;
  }

  Output onClassPath(List<SourceFile> files) {
    return compile(files, List.of("--class-path", api()));
  }

  /** Compiles for the oldest Java that runs Cabinet, unless the code needs a newer one. */
  public Output asModule(List<SourceFile> files) {
    if (Runtime.version().feature() > OLDEST_JAVA) {
      try {
        return compile(files, List.of("--module-path", api(), "--release", "" + OLDEST_JAVA));
      } catch (BadInput | IllegalArgumentException needsThisJava) {
        output.classes().clear();
      }
    }
    return compile(files, List.of("--module-path", api()));
  }

  private Output compile(List<SourceFile> files, List<String> paths) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new BadInput(
          subject
              + " is source code, and this Java has no compiler. Install a JDK, 17 or later, and"
              + " set JAVA_HOME to it");
    }
    List<String> options = new ArrayList<>(paths);
    // Linking each dynamic string concatenation would delay the first frame.
    options.addAll(List.of("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline"));
    StringWriter messages = new StringWriter();
    try (Memory memory = new Memory(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8))) {
      if (compiler.getTask(messages, memory, null, options, null, files).call()) {
        return output;
      }
    } catch (IOException e) {
      throw InputFiles.unreadable(subject.toString(), e);
    } catch (RuntimeException e) {
      throw e.getCause() instanceof BadInput unreadable ? unreadable : e;
    }
    throw new BadInput(subject + " does not compile:\n" + messages.toString().strip());
  }

  /** The API's own jar is best, since {@code cabinet.jar} would show the host's classes too. */
  private static String api() {
    Path jar = Installation.libraries().resolve("cabinet-api.jar");
    try {
      URI loaded = Activity.class.getProtectionDomain().getCodeSource().getLocation().toURI();
      return (Files.exists(jar) ? jar : Path.of(loaded)).toString();
    } catch (URISyntaxException e) {
      throw new IllegalStateException("the API was not loaded from a file", e);
    }
  }

  private final class Memory extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<JavaFileObject, String> listed = new HashMap<>();

    Memory(JavaFileManager standard) {
      super(standard);
    }

    @Override
    public boolean hasLocation(Location location) {
      return location == StandardLocation.SOURCE_PATH ? root != null : super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
        throws IOException {
      if (location != StandardLocation.SOURCE_PATH || root == null) {
        return super.list(location, name, kinds, recurse);
      }
      List<JavaFileObject> found = new ArrayList<>();
      for (Path file : Sources.in(root.resolve(name.replace('.', '/')))) {
        if (Sources.isJava(file) && !file.endsWith(SourceFile.MODULE_INFO)) {
          SourceFile source = new SourceFile(file);
          listed.put(source, (name.isEmpty() ? "" : name + ".") + source.stem());
          found.add(source);
        }
      }
      return found;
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
}
