package cabinet.tools.authoring;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.TextFiles;
import cabinet.system.files.Installation;
import cabinet.system.files.SafeFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A new plugin project: a small game with its tests, for Cabinet itself and for Maven. */
public final class Project {
  private static final Pattern BLANK = Pattern.compile("@(\\w+)@");

  private final Path folder;
  private final Map<String, String> values = new HashMap<>();

  /**
   * Takes the folder, whose name is the game's id.
   *
   * @throws BadInput if the name is no id
   */
  public Project(Path folder) {
    this.folder = folder;
    String id = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    try {
      Info.titled(id).id(id);
    } catch (IllegalArgumentException e) {
      throw new BadInput("a project's name is its id, and " + e.getMessage());
    }
    String type = JavaNames.classFor(id);
    String code = template("Game.java") + template("GameTest.java");
    boolean taken = Pattern.compile("\\b" + type + "(Test)?\\b").matcher(code).find();
    values.put("id", id);
    values.put("title", JavaNames.capitalised(id.replaceAll("[-_]+", " ")));
    values.put("package", JavaNames.packageFor(id));
    values.put("class", taken ? "My" + type : type);
    values.put("artifact", id.matches("[\\w-]+") ? id : JavaNames.packageFor(id));
    values.put("cabinet", xml(Installation.libraries().resolveSibling("").toString()));
    values.put("docs", Installation.libraries().resolveSibling("docs").toString());
    values.put("version", Installation.version());
  }

  /**
   * Writes it, and returns the game's source file.
   *
   * @throws BadInput if the folder has anything in it, or cannot be written
   */
  public Path write() {
    try {
      refuseIfTaken();
      // With a module-info an IDE would start Java without the modules that renderers need.
      write("src/main/resources/META-INF/services/" + Activity.class.getName(), "services");
      write("src/test/java/@package@/@class@Test.java", "GameTest.java");
      write("tests/catching.script", "catching.script");
      write("tests/time-up.script", "time-up.script");
      write("pom.xml", "pom.xml");
      write("README.md", "README.md");
      write(".gitignore", "gitignore");
      return write("src/main/java/@package@/@class@.java", "Game.java");
    } catch (IOException e) {
      throw SafeFiles.unwritable(folder.toString(), e);
    }
  }

  private void refuseIfTaken() throws IOException {
    if (Files.isDirectory(folder)) {
      try (Stream<Path> content = Files.list(folder)) {
        if (content.findAny().isEmpty()) {
          return;
        }
      }
    }
    if (Files.exists(folder)) {
      throw new BadInput(folder + " already exists, and is left as it is. Choose another name");
    }
  }

  private Path write(String name, String template) throws IOException {
    Path file = folder.resolve(filled(name));
    Files.createDirectories(file.resolveSibling(""));
    return Files.writeString(file, filled(template(template)), StandardOpenOption.CREATE_NEW);
  }

  private String filled(String text) {
    return BLANK
        .matcher(text)
        .replaceAll(
            blank -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(blank.group(1)))));
  }

  private static String template(String name) {
    try (InputStream in = Project.class.getResourceAsStream("template/" + name + ".txt")) {
      return TextFiles.decode(Objects.requireNonNull(in, name).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String xml(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
