package cabinet.tools.course;

import cabinet.api.BadInput;
import cabinet.system.files.SafeFiles;
import cabinet.tools.submission.FileNames;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The folder that {@code mark} writes. It changes nothing there but what it wrote itself. */
final class OutputFolder {
  private static final String STORE = ".marking";
  private static final String FEEDBACK = "feedback";
  private static final String SOURCES = "sources";
  static final String MARKS = "marks.csv";
  static final String GRADEBOOK = "gradebook.csv";
  static final String INDEX = "index.html";
  private static final String FEEDBACK_ZIP = "feedback.zip";

  private final Path folder;

  /**
   * Takes the folder, and leaves it as it is until {@link #create}.
   *
   * @throws BadInput if it would replace an input, or anything else that an earlier run did not
   *     write
   */
  OutputFolder(Path folder, Path submissions, List<Path> teachersFiles) {
    List<Path> inputs = Stream.concat(Stream.of(submissions), teachersFiles.stream()).toList();
    this.folder = folder;
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInput("-o needs a folder, and " + folder + " is a file");
    }
    for (String name : List.of(MARKS, GRADEBOOK, INDEX, FEEDBACK, FEEDBACK_ZIP, SOURCES)) {
      Path place = folder.resolve(name);
      boolean read = inputs.stream().anyMatch(input -> absolute(input).startsWith(absolute(place)));
      if (read || (Files.exists(place) && !Files.isDirectory(store()))) {
        throw new BadInput(place + " would be written over. Give -o another folder");
      }
    }
    if (absolute(folder).startsWith(absolute(submissions))) {
      throw new BadInput(folder + " is among the submissions. Give -o another folder");
    }
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  void create() throws IOException {
    for (String name : List.of(STORE, FEEDBACK, SOURCES)) {
      Files.createDirectories(folder.resolve(name));
    }
  }

  /** Returns the folder of what is kept from one run to the next. */
  Path store() {
    return folder.resolve(STORE);
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  void writeStudent(Student student, byte[] page, Map<String, String> sources) throws IOException {
    removeStudent(student);
    Files.write(pageOf(student), page);
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file =
          Files.createDirectories(sourcesOf(student)).resolve(FileNames.safe(source.getKey()));
      Files.write(file, source.getValue().getBytes(StandardCharsets.UTF_8));
    }
  }

  void removeStudent(Student student) throws IOException {
    Files.deleteIfExists(pageOf(student));
    if (Files.isDirectory(sourcesOf(student))) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(sourcesOf(student), "*.java")) {
        for (Path file : files) {
          Files.delete(file);
        }
      }
      // It stays if the teacher has put something of their own there.
      sourcesOf(student).toFile().delete();
    }
  }

  /** Zips the students' pages under the names that their course system expects. */
  void zipFeedback(List<Student> students) throws IOException {
    SafeFiles.write(
        file(FEEDBACK_ZIP),
        out -> {
          BufferedOutputStream buffered = new BufferedOutputStream(out);
          ZipOutputStream zip = new ZipOutputStream(buffered);
          for (Student student : students) {
            if (Files.exists(pageOf(student))) {
              zip.putNextEntry(new ZipEntry(student.nameInZip()));
              Files.copy(pageOf(student), zip);
            }
          }
          zip.finish();
          buffered.flush();
        });
  }

  private Path pageOf(Student student) {
    return folder.resolve(FEEDBACK).resolve(student.label() + ".html");
  }

  private Path sourcesOf(Student student) {
    return folder.resolve(SOURCES).resolve(student.label());
  }
}
