package cabinet.serve.room;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Session;
import cabinet.api.render.Input;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Stage;
import cabinet.api.seats.Seated;
import cabinet.match.profile.Storage;
import cabinet.serve.limits.ServerLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedGameTest {
  @TempDir Path folder;
  private TestServer server;
  private TestServer.Person first;
  private String seatCode;
  private String watchCode;

  @BeforeEach
  void start() throws IOException {
    server = new TestServer(folder);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private TestServer.Person invite(String id, String... options) {
    first = server.play("first", id, options).press("esc").choose("Invite");
    seatCode = first.codeUnder("To play as player 2");
    watchCode = first.codeUnder("To watch");
    return server.connect(seatCode, "second");
  }

  private static void named(TestServer.Person person, String name) {
    person.press("esc").choose("Name").answer(name).press("esc");
  }

  /** Returns the actions in the shared game's saved run. */
  private List<String> moves() throws IOException {
    server.pass(500);
    try (Stream<Path> all = Files.walk(folder.resolve("games"))) {
      List<Path> saved =
          all.filter(it -> it.toString().endsWith(".replay") && !it.toString().contains("past"))
              .toList();
      return saved.isEmpty()
          ? List.of()
          : Files.readAllLines(saved.get(0)).stream()
              .filter(line -> !line.matches("[@#].*|wait .*"))
              .toList();
    }
  }

  @Test
  void eachSeesWhoIsThereAndWhoseTurnItIs() {
    TestServer.Person second = invite("dots-and-boxes");
    assertThat(first.frame.menu()).as("the invitation, once everyone has come").isEmpty();
    named(first, "Sample A");
    named(second, "Sample B");
    TestServer.Person onlooker = server.connect(watchCode, "third");

    assertThat(first.frame.corner()).isEqualTo("▸ You · Sample B · 1 watching");
    first.act("edge h0,0");
    assertThat(second.frame.corner()).isEqualTo("Sample A · ▸ You · 1 watching");
    second.disconnect();
    assertThat(onlooker.frame.corner()).isEqualTo("Sample A · ▸ Sample B (away) · 1 watching");
    assertThat(onlooker.frame.message()).isEqualTo("Waiting for Sample B.");
    assertThat(first.press("esc").frame.menu().orElseThrow().text())
        .isEqualTo("You · ▸ Sample B (away) · 1 watching");
  }

  @Test
  void nobodyMovesForAnother() throws IOException {
    TestServer.Person second = invite("dots-and-boxes");
    TestServer.Person onlooker = server.connect(watchCode, "third");

    second.act("edge h0,0").act(":seat 1 edge h0,0").act("wait 99999").act("!edge h0,0");
    onlooker.act("edge h0,0").act(":host RESTART").act(":row x").press("enter u r");
    assertThat(second.frame.message()).isEqualTo("It is not your turn.");
    assertThat(first.screen()).doesNotContain("not your turn");
    first.act("edge h1,1").act("edge h2,2");

    assertThat(moves()).containsExactly(":seat 1 edge h1,1");
  }

  @Test
  void undoNeedsBothPlayers() throws IOException {
    TestServer.Person second = invite("dots-and-boxes", "seconds", "0");
    named(first, "Sample A");
    first.act("edge h0,0").press("u");
    assertThat(second.frame.message()).isEqualTo("Sample A asks to undo. U agrees.");
    assertThat(moves()).containsExactly(":seat 1 edge h0,0");

    second.act("edge h1,1").press("u");
    assertThat(moves()).as("a move withdraws the question").doesNotContain("undo");
    first.press("esc").choose("Agree to undo");
    assertThat(moves()).endsWith("undo");
  }

  @Test
  void aMenuDoesNotStopTheClockButALostConnectionDoes() {
    TestServer.Person second = invite("dots-and-boxes", "seconds", "5");
    first.act("edge h0,0").press("esc").send(Input.Notice.AWAY);
    assertThat(second.frame.corner()).endsWith("▸ You");
    server.pass(7000);
    assertThat(second.frame.corner()).as("after the time-out").startsWith("▸ Guest");

    first.disconnect();
    server.pass(60_000 + 5000);
    assertThat(second.frame.corner()).startsWith("▸ Guest").contains("(away)");
  }

  @Test
  void playingAgainNeedsBothAndKeepsEveryoneInPlace() {
    TestServer.Person second = invite("dots-and-boxes", "rows", "1", "cols", "1");
    TestServer.Person onlooker = server.connect(watchCode, "third");
    first.act("edge h0,0");
    second.act("edge h1,0");
    first.act("edge v0,0");
    second.act("edge v0,1");
    assertThat(onlooker.frame.scene().banner()).isPresent();
    assertThat(onlooker.frame.bannerButtons()).isEmpty();

    second.act(":host RESTART");
    assertThat(first.frame.message()).contains("asks to play again");
    assertThat(first.frame.scene().banner()).isPresent();
    first.press("r");
    assertThat(onlooker.frame.scene().banner()).isEmpty();
    assertThat(first.frame.corner()).startsWith("▸ You");
  }

  @Test
  void aGameUnderWayIsSharedAsItStandsAndOutlivesTheServer() throws IOException {
    first = server.play("first", "dots-and-boxes", "seconds", "0").act("edge h0,0");
    seatCode = first.press("esc").choose("Invite").codeUnder("To play as player 2");
    TestServer.Person second = server.connect(seatCode, "second").act("edge h1,1");
    Stage stage = second.frame.scene().stage();
    server.close();

    server = new TestServer(folder);
    second = server.connect(seatCode, "second");
    first = server.connect(server.store.code(), "first");
    assertThat(first.frame.corner()).startsWith("▸ You");
    assertThat(second.frame.scene().stage().nodes()).isEqualTo(stage.nodes());
    assertThat(moves()).containsExactly("edge h0,0", ":seat 2 edge h1,1");
  }

  @Test
  void aSeatThatIsTakenIsRefusedButItsHolderMayComeBack() {
    TestServer.Person second = invite("rpssl");
    assertThat(server.connect(seatCode, "third").goodbye).startsWith("Someone has that seat");
    assertThat(second.goodbye).isNull();

    TestServer.Person again = server.connect(seatCode, "second");
    assertThat(second.goodbye).contains("somewhere else");
    assertThat(again.frame.corner()).endsWith("You").doesNotContain("away");
  }

  @Test
  void anInvitationAdmitsToThatGameAlone() {
    TestServer.Person second = invite("rpssl");
    TestServer.Person onlooker = server.connect(watchCode, "third");
    first.disconnect();
    assertThat(second.press("esc").choose("Invite").labels()).hasSize(3).contains("To watch");
    assertThat(onlooker.press("esc").labels()).doesNotContain("Invite", "Your link");

    second.press("esc esc").choose("Leave");
    assertThat(second.goodbye).startsWith("You have left the game.");
  }

  @Test
  void whoeverInvitedCanLeaveReturnAndEndIt() {
    TestServer.Person second = invite("rpssl");
    first.press("esc").choose("Leave");
    assertThat(second.frame.corner()).contains("(away)");
    first.choose("Shared game");
    assertThat(second.frame.corner()).doesNotContain("(away)");

    first.press("esc").choose("End it for everyone").choose("Yes, end it");
    assertThat(second.goodbye).contains("has been ended");
    assertThat(first.labels()).contains("Tetris").doesNotContain("Shared game");
    assertThat(server.store.pass(seatCode)).isEmpty();
    assertThat(server.store.pass(watchCode)).isEmpty();
    assertThat(folder.resolve("games")).isEmptyDirectory();
  }

  @Test
  void sharingASecondGameAsksBeforeItEndsTheFirst() {
    TestServer.Person second = invite("rpssl");
    first = server.play("first", "dots-and-boxes").press("esc").choose("Invite");
    first.choose("No, keep it");
    assertThat(second.goodbye).isNull();

    first.choose("Invite").choose("Yes, end it");
    assertThat(second.goodbye).contains("has been ended");
    assertThat(first.codeUnder("To play as player 2")).isNotEqualTo(seatCode);
  }

  @Test
  void onlookersAreLimited() {
    invite("rpssl");
    for (int i = 0; i < ServerLimits.ONLOOKERS; i++) {
      assertThat(server.connect(watchCode, "onlooker " + i).goodbye).isNull();
    }
    assertThat(server.connect(watchCode, "one more").goodbye).contains("limit of 50 onlookers");
  }

  @Test
  void anOnlookersKeysCostThePlayersNothing() {
    TestServer.Person second = invite("rpssl");
    TestServer.Person onlooker = server.connect(watchCode, "third");
    int frames = second.frames;
    onlooker.press("a esc down esc");
    assertThat(second.frames).isEqualTo(frames);
    onlooker.disconnect();
    assertThat(second.frame.corner()).doesNotContain("watching");
  }

  @Test
  void aCrashIsNotSavedEvenIfAnotherMoveWasOnItsWay() throws IOException {
    server.installed.add(
        new Activity() {
          @Override
          public Info info() {
            return Info.titled("Fragile")
                .control(Control.of("go", "Go", "g"))
                .control(Control.of("break", "Break", "b"));
          }

          @Override
          public Session start(Context context) {
            return new Seated() {
              private boolean broken;

              @Override
              public void on(Action action) {
                broken = action.is("break");
              }

              @Override
              public void draw(Canvas canvas) {
                if (broken) {
                  throw new IllegalStateException("on purpose");
                }
              }
            };
          }
        });
    TestServer.Person second = invite("fragile");
    first.press("g");
    first.visit.take(new Input.KeyDown("b", "b", true));
    second.press("g");

    assertThat(second.goodbye).contains("Fragile crashed");
    assertThat(first.screen()).contains("Fragile crashed");
    assertThat(moves()).containsExactly(":seat 1 go");
    assertThat(server.failures).hasSize(1);
    server.failures.clear();
    assertThat(server.connect(seatCode, "second").goodbye).isNull();
  }

  @Test
  void aGameThatCannotBeSharedGoesOnAndLeavesNoCodeBehind() throws IOException {
    first = server.play("first", "dots-and-boxes").act("edge h0,0").press("esc");
    Storage storage = first.visit.visitor().storage();
    try (Storage.GrowingFile file = storage.create("filler", out -> {})) {
      for (int size = 1 << 22; size > 0; size /= 2) {
        String text = "x".repeat(size);
        try {
          file.append(out -> out.append(text));
        } catch (IOException full) {
          // Less may still fit.
        }
      }
    }
    assertThat(first.choose("Invite").screen()).contains("It cannot be shared");
    assertThat(folder.resolve("codes")).isEmptyDirectory();
    server.failures.clear();
  }
}
