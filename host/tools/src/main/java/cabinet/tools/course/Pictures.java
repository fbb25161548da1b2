package cabinet.tools.course;

import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.system.files.SafeFiles;
import cabinet.system.os.Failure;
import cabinet.system.plugins.Renderers;
import cabinet.tools.marking.TestResult;
import cabinet.tools.submission.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The window's pictures of tests, kept in a folder by their content, so that each is there once.
 */
final class Pictures {
  static final int WIDTH = 640;
  static final int HEIGHT = 452;
  private static final int MOST_FAILURES = 4;

  private final Path folder;
  private final Renderers renderers;
  private final Consumer<String> warn;
  private boolean unavailable;

  Pictures(Path folder, Renderers renderers, Consumer<String> warn) {
    this.folder = folder;
    this.renderers = renderers;
    this.warn = warn;
  }

  /** Draws a student's first test that has a picture, and the first few that they failed. */
  Map<String, String> drawSome(List<TestResult> results) throws IOException {
    List<TestResult> drawn = results.stream().filter(result -> result.frame() != null).toList();
    Stream<TestResult> failed = drawn.stream().filter(result -> !result.passed());
    return drawAll(
        Stream.concat(drawn.stream().limit(1), failed.limit(MOST_FAILURES)).distinct().toList());
  }

  /** Returns the name of each result's picture, by the id of its test. */
  Map<String, String> drawAll(List<TestResult> results) throws IOException {
    Map<String, String> names = new LinkedHashMap<>();
    for (TestResult result : results) {
      Frame frame = result.frame();
      byte[] png = frame == null ? null : draw(frame);
      if (png != null) {
        String name = "p" + new Digest().add(png).text();
        if (!Files.exists(fileOf(name))) {
          SafeFiles.write(fileOf(name), png);
        }
        names.put(result.id(), name);
      }
    }
    return names;
  }

  /** A server's Java often lacks the libraries for fonts, and the marks do not depend on them. */
  private synchronized byte @Nullable [] draw(Frame frame) {
    try {
      return unavailable ? null : renderers.capture(frame, Format.PNG, WIDTH, HEIGHT);
    } catch (Failure | LinkageError | InternalError e) {
      unavailable = true;
      warn.accept("the pages will have no pictures, since this Java cannot draw them: " + e);
      return null;
    } catch (RuntimeException e) {
      warn.accept("a picture could not be drawn: " + e);
      return null;
    }
  }

  /** Returns a picture as an address that holds it, or nothing if its file has gone. */
  String dataUri(String name) {
    try {
      return "data:image/png;base64,"
          + Base64.getEncoder().encodeToString(Files.readAllBytes(fileOf(name)));
    } catch (IOException e) {
      return "";
    }
  }

  private Path fileOf(String name) {
    return folder.resolve(FileNames.safe(name) + ".png");
  }
}
