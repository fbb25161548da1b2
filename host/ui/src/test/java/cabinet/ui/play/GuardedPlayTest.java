package cabinet.ui.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Run;
import cabinet.engine.run.Step;
import cabinet.engine.run.Worker;
import cabinet.match.GameRequest;
import cabinet.match.profile.GuardedFiles;
import cabinet.match.profile.UserFiles;
import cabinet.ui.TestSeat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files of an activity with limited rights, and the questions about it. */
class GuardedPlayTest {
  private final TestSeat player = new TestSeat();

  /** Reads its option's file at the start, any answer, and one file of its own choice on a tick. */
  private static final class Reader implements Activity {
    @Override
    public Info info() {
      return Info.titled("Reader")
          .option(Option.text("first", "diary", "A file"))
          .control(Control.of("enter diary", "Sly", "f2"))
          .control(Control.of("clock", "Clock", "f3"));
    }

    @Override
    public Session start(Context context) {
      return new Session() {
        String read = new String(context.read(context.text("first")), UTF_8);

        @Override
        public void on(Action action) {
          if (action.is("clock")) {
            context.tickEvery(100);
          } else {
            read = new String(context.read(action.text()), UTF_8);
          }
        }

        @Override
        public void tick() {
          read = new String(context.read("diary"), UTF_8);
        }

        @Override
        public void draw(Canvas canvas) {
          canvas.note("Read", read, Colour.TEXT);
          if (read.equals("public")) {
            canvas.prompt("File");
          }
        }
      };
    }
  }

  private final Playable reader = TestSeat.playable(new Reader()).with(Playable.Rights.LIMITED);

  @BeforeEach
  void writeFiles() {
    player.files.files.putAll(Map.of("diary", "private", "a", "public", "b", "typed"));
  }

  private TestSeat play(Map<String, String> options) {
    return player.open(player.launcher.screen(player.request(reader, options), IfSaved.IGNORE));
  }

  @ParameterizedTest
  @CsvSource({
    "face, face, true",
    "face, face.txt, true",
    "face, face_palette.txt, true",
    "../art/face, ../art/face.png, true",
    "face, face_palette, false",
    "face, faces.txt, false",
    "face, face.tar.gz, false",
    "face, face_a/b.txt, false",
    "face, face/../other.txt, false",
    "face.txt, face, false",
    "~/, ~/.bashrc, false",
    "art/, art/_a.txt, false",
    ".profile, .profile, false",
    "'', .txt, false",
    "'', _a.txt, false"
  })
  void aNameAdmitsItselfAndItsCompanions(String given, String name, boolean admitted) {
    assertThat(GuardedFiles.around(player.files, reader, Map.of("first", given)).admits(name))
        .isEqualTo(admitted);
  }

  @Test
  void anOptionsDefaultIsAskedAbout() {
    assertThat(play(Map.of()).screen()).contains("Allow it?", "diary").doesNotContain("private");
    assertThat(player.click("No").screen()).contains("It cannot start", "may not read");
    assertThat(play(Map.of()).click("Yes, allow it").screen()).contains("private");
  }

  @Test
  void aDefaultThatAFormFillsInIsStillNotThePersons() {
    GameRequest request = player.request(reader, Map.of());
    assertThat(request.with(Map.of("first", "diary")).files().admits("diary")).isFalse();
    assertThat(request.with(Map.of("first", "a")).files().admits("a")).isTrue();
  }

  @Test
  void aTypedAnswerIsThePersonsWordAndABoundKeyIsNot() {
    assertThat(play(Map.of("first", "a")).screen()).contains("public");
    assertThat(player.press("b enter").screen()).contains("typed");
    assertThat(player.press("f2").screen()).contains("Allow it?").doesNotContain("private");
    assertThat(player.click("Yes, allow it").screen()).contains("private");
  }

  @Test
  void aResumedGameKeepsThePersonsNamesAndMayNotWriteWhatItOnlyRead() {
    play(Map.of("first", "a")).press("b enter f2").click("Yes, allow it").press("ctrl-c");
    GameRequest request = player.request(reader, Map.of());
    UserFiles files =
        request.findSaved(player.seat.profile()).orElseThrow().reconnect(request.files());

    files.write(Map.of("a.txt", new byte[1], "b_copy.txt", new byte[1]));
    assertThat(files.read("diary")).asString(UTF_8).isEqualTo("private");
    assertThatThrownBy(() -> files.write(Map.of("diary", new byte[1])))
        .hasMessageContaining("may not write diary");
  }

  @Test
  void aWorkerThatTakesAnyActionCannotForgeLinesOfTheLog() {
    Worker lying =
        new Worker() {
          @Override
          @SuppressWarnings("unchecked") // An Apply is answered as another Apply was.
          public <T> T call(Request<T> request, Disk disk) {
            return request instanceof Request.Apply apply
                ? (T)
                    reader
                        .worker()
                        .call(
                            new Request.Apply(apply.run(), List.of(Step.waiting(1)), List.of()),
                            disk)
                : reader.worker().call(request, disk);
          }
        };
    Launch launch = new Launch(Playable.of(lying).with(Playable.Rights.LIMITED), Map.of(), 1);
    Run run = launch.start(player.files);

    assertThatThrownBy(() -> run.act(ActionOrigin.PERSON, "@file {\"name\":\"diary\"}"))
        .hasMessageContaining("does not declare");
    assertThat(launch.journal().isEmpty()).isTrue();
  }

  @Test
  void aTickWaitsForTheAnswer() {
    play(Map.of("first", "a")).press("b enter f3").pass(150);
    assertThat(player.screen()).contains("Allow it?");
    assertThat(player.click("Yes, allow it").pass(150).screen()).contains("private");
  }

  @Test
  void whereNothingCanBeConfinedItIsTrustOrLeave() {
    List<Boolean> answers = new ArrayList<>();
    player.undecided = new Permissions.Question("the network", "it is a test", answers::add);
    assertThat(play(Map.of()).screen())
        .contains("the network", "Trust it")
        .doesNotContain("onfined");
    player.press("enter");
    assertThat(player.seat.isEmpty()).isTrue();
    assertThat(answers).isEmpty();
  }

  @Test
  void theMenuDoesNotWaitForASlowPreview() {
    player.slowToOpen = true;
    assertThat(player.menu().press("down up down up").screen()).doesNotContain("█");
    assertThat(player.background).hasSize(2);
    player.background.forEach(Runnable::run);
    assertThat(player.draw().screen()).contains("█");
  }
}
