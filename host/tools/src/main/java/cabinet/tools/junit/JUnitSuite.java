package cabinet.tools.junit;

import cabinet.api.BadInput;
import cabinet.system.child.ChildJvm;
import cabinet.system.files.InputFiles;
import cabinet.system.source.ClassNames;
import cabinet.system.source.Compilation;
import cabinet.system.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * A teacher's JUnit tests, read once and then run against any number of submissions, from any
 * threads. The list of tests and their points come from the source alone, so no submission can
 * change them.
 */
public final class JUnitSuite {
  private final List<Outline> files;
  private final List<Outline> helpers;
  private final TestAnalysis analysis;
  private final TestResources resources;
  private final Set<String> classNames = new TreeSet<>();

  private JUnitSuite(
      List<Outline> files, List<Outline> helpers, TestAnalysis analysis, TestResources resources) {
    this.files = files;
    this.helpers = helpers;
    this.analysis = analysis;
    this.resources = resources;
    List<Outline> all = both(files, helpers);
    all.forEach(file -> classNames.addAll(file.words));
    files.forEach(file -> file.classes.forEach(classNames::remove));
    analysis.pinned().forEach(type -> classNames.remove(ClassNames.simpleName(type)));
    all.stream()
        .flatMap(file -> file.imports.stream().map(Outline.Import::name))
        .filter(JUnitLibrary::owns)
        .map(ClassNames::simpleName)
        .filter(name -> !analysis.unknown().contains(name))
        .forEach(classNames::remove);
  }

  /**
   * Reads the {@code .java} files among a teacher's tests. Those that import neither JUnit nor the
   * test kit are no tests, and matter only if a test calls them.
   *
   * @throws BadInput for a mistake in the tests
   */
  public static JUnitSuite read(List<Path> javaFiles) {
    List<SourceFile> tests = new ArrayList<>();
    List<SourceFile> plain = new ArrayList<>();
    for (Path path : javaFiles) {
      SourceFile file = SourceFile.shownAs(path, "" + path.getFileName());
      (file.isTest() ? tests : plain).add(file);
    }
    if (tests.isEmpty()) {
      TestAnalysis none = new TestAnalysis(List.of(), Set.of(), Set.of());
      return new JUnitSuite(List.of(), List.of(), none, new TestResources(List.of(), Map.of()));
    }
    Compilation.requireCompiler(tests.get(0).path());
    try {
      List<Outline> files = outlines(tests);
      TestAnalysis analysis = TestAnalysis.of(files);
      return new JUnitSuite(
          files, helpers(files, outlines(plain), analysis), analysis, TestResources.beside(tests));
    } catch (IOException e) {
      throw InputFiles.unreadable(tests.get(0).path().toString(), e);
    }
  }

  private static List<Outline> outlines(List<SourceFile> sources) throws IOException {
    List<Outline> outlines = new ArrayList<>();
    for (SourceFile source : sources) {
      outlines.add(Outline.of(source));
    }
    return outlines;
  }

  /**
   * Returns the plain files that the tests call. If those leave no class for a student to write,
   * they are the teacher's own answer, which must never earn a student's marks.
   */
  private static List<Outline> helpers(List<Outline> files, List<Outline> plain, TestAnalysis alone)
      throws IOException {
    List<Outline> helpers = new ArrayList<>();
    List<Outline> unused = new ArrayList<>(plain);
    Set<String> unknown = alone.unknown();
    while (true) {
      Set<String> needed = unknown;
      List<Outline> more =
          unused.stream().filter(file -> !Collections.disjoint(file.classes, needed)).toList();
      if (more.isEmpty()) {
        return unknown.isEmpty() ? List.of() : helpers;
      }
      helpers.addAll(more);
      unused.removeAll(more);
      unknown = TestAnalysis.of(both(files, helpers)).unknown();
    }
  }

  private static List<Outline> both(List<Outline> first, List<Outline> second) {
    List<Outline> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }

  public List<JUnitTest> tests() {
    return analysis.tests();
  }

  /** Returns the data files that the tests can read as resources. */
  public List<Path> resources() {
    return resources.files();
  }

  /** Returns the names by which the tests may mean a class of the student's. */
  public Set<String> classNames() {
    return Collections.unmodifiableSet(classNames);
  }

  /**
   * Runs the tests against a submission, and hands on each result in the order of {@link #tests}.
   * Hidden tests run last, so that nothing of them can show in another's feedback.
   *
   * @param code the submission's folder of classes, or its jars
   * @param millis the time limit of one test
   */
  public void run(List<Path> code, ChildJvm jvm, long millis, Consumer<JUnitResult> each) {
    if (tests().isEmpty()) {
      return;
    }
    Map<JUnitTest, JUnitResult> done = new HashMap<>();
    List<JUnitTest> order = new ArrayList<>(tests());
    order.sort((a, b) -> Boolean.compare(a.hidden(), b.hidden()));
    try {
      SubmittedClasses theirs = SubmittedClasses.in(code);
      List<String> called = theirs.named(classNames);
      List<Outline> used = new ArrayList<>(files);
      List<String> simpleNames = called.stream().map(ClassNames::simpleName).toList();
      helpers.stream()
          .filter(file -> Collections.disjoint(file.classes, simpleNames))
          .forEach(used::add);
      Relocation relocation = new Relocation(used, called, analysis.pinned());
      TestCompiler compiler = new TestCompiler(theirs.classes(), theirs.errors());
      Map<String, byte[]> entries = new HashMap<>(resources.contents());
      compiler
          .compile(used.stream().map(relocation::apply).toList())
          .forEach((name, bytes) -> entries.put(name.replace('.', '/') + ".class", bytes));
      try (JUnitChild child = new JUnitChild(jvm, code, entries, millis)) {
        int reported = 0;
        for (JUnitTest test : order) {
          Optional<String> error = compiler.whyLeftOut(test.topClass());
          String type = ClassNames.qualified(relocation.packageOf(fileOf(test)), test.className());
          done.put(
              test,
              error.isEmpty() ? child.run(test, type) : new JUnitResult(test, error.get(), "", 0));
          while (reported < order.size() && done.containsKey(tests().get(reported))) {
            each.accept(done.get(tests().get(reported++)));
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Outline fileOf(JUnitTest test) {
    return files.stream()
        .filter(file -> file.classes.contains(test.topClass()))
        .findFirst()
        .orElseThrow();
  }
}
