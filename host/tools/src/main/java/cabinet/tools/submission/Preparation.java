package cabinet.tools.submission;

import cabinet.api.BadInput;
import cabinet.system.files.SafeFiles;
import cabinet.system.source.CompiledFolder;
import cabinet.system.source.SubmissionCompiler;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lays one submission out in a folder with the teacher's files over it, and has it compiled. */
final class Preparation {
  private final SubmittedFiles submitted;
  private final Assignment assignment;
  private final Path root;
  private final Path output;
  private final List<JavaFile> teachers;
  private final List<JavaFile> students;
  private final List<String> notes;

  /** The Java files that were laid out, by where they now are. */
  private final Map<Path, JavaFile> placed = new LinkedHashMap<>();

  Preparation(SubmittedFiles submitted, Assignment assignment, Path work) {
    this.submitted = submitted;
    this.assignment = assignment;
    root = work.resolve("submission");
    output = work.resolve("classes");
    notes = new ArrayList<>(submitted.notes());
    teachers = JavaFile.among(assignment.overlay());
    students = new ArrayList<>(JavaFile.among(submitted.files()));
    students.removeIf(
        file -> teachers.stream().anyMatch(it -> it.types().contains(file.mainType())));
    students.sort(Copies.NEAREST_THE_TOP);
  }

  Submission run() throws IOException {
    try {
      return compile();
    } catch (BadInput e) {
      String problem = String.valueOf(e.getMessage());
      return new Submission(null, "", problem, notes, false, sourcesOf(students));
    }
  }

  private Submission compile() throws IOException {
    if (students.isEmpty()) {
      Set<String> names = submitted.files().keySet();
      String source = teachers.isEmpty() ? "no Java source" : "no Java of the student's own";
      throw new BadInput(
          "Nothing to mark: there is "
              + (names.isEmpty()
                  ? "no file that can be read"
                  : source + " in " + Copies.list(names))
              + ".");
    }
    JavaFile main = mainFile();
    layOut(main == null || !students.contains(main) ? students.get(0) : main);
    SubmissionCompiler.Compiled compiled =
        new SubmissionCompiler(
                root, main == null ? null : placeOf(main), List.copyOf(placed.keySet()))
            .compile(assignment.called(), output);
    List<JavaFile> own =
        compiled.sources().stream().map(placed::get).filter(students::contains).toList();
    if (own.isEmpty()) {
      throw new BadInput(
          "Nothing to mark: the teacher's files use none of " + Copies.paths(students) + ".");
    } else if (main != null && assignment.needsActivity() && !CompiledFolder.isAt(output)) {
      throw new BadInput(
          compiled.activities().isEmpty()
              ? "Nothing to mark: "
                  + main.path()
                  + " has no class that implements cabinet.api.Activity."
              : "Ambiguous: " + main.path() + " holds " + Copies.list(compiled.activities()) + ".");
    }
    own.stream().filter(file -> !file.equals(main)).forEach(file -> noteHelper(file, main));
    String wanted = JavaFile.simpleName(assignment.main());
    boolean standsIn =
        main != null && own.contains(main) && !wanted.isEmpty() && !main.types().contains(wanted);
    if (main != null && standsIn) {
      notes.add("There is no class " + wanted + ", so " + main.mainType() + " was marked.");
    }
    if (!compiled.errors().isEmpty()) {
      notes.add(compiled.errors());
    }
    return new Submission(
        output,
        main == null ? "" : main.mainType(),
        "",
        notes,
        standsIn || !compiled.errors().isEmpty(),
        sourcesOf(own));
  }

  private @Nullable JavaFile mainFile() {
    List<JavaFile> named =
        students.stream().filter(it -> it.path().equals(submitted.named())).toList();
    if (!named.isEmpty()) {
      JavaFile main = new MainFile(named, teachers, assignment).find();
      return main == null ? named.get(0) : main;
    }
    JavaFile main = new MainFile(students, teachers, assignment).find();
    if (main != null && students.contains(main)) {
      noteChoice(main);
    }
    return main;
  }

  /** The compiler takes the first copy that it is offered, so a tie is looked for afterwards. */
  private void noteHelper(JavaFile file, @Nullable JavaFile main) {
    Copies.choose(file.mainType(), copiesOf(file), main);
    noteChoice(file);
  }

  private void noteChoice(JavaFile file) {
    List<JavaFile> others =
        copiesOf(file).stream().filter(other -> !other.text().equals(file.text())).toList();
    if (!others.isEmpty()) {
      notes.add("Took " + file.path() + ", and not " + Copies.paths(others) + ".");
    } else if (!file.fileName().endsWith(".java")) {
      notes.add("Read " + file.path() + " as " + file.mainType() + ".java.");
    }
  }

  private List<JavaFile> copiesOf(JavaFile file) {
    return students.stream().filter(other -> MainFile.holds(other, file.mainType())).toList();
  }

  /** Writes every file, with the teacher's where a file of the student's has its packages start. */
  private void layOut(JavaFile anchor) throws IOException {
    Files.createDirectories(root);
    submitted.files().forEach(this::write);
    assignment.overlay().forEach((name, content) -> write(anchor.sourceRoot() + name, content));
    teachers.forEach(file -> placed.put(pathOf(anchor.sourceRoot() + file.path()), file));
    String own = anchor.packageName();
    // The teacher's code cannot see into a package that the student made up.
    boolean move =
        !teachers.isEmpty()
            && teachers.stream()
                .noneMatch(
                    it ->
                        it.packageName().equals(own) || it.text().contains("import " + own + "."));
    for (JavaFile file : students) {
      if (placed.putIfAbsent(pathOf(file.path()), file) == null) {
        boolean moves = move && file.packageName().equals(own);
        String text = moves ? file.textIn(teachers.get(0).packageName()) : file.text();
        write(file.path(), text.getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private Path placeOf(JavaFile file) {
    return placed.keySet().stream()
        .filter(path -> file.equals(placed.get(path)))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInput("Ambiguous: " + file.path() + " has a twin of nearly the same name."));
  }

  private Path pathOf(String name) {
    return FileNames.under(root, name);
  }

  private void write(String name, byte[] content) {
    try {
      Files.createDirectories(pathOf(name).resolveSibling(""));
      Files.write(pathOf(name), content);
    } catch (IOException e) {
      notes.add(name + " was left out: " + SafeFiles.reason(e) + ".");
    }
  }

  private static Map<String, String> sourcesOf(List<JavaFile> files) {
    Map<String, String> sources = new TreeMap<>();
    files.forEach(file -> sources.putIfAbsent(file.mainType() + ".java", file.text()));
    return sources;
  }
}
