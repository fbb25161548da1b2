package cabinet.system.source;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.system.files.InputFiles;
import cabinet.system.files.Installation;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compiles an author's code against the API, or says why it does not compile. */
public final class Javac {
  private static final int OLDEST_JAVA = 17;

  /** The classes by their binary names, the file that each came from, and the libraries. */
  public record Output(
      Map<String, byte[]> classes, Map<String, SourceFile> origins, Libraries libraries) {
    List<SourceFile> sources() {
      return origins.values().stream().distinct().toList();
    }
  }

  private final Path subject;
  private final @Nullable Function<String, Map<String, SourceFile>> sourcePath;

  /** Takes what to call the code in a message. */
  public Javac(Path subject) {
    this(subject, null);
  }

  /** Also takes where to find the classes of a package, if the code uses one that is not given. */
  Javac(Path subject, @Nullable Function<String, Map<String, SourceFile>> sourcePath) {
    Compilation.requireCompiler(subject);
    this.subject = subject;
    this.sourcePath = sourcePath;
  }

  /** Returns the source path of a folder in which each file is named for its class. */
  static Function<String, Map<String, SourceFile>> sourcePath(Path root) {
    return name -> {
      Map<String, SourceFile> found = new TreeMap<>();
      for (Path file : Sources.in(root.resolve(name.replace('.', '/')))) {
        if (Sources.isJava(file) && !file.endsWith(SourceFile.MODULE_INFO)) {
          SourceFile source = new SourceFile(file);
          found.put(ClassNames.qualified(name, source.stem()), source);
        }
      }
      return found;
    };
  }

  Output onClassPath(List<SourceFile> files, Libraries libraries) {
    return compile(files, libraries, false, List.of());
  }

  /** Leaves out jars that merely lie near the code, if it compiles without them. */
  Output withJarsIfNeeded(List<SourceFile> files, List<Path> jars) {
    try {
      return onClassPath(files, Libraries.NONE);
    } catch (BadInput withoutJars) {
      if (jars.isEmpty()) {
        throw withoutJars;
      }
      return onClassPath(files, Libraries.read(jars));
    }
  }

  /**
   * Compiles for the oldest Java that runs Cabinet, unless the code needs a newer one. With no
   * libraries the code is a module, and one of the files must describe it.
   */
  public Output forJar(List<SourceFile> files, Libraries libraries) {
    boolean modular = libraries.isEmpty();
    try {
      if (Runtime.version().feature() > OLDEST_JAVA) {
        return compile(files, libraries, modular, List.of("--release", "" + OLDEST_JAVA));
      }
    } catch (BadInput | IllegalArgumentException needsThisJava) {
      // The second attempt gives the messages, if it fails too.
    }
    return compile(files, libraries, modular, List.of());
  }

  private Output compile(
      List<SourceFile> files, Libraries libraries, boolean modular, List<String> release) {
    List<String> options = new ArrayList<>(release);
    if (modular) {
      options.addAll(List.of("--module-path", api().toString()));
    }
    List<Path> classPath = modular ? List.of() : List.of(api());
    try (Compilation compilation = new Compilation(classPath, sourcePath, libraries.classes())) {
      if (compilation.task(files, options, null).call()) {
        return new Output(
            compilation.output().classes(), compilation.output().origins(), libraries);
      }
      throw new BadInput(
          subject + " does not compile:\n" + ImportHints.addTo(compilation.messages()));
    } catch (IOException e) {
      throw InputFiles.unreadable(subject.toString(), e);
    } catch (RuntimeException e) {
      throw explained(subject, e);
    }
  }

  /** Returns what to throw for an exception that came out of javac, which wraps what it catches. */
  static RuntimeException explained(Path subject, RuntimeException thrown) {
    if (thrown.getCause() instanceof StackOverflowError) {
      return new BadInput(subject + " does not compile: its code is nested too deeply for javac");
    }
    return thrown.getCause() instanceof BadInput unreadable ? unreadable : thrown;
  }

  /** The API's own jar is best, since {@code cabinet.jar} would show the host's classes too. */
  static Path api() {
    Path jar = Installation.libraries().resolve("cabinet-api.jar");
    try {
      URI loaded = Activity.class.getProtectionDomain().getCodeSource().getLocation().toURI();
      return Files.exists(jar) ? jar : Path.of(loaded);
    } catch (URISyntaxException e) {
      throw new IllegalStateException("the API was not loaded from a file", e);
    }
  }
}
