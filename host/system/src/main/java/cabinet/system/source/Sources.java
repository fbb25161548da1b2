package cabinet.system.source;

import cabinet.api.BadInput;
import cabinet.system.files.InputFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * An author's code: one {@code .java} file, with the classes beside it that it uses; or a folder,
 * flat or laid out for Maven, without its tests and build output. Either may use the jars in {@code
 * lib}.
 */
public final class Sources {
  private static final int MOST_FILES = 10_000;
  private static final int DEEPEST = 32;
  private static final String DEMO = "demo.script";
  private static final Set<String> NOT_CODE =
      Set.of("target", "build", "out", "bin", "test", "tests", "src/test", "__MACOSX");
  private static final List<String> NOT_RESOURCES =
      List.of(".java", ".class", ".jar", ".iml", ".replay", "pom.xml", "readme.md", "~");

  private final Path path;

  public Sources(Path path) {
    this.path = path;
  }

  /** Returns whether a path is a {@code .java} file, or a folder that has one. */
  public static boolean isAt(Path path) {
    return Files.isDirectory(path) ? !new Sources(path).javaFiles().isEmpty() : isJava(path);
  }

  public Path path() {
    return path;
  }

  /**
   * Compiles it as it now stands.
   *
   * @throws BadInput with the compiler's messages, if it does not compile
   */
  public Build compile() {
    List<SourceFile> given = new ArrayList<>();
    for (Path file : javaFiles()) {
      SourceFile source = new SourceFile(file);
      if (!isFolder() || !(file.endsWith(SourceFile.MODULE_INFO) || source.isTest())) {
        given.add(source);
      }
    }
    if (given.isEmpty()) {
      throw new BadInput(path + " has no Java source, apart from tests");
    }
    Path root = isFolder() ? null : rootOf(given.get(0));
    Javac.Output output =
        root == null
            ? new Javac(path).onClassPath(given, Libraries.read(jars()))
            : new Javac(path, Javac.sourcePath(root)).withJarsIfNeeded(given, jars());
    return new Build(this, output, resources(output.sources()));
  }

  /**
   * Returns the jars in its {@code lib} folder. A lone file's is beside it, or where its package
   * starts.
   */
  List<Path> jars() {
    List<Path> jars = Libraries.jarsOf(isFolder() ? path : path.resolveSibling(""));
    return isFolder() || !jars.isEmpty() ? jars : Libraries.jarsOf(rootOf(new SourceFile(path)));
  }

  /** Returns the author's own {@code module-info.java}. */
  public Optional<SourceFile> moduleInfo() {
    return javaFiles().stream()
        .filter(file -> file.endsWith(SourceFile.MODULE_INFO))
        .findFirst()
        .map(SourceFile::new);
  }

  boolean isFolder() {
    return Files.isDirectory(path);
  }

  List<Path> javaFiles() {
    if (!isFolder()) {
      return List.of(path);
    }
    Path maven = path.resolve("src/main/java");
    List<Path> files = Files.isDirectory(maven) ? under(maven, Set.of()) : under(path, NOT_CODE);
    return files.stream().filter(Sources::isJava).toList();
  }

  /** Returns the folder in which the file's package starts. */
  private Path rootOf(SourceFile file) {
    Path root = path.resolveSibling("");
    for (String part : file.packageName().split("\\.", -1)) {
      root = part.isEmpty() ? root : root.resolve("..");
    }
    return root.normalize();
  }

  /** Returns the other files by their names in a jar. A lone file has those that it names. */
  Map<String, Path> resources(List<SourceFile> sources) {
    Map<String, Path> found = new TreeMap<>();
    if (!isFolder()) {
      String home = packagePath(new SourceFile(path));
      new NamedFiles(sources)
          .under(path.resolveSibling(""))
          .forEach((name, file) -> found.put(home + name, file));
    } else if (Files.isDirectory(path.resolve("src/main/java"))) {
      addResources(path.resolve("src/main/java"), Set.of(), found);
      addResources(path.resolve("src/main/resources"), Set.of(), found);
    } else {
      addResources(path, NOT_CODE, found);
      addBesideClasses(sources, found);
    }
    Path demo = isFolder() ? path.resolve(DEMO) : path.resolveSibling(DEMO);
    if (Files.isRegularFile(demo)) {
      found.put(DEMO, demo);
    }
    return found;
  }

  /** What lies beside a source file lies beside its class too, even if its folder is no package. */
  private void addBesideClasses(List<SourceFile> sources, Map<String, Path> found) {
    Map<String, Path> asLaidOut = Map.copyOf(found);
    for (SourceFile source : sources) {
      String file = name(path, source.path());
      String folder = file.substring(0, file.lastIndexOf('/') + 1);
      String home = packagePath(source);
      asLaidOut.forEach(
          (name, resource) -> {
            if (name.startsWith(folder) && !name.equals(DEMO)) {
              found.putIfAbsent(home + name.substring(folder.length()), resource);
            }
          });
    }
  }

  /** Returns what stands before the names of a file's classes in a jar. */
  static String packagePath(SourceFile file) {
    return file.packageName().isEmpty() ? "" : file.packageName().replace('.', '/') + "/";
  }

  private void addResources(Path folder, Set<String> skipped, Map<String, Path> found) {
    for (Path file : under(folder, skipped)) {
      if (isResource(file)) {
        found.put(name(folder, file), file);
      }
    }
  }

  /** Returns the files directly in a folder. */
  static List<Path> in(Path folder) {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(other -> !isHidden(other) && Files.isRegularFile(other)).sorted().toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  static boolean isJava(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
  }

  static boolean isResource(Path file) {
    return NOT_RESOURCES.stream().noneMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
  }

  private static boolean isHidden(Path file) {
    return String.valueOf(file.getFileName()).startsWith(".");
  }

  private static String name(Path root, Path file) {
    Path relative = root.toAbsolutePath().normalize().relativize(file.toAbsolutePath().normalize());
    return relative.toString().replace(File.separatorChar, '/');
  }

  private List<Path> under(Path top, Set<String> skipped) {
    List<Path> files = new ArrayList<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean skip =
                !folder.equals(top) && (isHidden(folder) || skipped.contains(name(top, folder)));
            return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (files.size() == MOST_FILES) {
              throw new BadInput(path + " has over 10,000 files. Name the activity's own folder");
            } else if (attributes.isRegularFile() && !isHidden(file)) {
              files.add(file.normalize());
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(top, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, visitor);
    } catch (IOException e) {
      throw InputFiles.unreadable(top.toString(), e);
    }
    Collections.sort(files);
    return files;
  }
}
