package cabinet.sokoban;

import cabinet.api.TextFiles;
import cabinet.sokoban.reader.LevelFile;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Other people's collections, in the folder that {@code CABINET_CORPUS} names. */
public final class Corpus {
  /** Marks tests that are skipped without it. */
  @Retention(RetentionPolicy.RUNTIME)
  @EnabledIfEnvironmentVariable(
      named = "CABINET_CORPUS",
      matches = ".+",
      disabledReason = "CABINET_CORPUS does not name a folder of real collections")
  public @interface Needed {}

  private Corpus() {}

  public static LevelFile read(Path file) throws IOException {
    return LevelFile.read(TextFiles.decode(Files.readAllBytes(file)));
  }

  public static Path file(String name) {
    return Path.of(System.getenv("CABINET_CORPUS"), "sokoban", name);
  }

  /** The rows of a table, without its heading. */
  public static List<String[]> table(String name) throws IOException {
    return Files.readAllLines(file(name)).stream().skip(1).map(row -> row.split("\t", -1)).toList();
  }
}
