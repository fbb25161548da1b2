package cabinet.tools.course;

import cabinet.api.TextFiles;
import cabinet.system.files.Installation;
import cabinet.system.files.TempFolder;
import cabinet.system.source.Sources;
import cabinet.tools.submission.SubmittedFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A Gradescope autograder: Gradescope's two scripts, this copy of Cabinet, and the teacher's files,
 * which lie under {@code assignment/} as they lay under the working folder.
 */
public final class Autograder {
  private static final List<String> PRODUCT =
      List.of("bin", "lib", "plugins", "cabinet.jar", "LICENSE", "NOTICE");
  private static final String ASSIGNMENT = "assignment/";

  private final Map<String, byte[]> files = new TreeMap<>();
  private final List<String> arguments = new ArrayList<>();

  /** Adds a word for {@code cabinet mark} as it is. */
  public void addWord(String word) {
    arguments.add(word);
  }

  /** Adds a file or a folder, and the word that will name it. */
  public void addPath(Path path) throws IOException {
    String name = placeFor(path);
    add(path, ASSIGNMENT + name);
    arguments.add("./" + name);
  }

  /** Adds the model, which brings the files beside it that it may use if it is a lone one. */
  public void addModel(Path path) throws IOException {
    if (!Files.isDirectory(path) && Sources.isAt(path)) {
      SubmittedFiles.at(path)
          .files()
          .forEach((name, content) -> files.put("model/" + name, content));
      arguments.add("../model/" + path.getFileName());
    } else {
      addPath(path);
    }
  }

  /** Scripts name their data files from the working folder, so what is within it keeps its path. */
  private String placeFor(Path path) {
    Path here = Path.of("").toAbsolutePath();
    Path whole = path.toAbsolutePath().normalize();
    return whole.startsWith(here)
        ? here.relativize(whole).toString().replace(File.separatorChar, '/')
        : arguments.size() + "/" + whole.getFileName();
  }

  private void add(Path path, String name) throws IOException {
    if (!Files.isDirectory(path)) {
      files.put(name, Files.readAllBytes(path));
      return;
    }
    try (Stream<Path> inside = Files.list(path)) {
      for (Path each : inside.toList()) {
        String own = String.valueOf(each.getFileName());
        if (!own.startsWith(".")) {
          add(each, name + "/" + own);
        }
      }
    }
  }

  /** Returns the zip. */
  public byte[] toZip() throws IOException {
    for (String name : PRODUCT) {
      add(Installation.jar().resolveSibling(name), "cabinet/" + name);
    }
    files.keySet().removeIf(name -> name.startsWith("cabinet/lib/web/"));
    String words = arguments.stream().map(Autograder::quoted).collect(Collectors.joining(" "));
    files.put("setup.sh", template("setup.sh").getBytes(StandardCharsets.UTF_8));
    files.put(
        "run_autograder",
        template("run_autograder").replace("@ARGUMENTS@", words).getBytes(StandardCharsets.UTF_8));
    try (TempFolder work = new TempFolder()) {
      Path file = work.path().resolve("autograder.zip");
      write(file);
      return Files.readAllBytes(file);
    }
  }

  /** Of the JDK's two ways to write a zip, only the file system can mark a script as executable. */
  private void write(Path file) throws IOException {
    Map<String, Boolean> settings = Map.of("create", true, "enablePosixFileAttributes", true);
    try (FileSystem zip = FileSystems.newFileSystem(file, settings)) {
      for (Map.Entry<String, byte[]> each : files.entrySet()) {
        Path entry = zip.getPath("/" + each.getKey()).normalize();
        Files.createDirectories(Objects.requireNonNull(entry.getParent()));
        Files.write(entry, each.getValue());
        boolean script = each.getKey().matches("setup\\.sh|run_autograder|cabinet/bin/cabinet");
        Files.setPosixFilePermissions(
            entry, PosixFilePermissions.fromString(script ? "rwxr-xr-x" : "rw-r--r--"));
      }
    }
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  private static String template(String name) throws IOException {
    try (InputStream in = Autograder.class.getResourceAsStream(name)) {
      return TextFiles.decode(in.readAllBytes());
    }
  }
}
