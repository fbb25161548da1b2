package cabinet.tools.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Facts;
import cabinet.api.Info;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Worker;
import cabinet.engine.session.DirectWorker;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestScriptTest {
  private static final String SCRIPT = "@points 2.5\n\ngo\n# then\nexpect score > 3\n";

  @TempDir Path folder;

  private final List<Request<?>> requests = new ArrayList<>();

  private TestScript script(String text) throws IOException {
    return new TestScript(Files.writeString(folder.resolve("a.script"), text));
  }

  /** Runs a script on a worker that reports a score, and fails at the first request of a kind. */
  private String verdict(String script, long score, Class<?> failsAt) throws IOException {
    Activity activity =
        new Activity() {
          @Override
          public Info info() {
            return Info.titled("Sample").control(Control.of("go", "Go"));
          }

          @Override
          public Session start(Context context) {
            return new Session() {
              @Override
              public void on(Action action) {}

              @Override
              public void draw(Canvas canvas) {}

              @Override
              public void report(Facts facts) {
                facts.put("score", score);
              }
            };
          }
        };
    Worker direct = DirectWorker.playable(activity).worker();
    Worker watched =
        new Worker() {
          @Override
          public <T> T call(Request<T> request, Disk disk) {
            requests.add(request);
            if (failsAt.isInstance(request)) {
              throw new ActivityFailure(ActivityFailure.Kind.HANG, "hung");
            }
            return direct.call(request, disk);
          }
        };
    return script(script)
        .run(header -> new Launch(Playable.of(watched), header.options(), 1), MemoryDisk.empty())
        .replace(folder.resolve("a.script") + ", ", "");
  }

  @Test
  void theWorkerIsNeverToldWhatIsExpected() throws IOException {
    verdict("go\nexpect score 987654\n", 1, Void.class);
    assertThat(requests.toString()).contains("go").doesNotContain("987654");
  }

  @Test
  void itPassesOnlyWithTheRightFactsAndEveryAnswer() throws IOException {
    assertThat(verdict(SCRIPT, 4, Void.class)).isEmpty();
    assertThat(verdict(SCRIPT, 3, Void.class))
        .isEqualTo("line 5: expected score to be > 3, but it is 3");
    assertThat(verdict(SCRIPT, 4, Request.Report.class)).isEqualTo("line 5: it hung");
    assertThat(verdict(SCRIPT, 4, Request.Draw.class)).isEqualTo("at its end: it hung");
    assertThat(verdict(SCRIPT, 4, Request.Apply.class)).isEqualTo("line 3: it hung");
    assertThat(verdict(SCRIPT, 4, Request.Start.class)).isEqualTo("at its start: it hung");
  }

  @Test
  void aLongNumberKeepsEveryDigit() throws IOException {
    assertThat(verdict("expect score 9007199254740993", 9007199254740993L, Void.class)).isEmpty();
    assertThat(verdict("expect score 9007199254740992", 9007199254740993L, Void.class))
        .startsWith("line 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "go\n", "# expect score 1\n", "repeat 0 expect score 1\n"})
  void aScriptMustExpectSomething(String text) throws IOException {
    assertThat(script(text).flaw()).endsWith("has no expect line, so it tests nothing");
  }

  @Test
  void aScriptFromWindowsReadsLikeAnyOther() throws IOException {
    byte[] saved = SCRIPT.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16);
    TestScript script = new TestScript(Files.write(folder.resolve("b.txt"), saved));

    assertThat(script.flaw()).isEmpty();
    assertThat(script.points()).isEqualTo(2.5);
  }

  @Test
  void aFolderStandsForItsScriptsInOrder() throws IOException {
    for (String name : List.of("b.txt", "a.script", "README", "notes.md", "._a.script", "b.txt~")) {
      Files.writeString(folder.resolve(name), SCRIPT);
    }
    Path empty = Files.createDirectory(folder.resolve("data"));

    assertThat(TestScript.allIn(List.of(folder.toString())))
        .extracting(script -> script.file().getFileName().toString())
        .containsExactly("a.script", "b.txt");
    assertThatThrownBy(() -> TestScript.allIn(List.of(empty.toString())))
        .hasMessageEndingWith("holds no scripts");
  }
}
