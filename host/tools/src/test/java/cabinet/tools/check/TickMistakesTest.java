package cabinet.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.system.source.CompiledFolder;
import cabinet.system.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TickMistakesTest {
  private static final String GAME =
      """
      import cabinet.api.*;
      public class Game implements Activity {
        public Info info() { return Info.titled("Game"); }
        public Session start(Context context) { %s return new Play(); }
        abstract static class Base implements Session { int x; }
        static class Play extends Base {
          public void on(Action action) {}
          public void draw(cabinet.api.scene.Canvas canvas) {}
          %s
        }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          false | public void tick() { x++; } | TICK_START Game.java:9
          true  | public void Tick() { x++; } | TICK_NAME Game.java:9
          true  | public void tcik() { x++; } | TICK_NAME Game.java:9
          true  | public void tick(int millis) { x++; } | TICK_NAME Game.java:9
          false | public void onTick() { x++; } | TICK_NAME Game.java:9
          true  | public void tick() { x++; } void ticket() {} | ''
          true  | '' | ''
          false | public void tick() {} | ''
          false | void update() { x++; } | ''
          false | public void tick() { x++; } public void timer(String name) { tick(); } | ''
          """)
  void aGameThatCannotMoveIsFound(boolean started, String methods, String expected)
      throws IOException {
    String code = GAME.formatted(started ? "context.tickEvery(10);" : "", methods);
    Path file = Files.writeString(folder.resolve("Game.java"), code);
    Path classes = CompiledFolder.save(new Sources(file).compile(), folder);

    assertThat(Check.read(new OwnCode("Game", CompiledFolder.classes(classes)::get)))
        .map(Finding::key)
        .isEqualTo(expected.lines().toList());
  }
}
