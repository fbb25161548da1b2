package cabinet.tools.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Source for tests. */
final class Code {
  private Code() {}

  /** Returns an activity in which {@code add} runs a statement, and {@code count} is a fact. */
  static String counter(String declaration, String title, String statement) {
    return """
    import cabinet.api.*;
    import cabinet.api.scene.*;
    %s implements Activity {
      public Info info() {
        return Info.titled(%s).control(Control.of("add", "Add"));
      }
      public Session start(Context context) {
        return new Session() {
          int count;
          public void on(Action action) { %s }
          public void draw(Canvas canvas) {}
          public void report(Facts facts) { facts.put("count", count); }
        };
      }
    }
    """
        .formatted(declaration, title, statement);
  }

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
