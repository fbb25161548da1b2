package cabinet.tools.course;

import cabinet.api.BadInput;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.files.SafeFiles;
import cabinet.tools.marking.TestCase;
import cabinet.tools.marking.TestResult;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The marks so far, a file for each student, so that a later run can go on from them. */
final class MarkStore {
  private static final String FORMAT = "cabinet-marks";
  private static final String ROSTER = "roster";
  private static final int VERSION = 1;
  private static final String ENDING = ".mark";

  /**
   * A mark, and what it was made from.
   *
   * @param tests the digest of the tests
   * @param inputs the digest of the student's files and all else that could change the mark
   */
  record Entry(Mark mark, String tests, String inputs) {}

  private final Path folder;

  MarkStore(Path folder) {
    this.folder = folder;
  }

  /**
   * Returns every entry, by its student's key.
   *
   * @param damaged is told of each file that cannot be read, whose student must be marked again
   * @throws BadInput if a later release wrote them
   */
  Map<String, Entry> read(Consumer<Path> damaged) throws IOException {
    Map<String, Entry> entries = new HashMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + ENDING)) {
      for (Path file : files) {
        try {
          WireReader in = open(file);
          Entry entry = new Entry(readMark(in), in.text(), in.text());
          entries.put(entry.mark.student().key(), entry);
        } catch (IOException e) {
          damaged.accept(file);
        }
      }
    }
    return entries;
  }

  void write(Entry entry) throws IOException {
    Mark mark = entry.mark;
    Student student = mark.student();
    WireWriter out = start();
    out.text(student.name()).text(student.id()).flag(student.late()).text(student.feedbackName());
    out.constant(mark.status()).texts(mark.notes()).number(mark.results().size());
    for (TestResult result : mark.results()) {
      out.text(result.id()).text(result.name()).decimal(result.max()).flag(result.hidden());
      out.text(result.comment()).text(result.hint());
      out.text(result.failure()).texts(result.moves()).text(result.screen()).text(result.printed());
    }
    out.textMap(mark.pictures()).text(entry.tests).text(entry.inputs);
    SafeFiles.write(fileOf(student), out.toBytes());
  }

  private static Mark readMark(WireReader in) throws IOException {
    Student student = new Student(in.text(), in.text(), in.flag(), in.text());
    Mark.Status status = in.constant(Mark.Status.values());
    List<String> notes = in.texts();
    List<TestResult> results = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      TestCase test =
          new TestCase(in.text(), in.text(), in.decimal(), in.flag(), in.text(), in.text());
      results.add(new TestResult(test, in.text(), in.texts(), in.text(), null, in.text(), 0));
    }
    return new Mark(student, status, notes, results, in.textMap());
  }

  /** Returns the roster of the last run, if it had one. */
  @Nullable Roster readRoster() throws IOException {
    Path file = folder.resolve(ROSTER);
    if (!Files.exists(file)) {
      return null;
    }
    WireReader in = open(file);
    return new Roster(file.toString(), in.bytes(), in.text());
  }

  void writeRoster(@Nullable Roster roster) throws IOException {
    if (roster == null) {
      Files.deleteIfExists(folder.resolve(ROSTER));
    } else {
      WireWriter out = start().bytes(roster.content()).text(roster.column().heading());
      SafeFiles.write(folder.resolve(ROSTER), out.toBytes());
    }
  }

  private static WireWriter start() {
    return new WireWriter().text(FORMAT).number(VERSION);
  }

  private static WireReader open(Path file) throws IOException {
    WireReader in = new WireReader(Files.readAllBytes(file));
    if (!in.text().equals(FORMAT)) {
      throw new FileSystemException(file.toString(), null, "it is damaged");
    } else if (in.number() > VERSION) {
      throw new BadInput(file + " is from a later release of Cabinet. Give -o another folder");
    }
    return in;
  }

  void delete(Student student) throws IOException {
    Files.deleteIfExists(fileOf(student));
  }

  private Path fileOf(Student student) {
    return folder.resolve(new Digest().add(student.key()).text() + ENDING);
  }
}
