package cabinet.tools.junit;

import cabinet.api.BadInput;
import cabinet.system.source.ClassNames;
import cabinet.system.source.Compilation;
import cabinet.system.source.SourceFile;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * What javac makes of the tests with no submission. The classes that it cannot find are left for
 * the student to write, and errors that no submission could mend are the teacher's.
 *
 * @param unknown the simple names of the classes that it cannot find
 * @param pinned the classes of JUnit and the test kit that are imported with a wildcard, and that a
 *     student's class of the same name, such as {@code Test}, would therefore displace
 */
record TestAnalysis(List<JUnitTest> tests, Set<String> unknown, Set<String> pinned) {
  private static final List<String> GO_ON =
      List.of("--should-stop=ifError=FLOW", "-Xmaxerrs", "100000");
  private static final Pattern UNKNOWN =
      Pattern.compile("symbol: +(?:class|variable) (\\p{Lu}\\S*)|package (\\S+) does not exist");
  private static final Pattern OTHER_LIBRARY =
      Pattern.compile(
          "(junit|org\\.(assertj|hamcrest|mockito)|org\\.junit(?!\\.(jupiter|platform)))\\..*");

  private static final Pattern DISPLACEABLE = Pattern.compile("java\\.lang\\.(?!String|Object)");
  private static final Pattern KITS_GAME = Pattern.compile("(?<![.\\w])Game\\s*\\.\\s*of\\b");

  /** These hold whatever the student writes, unless the test inherits from a student's class. */
  private static final Pattern MISTAKE =
      Pattern.compile(
          "compiler\\.err\\.(cant\\.resolve\\.location\\.args|prob\\.found\\.req|already\\.defined"
              + "|duplicate\\..*|annotation\\..*|attribute\\.value\\.must\\.be\\.constant)");

  /**
   * Analyses some files.
   *
   * @throws BadInput for a mistake in them
   */
  static TestAnalysis of(List<Outline> files) throws IOException {
    files.forEach(TestAnalysis::refuseOtherLibraries);
    DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
    try (Compilation compilation = new Compilation(JUnitLibrary.jars(), Map.of())) {
      List<SourceFile> sources = files.stream().map(outline -> outline.file).toList();
      JavacTask task = compilation.task(sources, GO_ON, errors);
      Iterable<? extends CompilationUnitTree> units = task.parse();
      errors.getDiagnostics().forEach(TestAnalysis::refuse);
      task.analyze();
      Set<String> unknown = new TreeSet<>();
      for (Diagnostic<? extends JavaFileObject> error : errors.getDiagnostics()) {
        Outline file = files.get(Math.max(0, sources.indexOf(error.getSource())));
        judge(error, file, unknown);
      }
      TestFinder finder = new TestFinder(task.getElements());
      for (CompilationUnitTree unit : units) {
        TreePath top = new TreePath(unit);
        ElementFilter.typesIn(
                unit.getTypeDecls().stream()
                    .map(tree -> Trees.instance(task).getElement(new TreePath(top, tree)))
                    .filter(TypeElement.class::isInstance)
                    .toList())
            .forEach(type -> finder.add(type, unit.getSourceFile().getName()));
      }
      return new TestAnalysis(finder.tests(), unknown, pinned(files, task.getElements()));
    }
  }

  private static void refuseOtherLibraries(Outline file) {
    for (Outline.Import line : file.imports) {
      if (OTHER_LIBRARY.matcher(line.name()).matches()) {
        throw new BadInput(
            file.file.getName()
                + " imports "
                + line.name()
                + ", and tests can use only JUnit 5 (org.junit.jupiter) and Cabinet's test kit");
      }
    }
  }

  private static void judge(
      Diagnostic<? extends JavaFileObject> error, Outline file, Set<String> unknown) {
    String text = file.file.text();
    int start = (int) Math.max(0, error.getStartPosition());
    boolean annotation = start > 0 && text.charAt(start - 1) == '@';
    boolean libraryImport =
        file.imports.stream()
            .anyMatch(line -> line.span().holds(start) && JUnitLibrary.owns(line.name()));
    Matcher missing = UNKNOWN.matcher(error.getMessage(Locale.ROOT));
    if (libraryImport || (annotation && error.getCode().startsWith("compiler.err.cant.resolve"))) {
      refuse(error);
    } else if (missing.find()) {
      unknown.add(missing.group(missing.group(1) == null ? 2 : 1));
    } else if (MISTAKE.matcher(error.getCode()).matches()
        && !mayInherit(file)
        && !mayBeDisplaced(error.getMessage(Locale.ROOT), file)) {
      refuse(error);
    }
  }

  /** Returns whether a file may get members from a student's class without naming the class. */
  private static boolean mayInherit(Outline file) {
    return file.imports.stream()
            .anyMatch(line -> line.isStatic() && !JUnitLibrary.owns(line.name()))
        || file.extendsAnything;
  }

  /**
   * Returns whether a message names a class that was not imported by name, such as {@code
   * java.util.Stack}. The test may mean a student's class of that name, which will displace it.
   */
  private static boolean mayBeDisplaced(String message, Outline file) {
    return DISPLACEABLE.matcher(message).find()
        || file.imports.stream()
            .filter(line -> !line.isStatic() && line.name().endsWith(".*"))
            .anyMatch(line -> message.contains(ClassNames.packageOf(line.name()) + "."));
  }

  private static void refuse(Diagnostic<? extends JavaFileObject> error) {
    if (error.getKind() == Diagnostic.Kind.ERROR) {
      throw new BadInput("the tests do not compile:\n" + error);
    }
  }

  private static Set<String> pinned(List<Outline> files, Elements elements) {
    Set<String> pinned = new TreeSet<>();
    for (Outline file : files) {
      List<String> packages = new ArrayList<>();
      for (Outline.Import line : file.imports) {
        if (!line.isStatic() && line.name().matches("(org\\.junit|cabinet\\.testkit).*\\.\\*")) {
          packages.add(ClassNames.packageOf(line.name()));
        }
      }
      for (String home : packages) {
        for (TypeElement type :
            ElementFilter.typesIn(elements.getPackageElement(home).getEnclosedElements())) {
          // Students often have a Game of their own, and a test may well mean that one.
          String name = type.getSimpleName().toString();
          if (name.equals("Game")
              ? KITS_GAME.matcher(file.file.text()).find()
              : file.words.contains(name)) {
            pinned.add(type.getQualifiedName().toString());
          }
        }
      }
    }
    return pinned;
  }
}
