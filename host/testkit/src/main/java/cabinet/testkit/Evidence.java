package cabinet.testkit;

import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.Launch;
import cabinet.engine.script.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.Supplier;

/** What a failed test leaves: its reason, the screen, and a recording. */
final class Evidence {
  private Evidence() {}

  static AssertionError failure(Throwable cause, Launch launch, Supplier<String> screen) {
    String reason =
        cause instanceof ExpectationFailed
            ? cause.getMessage()
            : launch.info().title() + " crashed: " + cause;
    // Marking turns recordings off, since a student could not open a file on the marker's machine.
    String recording =
        "off".equals(System.getProperty("cabinet.recordings")) ? "" : recorded(launch);
    return new AssertionError(reason + "\n\n" + drawn(screen) + "\n" + recording, cause);
  }

  private static String drawn(Supplier<String> screen) {
    try {
      return screen.get();
    } catch (RuntimeException | StackOverflowError e) {
      return "The screen cannot be drawn: " + e + "\n";
    }
  }

  /** The name follows from the content, so a test that keeps failing leaves one file. */
  private static String recorded(Launch launch) {
    Path build = Path.of("target");
    Path folder =
        Files.isDirectory(build)
            ? build.resolve("recordings").toAbsolutePath()
            : Path.of(System.getProperty("java.io.tmpdir"), "cabinet-recordings");
    try {
      StringBuilder text = new StringBuilder();
      new Recorder(launch).writeNew(text);
      String mark = HexFormat.of().toHexDigits(text.toString().hashCode());
      Path file = folder.resolve(launch.info().id() + "-" + mark + ".replay");
      Files.createDirectories(folder);
      Files.writeString(file, text);
      return "To watch it: cabinet replay " + file;
    } catch (IOException | InvalidPathException e) {
      return "No recording could be kept in " + folder + ": " + e;
    }
  }
}
