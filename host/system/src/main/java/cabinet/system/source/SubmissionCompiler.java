package cabinet.system.source;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compiles what is needed of a submission, so that a broken or spare file beside it costs nothing.
 * A class is found by what a file declares, whatever the file is called and wherever it lies. None
 * of the code is run, and several threads may each compile a submission at once.
 */
public final class SubmissionCompiler {
  /**
   * What was compiled.
   *
   * @param folder the classes and resources; a {@link CompiledFolder} if it has an activity
   * @param activities the activities that the main file declares. One of them is the folder's: the
   *     only one, or else the one that the file is named for
   * @param sources the files that were needed
   * @param errors javac's messages for the wanted classes that were left out, or nothing
   */
  public record Compiled(Path folder, List<String> activities, List<Path> sources, String errors) {}

  private final Path root;
  private final @Nullable SourceFile main;

  /** Each top-level class, and the file that is taken for it. */
  private final Map<String, SourceFile> index = new LinkedHashMap<>();

  /**
   * Reads a submission.
   *
   * @param root its folder, or its lone file. Messages name files from here
   * @param main the chosen file, or null if only the classes that tests call are wanted
   * @param others the files that may be used too. Where several declare one class, the order of
   *     preference is: beside the main file, named for the class, and first in this list
   */
  public SubmissionCompiler(Path root, @Nullable Path main, List<Path> others) {
    Compilation.requireCompiler(root);
    this.root = root;
    this.main = main == null ? null : source(main);
    List<SourceFile> files = new ArrayList<>();
    if (this.main != null) {
      files.add(this.main);
    }
    others.stream().filter(file -> !file.equals(main)).map(this::source).forEach(files::add);
    Declarations.of(files).forEach((file, types) -> types.forEach(type -> offer(type, file)));
  }

  private SourceFile source(Path file) {
    boolean inside = file.startsWith(root) && !file.equals(root);
    return SourceFile.shownAs(file, "" + (inside ? root.relativize(file) : file.getFileName()));
  }

  private void offer(String type, SourceFile file) {
    Comparator<SourceFile> best =
        Comparator.comparing((SourceFile each) -> !each.equals(main))
            .thenComparing(each -> main != null && !folderOf(each).equals(folderOf(main)))
            .thenComparing(each -> !each.stem().equals(ClassNames.simpleName(type)));
    index.merge(type, file, (first, later) -> best.compare(later, first) < 0 ? later : first);
  }

  private static Path folderOf(SourceFile file) {
    return file.path().resolveSibling("");
  }

  /**
   * Compiles the main file and the wanted classes, with all that they use, into a folder.
   *
   * @param wanted the simple names of the classes that JUnit tests may call. One that is missing or
   *     does not compile is left out, so that only the tests that call it fail
   * @throws BadInput with javac's messages if the main file does not compile; or, with no main
   *     file, if none of the wanted classes does
   */
  public Compiled compile(Set<String> wanted, Path folder) throws IOException {
    List<SourceFile> given = new ArrayList<>();
    Javac.Output output = null;
    if (main != null) {
      given.add(main);
      output = javac(main, given);
    }
    Set<String> errors = new LinkedHashSet<>();
    for (String type : wantedTypes(wanted)) {
      SourceFile file = index.get(type);
      if (file != null && (output == null || !output.classes().containsKey(type))) {
        given.add(file);
        try {
          output = javac(file, given);
        } catch (BadInput e) {
          given.remove(given.size() - 1);
          errors.add(String.valueOf(e.getMessage()));
        }
      }
    }
    String error = String.join("\n", errors);
    if (output == null) {
      throw new BadInput(
          error.isEmpty()
              ? root.getFileName() + " has none of the classes that the tests call"
              : error);
    }
    Build build = new Build(new Sources(root), output, resources(output.sources()));
    List<String> activities = activities(build, output);
    CompiledFolder.write(build, chosen(activities), error, folder);
    List<Path> used = output.sources().stream().map(SourceFile::path).distinct().toList();
    return new Compiled(folder, activities, used, error);
  }

  /** Of classes with one name in several packages, takes the main file's package or the first. */
  private List<String> wantedTypes(Set<String> wanted) {
    String home = main == null ? null : main.packageName();
    Map<String, String> types = new LinkedHashMap<>();
    for (String type : index.keySet()) {
      String name = ClassNames.simpleName(type);
      if (wanted.contains(name)
          && (!types.containsKey(name) || ClassNames.packageOf(type).equals(home))) {
        types.put(name, type);
      }
    }
    return List.copyOf(types.values());
  }

  private Javac.Output javac(SourceFile subject, List<SourceFile> given) {
    return new Javac(Path.of(subject.getName()), this::classesOf)
        .withJarsIfNeeded(given, jarsAbove(subject));
  }

  /** Returns the jars of the nearest {@code lib} folder within the submission. */
  private List<Path> jarsAbove(SourceFile file) {
    for (Path folder = file.path().getParent();
        folder != null && folder.startsWith(root);
        folder = folder.getParent()) {
      List<Path> jars = Libraries.jarsOf(folder);
      if (!jars.isEmpty()) {
        return jars;
      }
    }
    return List.of();
  }

  private Map<String, SourceFile> classesOf(String packageName) {
    Map<String, SourceFile> found = new LinkedHashMap<>();
    index.forEach(
        (type, file) -> {
          if (ClassNames.packageOf(type).equals(packageName)) {
            // javac knows a class by its file object, so each needs one of its own.
            found.put(type, file.withText(file.text()));
          }
        });
    return found;
  }

  private List<String> activities(Build build, Javac.Output output) {
    try {
      return build.providers(Activity.class).stream()
          .map(Class::getName)
          .filter(name -> main != null && main.equals(output.origins().get(name)))
          .toList();
    } catch (LinkageError | SecurityException e) {
      throw new BadInput(root.getFileName() + " has a class that Java cannot load: " + e);
    }
  }

  private @Nullable String chosen(List<String> activities) {
    return activities.stream()
        .filter(
            name ->
                activities.size() == 1
                    || (main != null && ClassNames.simpleName(name).equals(main.stem())))
        .findFirst()
        .orElse(null);
  }

  /** Returns the resources of the folder in which the code's packages start, or of its project. */
  private Map<String, Path> resources(List<SourceFile> sources) {
    if (sources.isEmpty()) {
      return Map.of();
    }
    SourceFile first = main == null ? sources.get(0) : main;
    String home = first.packageName().replace('.', '/');
    Map<String, Path> found = new LinkedHashMap<>();
    Path start = folderOf(first);
    if (Files.isDirectory(root) && start.startsWith(root)) {
      boolean laidOut = !home.isEmpty() && root.relativize(start).endsWith(home);
      for (int i = 0; laidOut && i < Path.of(home).getNameCount(); i++) {
        start = start.resolveSibling("");
      }
      boolean maven = root.relativize(start).endsWith("src/main/java");
      Path top = maven ? start.resolveSibling("resources") : start;
      if (Files.isDirectory(top)) {
        found.putAll(new Sources(top).resources(List.of()));
      }
    }
    new NamedFiles(sources)
        .under(folderOf(first))
        .forEach((name, file) -> found.put(Sources.packagePath(first) + name, file));
    return found;
  }
}
