package cabinet.system.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder, which is deleted with all that is in it on closing. */
public final class TempFolder implements AutoCloseable {
  private final Path path;

  public TempFolder() throws IOException {
    path = Files.createTempDirectory("cabinet-");
  }

  /** Returns a temporary folder that is deleted as the process ends. */
  public static Path untilExit() throws IOException {
    TempFolder folder = new TempFolder();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  try {
                    folder.close();
                  } catch (IOException e) {
                    // The system clears its temporary folder in time.
                  }
                }));
    return folder.path;
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> all = Files.walk(path)) {
      all.sorted(Comparator.reverseOrder()).forEach(each -> each.toFile().delete());
    }
  }
}
