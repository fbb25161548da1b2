package cabinet.serve.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Session;
import cabinet.api.render.Input;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Card;
import cabinet.serve.limits.ServerLimits;
import cabinet.serve.store.Pass;
import cabinet.serve.store.Visitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnRoomTest {
  @TempDir Path folder;
  private TestServer server;

  @BeforeEach
  void start() throws IOException {
    server = new TestServer(folder);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private TestServer.Person menu(String identity) {
    return server.connect(server.store.code(), identity);
  }

  private static String score(TestServer.Person person) {
    return ((Card.Figure)
            person.frame.scene().panel().stream()
                .filter(
                    card -> card instanceof Card.Figure figure && figure.label().equals("Score"))
                .findFirst()
                .orElseThrow())
        .text();
  }

  @Test
  void aGameWaitsForItsPlayerInMemoryAndThenOnDisk() {
    TestServer.Person person = server.play("one", "tetris", "rules", "modern").press("space space");
    String score = score(person);
    assertThat(score).isNotEqualTo("0");

    for (long away : List.of(1000L, ServerLimits.LINGER_MILLIS + 1000L)) {
      person.disconnect();
      server.pass(away);
      person = menu("one");
      assertThat(person.screen()).contains("Paused");
      assertThat(score(person)).isEqualTo(score);
    }
    assertThat(menu("another").labels()).contains("Records");
    assertThat(menu("another").screen()).doesNotContain("Continue");
  }

  @Test
  void theSameCommandReturnsToTheGameAndAnotherStartsItsOwn() {
    TestServer.Person earlier = server.play("one", "tetris", "rules", "modern").press("space");
    TestServer.Person later = server.play("one", "tetris", "rules", "modern");
    assertThat(earlier.goodbye).contains("somewhere else");
    assertThat(score(later)).isEqualTo(score(earlier)).isNotEqualTo("0");

    assertThat(score(server.play("one", "tetris", "rules", "classic"))).isEqualTo("0");
  }

  @Test
  void everyoneSharesOneTableOfRecords() {
    menu("one").choose("Name").answer("<b>Sample</b>");
    TestServer.Person player = server.play("one", "tetris", "rules", "modern");
    while (player.frame.bannerButtons().isEmpty()) {
      player.press("space");
    }

    TestServer.Person other = menu("another").choose("Records").choose("Tetris");
    assertThat(other.labels()).contains("1. <b>Sample</b>");
    assertThat(other.choose("1. <b>Sample</b>").frame.seekBar()).isPresent();
    assertThat(menu("a third").screen()).doesNotContain("Best");
  }

  @Test
  void aNameIsShortAndHasOnlyCharactersThatShow() {
    TestServer.Person person = menu("one").choose("Name");
    assertThat(person.answer("x".repeat(17)).frame.message()).contains("1 to 16 characters");
    Visitor visitor = server.store.visitor(new Pass.Menu(), "one");
    for (String name : List.of("a\033[2J", "a\u009bb", "a\u202eb", "a\nb", "\u200b")) {
      assertThatThrownBy(() -> visitor.rename(name)).hasMessageContaining("only letters");
    }
    visitor.rename(" Zoë 名 ");
    assertThat(visitor.name()).isEqualTo("Zoë 名");
  }

  @Test
  void aPersonalCodeIsTheSameVisitorAnywhere() {
    String code =
        menu("one").choose("Name").answer("Sample").choose("Your link").codeUnder("Sample");
    assertThat(server.connect(code, "another").labels()).contains("Sample");
  }

  @Test
  void aSlowClientIsSentOnlyTheNewestFrame() {
    TestServer.Person person = server.play("one", "tetris", "rules", "modern");
    int frames = person.frames;
    person.ready = false;
    person.press("space space space");
    server.pass(20_000);
    assertThat(person.frames).isEqualTo(frames);

    person.ready = true;
    person.visit.ready();
    server.settle();
    assertThat(person.frames).isEqualTo(frames + 1);
    assertThat(score(person)).isNotEqualTo("0");
  }

  @Test
  void anIdlePlayerIsSentNothing() {
    TestServer.Person person = menu("one");
    int frames = person.frames;
    server.pass(3_600_000);
    assertThat(person.frames).isEqualTo(frames);
  }

  @Test
  void aFloodIsDroppedAndThenEnded() {
    TestServer.Person person = menu("one");
    Input key = new Input.KeyUp("a");
    IntStream.range(0, 300).forEach(i -> person.send(key));
    assertThat(person.frame.message()).contains("too much input");
    assertThat(person.goodbye).isNull();

    IntStream.range(0, 300).forEach(i -> person.send(key));
    assertThat(person.goodbye).contains("120 events a second");
  }

  @Test
  void aFullServerSaysSoUntilSomebodyLeaves() {
    List<TestServer.Person> all = new ArrayList<>();
    for (int i = 0; i < ServerLimits.VISITS; i++) {
      all.add(menu("visitor " + i));
    }
    assertThatThrownBy(() -> menu("one more")).hasMessageContaining("full, with 500 people");
    all.get(0).disconnect();
    assertThat(menu("one more").labels()).contains("Tetris");
  }

  @Test
  void theMenuNamesNoFileOfTheServers() {
    assertThat(menu("one").labels()).contains("Tetris").doesNotContain("half.jar");
  }

  @Test
  void aCrashEndsOneGameOnly() {
    server.installed.add(
        new Activity() {
          @Override
          public Info info() {
            return Info.titled("Boom").control(Control.of("go", "Go", "space"));
          }

          @Override
          public Session start(Context context) {
            return new Session() {
              @Override
              public void on(Action action) {
                throw new IllegalStateException("on purpose");
              }

              @Override
              public void draw(Canvas canvas) {
                canvas.figure("Score", 7);
              }
            };
          }
        });
    TestServer.Person careful = server.play("one", "boom");
    TestServer.Person unlucky = server.play("another", "boom").press("space");

    assertThat(unlucky.screen()).contains("Boom crashed", "on purpose");
    assertThat(score(careful.press("x"))).isEqualTo("7");
    assertThat(server.failures).hasSize(1);
    server.failures.clear();
  }

  @Test
  void aFastMouseIsNoFloodAndCostsNoKey() {
    TestServer.Person person = server.play("one", "tetris", "rules", "modern");
    Input move = new Input.Pointer(Input.Gesture.MOVE, null, null);
    IntStream.range(0, 1000).forEach(i -> person.send(move));
    assertThat(person.goodbye).isNull();
    assertThat(score(person.press("space"))).isNotEqualTo("0");
    assertThat(person.frame.message()).doesNotContain("too much input");
  }

  @Test
  void aRoomThatRunsAtOnceStillShowsItsFirstFrame() {
    server.runsAtOnce = true;
    TestServer.Person person = server.new Person();
    server.rooms.enter(new Pass.Menu(), "one", person, null);
    assertThat(person.frames).isPositive();
  }
}
