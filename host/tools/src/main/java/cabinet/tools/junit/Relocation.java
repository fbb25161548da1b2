package cabinet.tools.junit;

import cabinet.system.source.ClassNames;
import cabinet.system.source.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Moves the tests to where a student's classes are, so that a package line that was added, dropped
 * or changed costs no marks. An import would not do, since a test may call what is not public.
 */
final class Relocation {
  private final Set<String> theirs;
  private final Set<String> pinned;

  /** The package that each of the tests' packages becomes. */
  private final Map<String, String> moves = new HashMap<>();

  /** The qualified name of each class of the tests, and of the student's that they call. */
  private final Map<String, String> actual = new LinkedHashMap<>();

  /**
   * Decides where the tests go.
   *
   * @param theirs the qualified names of the student's classes that the tests may mean
   * @param pinned the qualified names of the classes that a student's must not displace
   */
  Relocation(List<Outline> files, Collection<String> theirs, Set<String> pinned) {
    this.theirs = new HashSet<>(theirs);
    this.pinned = pinned;
    for (String type : theirs) {
      actual.putIfAbsent(ClassNames.simpleName(type), type);
    }
    Map<String, List<String>> called = new HashMap<>();
    for (Outline file : files) {
      List<String> packages = called.computeIfAbsent(file.packageName, key -> new ArrayList<>());
      theirs.stream()
          .filter(type -> file.words.contains(ClassNames.simpleName(type)))
          .forEach(type -> packages.add(ClassNames.packageOf(type)));
    }
    // The default package cannot be imported from, so a test that needs it has to be in it.
    called.forEach(
        (home, packages) ->
            moves.put(
                home,
                packages.contains("")
                    ? ""
                    : packages.isEmpty() || packages.contains(home) ? home : packages.get(0)));
    for (Outline file : files) {
      file.classes.forEach(name -> actual.put(name, ClassNames.qualified(packageOf(file), name)));
    }
  }

  String packageOf(Outline file) {
    return moves.getOrDefault(file.packageName, file.packageName);
  }

  /** Returns a file in its new package, with its imports pointed at the student's classes. */
  SourceFile apply(Outline file) {
    String home = packageOf(file);
    Map<Outline.Span, String> edits = new HashMap<>();
    Set<String> imported = new HashSet<>(file.classes);
    for (Outline.Import line : file.imports) {
      imported.add(ClassNames.simpleName(line.name()));
      if (!JUnitLibrary.owns(line.name())) {
        edits.put(line.span(), redirected(line));
      }
    }
    StringBuilder header = new StringBuilder(home.isEmpty() ? "" : "package " + home + ";");
    List<String> wanted = new ArrayList<>(pinned);
    wanted.addAll(actual.values());
    for (String type : wanted) {
      String name = ClassNames.simpleName(type);
      boolean inReach =
          ClassNames.packageOf(type).equals(home)
              || theirs.contains(ClassNames.qualified(home, name));
      if (!inReach && type.contains(".") && file.words.contains(name) && imported.add(name)) {
        header.append("import ").append(type).append(';');
      }
    }
    edits.put(file.packageLine, header.toString());
    return file.rewritten(edits);
  }

  private String redirected(Outline.Import line) {
    String keyword = line.isStatic() ? "import static " : "import ";
    String written = "";
    for (String part : line.name().split("\\.", -1)) {
      written = ClassNames.qualified(written, part);
      String type = theirs.contains(written) ? written : actual.get(part);
      if (type != null) {
        String rest = line.name().substring(written.length());
        return type.contains(".") ? keyword + type + rest + ";" : "";
      }
    }
    return keyword + line.name() + ";";
  }
}
