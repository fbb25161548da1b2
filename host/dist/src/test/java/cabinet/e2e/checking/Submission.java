package cabinet.e2e.checking;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One source file, as a student hands it in. */
final class Submission {
  private Submission() {}

  /**
   * Writes {@code Work.java}, whose session has a fact {@code text} and the keys 1 to 4, which send
   * {@code a} to {@code d}. Its {@code on} is on line 10, and its {@code draw} on line 11.
   */
  static void write(Path folder, String on, String draw) throws IOException {
    Files.writeString(
        folder.resolve("Work.java"),
        """
        import cabinet.api.*;
        import cabinet.api.scene.*;
        public class Work implements Activity {
          public Info info() {
            return Info.titled("Work").option(Option.text("text", "", ""))
              .control(Control.of("a", "A", "1")).control(Control.of("b", "B", "2"))
              .control(Control.of("c", "C", "3")).control(Control.of("d", "D", "4")); }
          public Session start(Context context) { return new Session() {
            String text = context.text("text");
            public void on(Action action) { %s }
            public void draw(Canvas canvas) { %s }
            public void report(Facts facts) { facts.put("text", text); } }; }
        }
        """
            .formatted(on, draw));
  }
}
