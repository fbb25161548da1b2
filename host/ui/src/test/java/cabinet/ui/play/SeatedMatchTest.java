package cabinet.ui.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Dice;
import cabinet.api.Info;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import cabinet.api.seats.Seated;
import cabinet.dots.DotsAndBoxes;
import cabinet.engine.run.Step;
import cabinet.engine.run.View;
import cabinet.match.GameRequest;
import cabinet.match.Match;
import cabinet.match.Matches;
import cabinet.match.Update;
import cabinet.match.profile.SavedGame;
import cabinet.rpssl.Rpssl;
import cabinet.tetris.Tetris;
import cabinet.ui.MemoryStorage;
import cabinet.ui.TestSeat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A match whose players each listen at a seat of their own. */
class SeatedMatchTest {
  private static final List<String> PLAYS = List.of("R", "paper", "SC", "spock", "L");

  private static final class Heard implements Update.Listener {
    final List<Update> updates = new ArrayList<>();

    @Override
    public void updated(Update update) {
      updates.add(update);
    }

    View view() {
      return updates.get(updates.size() - 1).view();
    }

    List<String> announcements() {
      return updates.stream().flatMap(update -> update.announcements().stream()).toList();
    }
  }

  /** A match, with a listener at each seat and an onlooker. */
  private static final class Room {
    final TestSeat host = new TestSeat(new MemoryStorage());
    final Matches matches = new Matches(host.seat.profile(), host, new Dice(1));
    final GameRequest request;
    final Match match;
    final Heard one = new Heard();
    final Heard two = new Heard();
    final Heard onlooker = new Heard();

    Room(Activity activity, Map<String, String> options) {
      request = host.request(TestSeat.playable(activity), options);
      match = matches.start(request);
      match.joinAt(1, one);
      if (match.seats() > 1) {
        match.joinAt(2, two);
      }
      match.joinAt(Match.ONLOOKER, onlooker);
      match.resume();
    }

    Room act(int seat, String... lines) {
      for (String line : lines) {
        match.take(seat, Step.of(Action.of(line)));
      }
      return this;
    }

    Room pass(long millis) {
      long until = host.now() + millis;
      while (match.nextWake() <= until) {
        host.skip(Math.max(0, match.nextWake() - host.now()));
        match.wake();
      }
      host.skip(until - host.now());
      return this;
    }
  }

  /** Two climb for as long as they hold a key, and each picture says whom it is for. */
  private static final class Climb implements Activity {
    int draws;

    @Override
    public Info info() {
      return Info.titled("Climb")
          .control(Control.of("up", "Up", "up").held())
          .waitingForFirstMove();
    }

    @Override
    public Session start(Context context) {
      context.tickEvery(100);
      context.random().nextInt(6);
      return new Seated() {
        @Override
        public void on(Action action) {}

        @Override
        public void draw(Canvas canvas) {
          canvas.title("for every seat");
        }

        @Override
        public void draw(Canvas canvas, int seat) {
          draws++;
          canvas.title("for " + seat);
        }
      };
    }
  }

  private static Room rpssl() {
    return new Room(new Rpssl(), Map.of());
  }

  private static Room revealing() {
    return rpssl().act(1, "enter R", "enter R", "enter R").act(2, "enter L", "enter P", "enter L");
  }

  @Test
  void theOtherSeatAndAnOnlookerAreSentTheSameWhateverWasChosen() {
    Dice dice = new Dice(4);
    for (int round = 0; round < 40; round++) {
      int hider = 1 + round % 2;
      List<Integer> order = dice.shuffled(List.of(1, 1, 1, 2, 2, 2));
      Room some = rpssl();
      Room other = rpssl();
      for (int seat : order) {
        String shared = "enter " + dice.pick(PLAYS);
        if (seat == hider && dice.nextBoolean()) {
          some.act(seat, "enter s");
          other.act(seat, "enter rokc");
        }
        some.act(seat, shared);
        other.act(seat, seat == hider ? "enter " + dice.pick(PLAYS) : shared);
      }
      // The last update is the reveal's first slide, with every card still face down.
      assertThat((hider == 1 ? some.two : some.one).updates)
          .hasSizeGreaterThan(6)
          .isEqualTo((hider == 1 ? other.two : other.one).updates);
      assertThat(some.onlooker.updates).isEqualTo(other.onlooker.updates);
      assertThat(some.match.status().isOver()).isTrue();
    }
  }

  @Test
  void aRefusalReachesOnlyItsSenderAndGoesWhenItsTurnComes() {
    Room room = new Room(new DotsAndBoxes(), Map.of("seconds", "0"));
    room.act(2, "edge h0,0").act(Match.ONLOOKER, "edge h0,0");
    assertThat(room.match.facts().at("edges")).isEqualTo(List.of());
    assertThat(room.two.view().message()).isEqualTo("It is not your turn.");
    assertThat(room.onlooker.view().message()).isEqualTo("You are only watching.");
    room.act(1, "edge h0,0");
    assertThat(room.two.view().message()).isEmpty();
    room.act(2, "edge h0,0");
    assertThat(room.two.announcements())
        .containsExactly("It is not your turn.", "That edge is already taken.");
    assertThat(room.one.announcements()).isEmpty();
    assertThat(room.one.updates).allMatch(update -> update.view().message().isEmpty());
  }

  @Test
  void aTimeOutThatIsDuePassesTheTurnBeforeAnActionIsJudged() {
    Room room = new Room(new DotsAndBoxes(), Map.of("seconds", "1")).pass(900);
    room.host.skip(150);
    room.act(2, "edge h0,0");
    assertThat(room.match.facts().at("edges")).isEqualTo(List.of("h0,0"));
  }

  @Test
  void seatsGetNoHintsAndUndoTakesTheTurnBack() {
    Room room = new Room(new DotsAndBoxes(), Map.of("seconds", "0")).act(1, "edge h0,0");
    assertThat(room.one.view().status().hasHints()).isFalse();
    assertThat(room.onlooker.view().status().canUndo()).isFalse();
    assertThat(room.match.mayMove(1)).isFalse();
    room.match.take(Step.UNDO);
    assertThat(room.match.mayMove(1)).isTrue();
    assertThat(room.one.view().scene().status()).isEqualTo("Your turn");
  }

  @Test
  void oneSeatSkipsARevealForItselfAlone() {
    Room room = revealing().act(1, "enter", "enter").act(Match.ONLOOKER, "enter");
    room.match.tell("Sample has joined.");
    room.match.pause();
    Heard late = new Heard();
    room.match.joinAt(2, late);
    assertThat(room.one.view().status().isOver()).isTrue();
    assertThat(List.of(room.two, room.onlooker, late))
        .allMatch(heard -> heard.view().scene().status().equals("The reveal"));
    room.pass(5000);
    for (Heard heard : List.of(room.one, room.two, room.onlooker, late)) {
      assertThat(heard.view().status().isOver()).isTrue();
      assertThat(heard.announcements())
          .containsOnlyOnce("Player 1 wins the round, 2-1.", "Sample has joined.");
    }
  }

  @Test
  void eachListenerGetsItsOwnSceneAndKeysAndNoSeed() {
    Room room = new Room(new Climb(), Map.of()).act(2, "+up").pass(100);
    assertThat(room.one.updates).allMatch(update -> update.view().scene().title().equals("for 1"));
    assertThat(room.onlooker.view().scene().title()).isEqualTo("for -1");
    assertThat(room.two.view().status().held()).containsExactly("up");
    assertThat(room.one.view().status().releases()).isEmpty();
    assertThat(room.onlooker.view().status().releases()).isEmpty();
    assertThat(room.one.updates).allMatch(update -> update.view().corner().isEmpty());
  }

  @Test
  void listenersThatShareASeatShareItsDrawing() {
    Climb climb = new Climb();
    Room room = new Room(climb, Map.of());
    for (int i = 0; i < 10; i++) {
      room.match.joinAt(Match.ONLOOKER, new Heard());
    }
    climb.draws = 0;
    room.act(1, "+up");
    assertThat(climb.draws).isEqualTo(3);
  }

  @Test
  void theFirstMoveOfAnySeatStartsTheClockButEndsNoPauseOrCountDown() {
    Room room = new Room(new Climb(), Map.of());
    assertThat(room.two.view().message()).isEqualTo("Make a move to start");
    assertThat(room.onlooker.view().message()).isEqualTo("Waiting for a move");
    room.match.pause();
    assertThat(room.act(1, "+up").pass(500).match.status().now()).isZero();
    room.match.resume();
    assertThat(room.act(1, "-up").pass(500).match.status().now()).isZero();
    assertThat(room.act(2, "+up").pass(500).match.status().now()).isEqualTo(500);
    room.match.pause();
    room.match.resume();
    assertThat(room.act(1, "+up").pass(1400).match.status().now()).isEqualTo(500);
    assertThat(room.pass(200).match.status().now()).isEqualTo(600);
  }

  @Test
  void itGoesOnWithNobodyListeningAndResumesWithEverySeatsKeysReleased() {
    Room room = new Room(new Climb(), Map.of()).act(1, "+up").act(2, "+up");
    List.of(room.one, room.two, room.onlooker).forEach(room.match::leave);
    room.pass(300).match.close(false);
    SavedGame saved = room.request.findSaved(room.host.seat.profile()).orElseThrow();
    Match resumed = room.matches.resume(room.request, saved);
    assertThat(resumed.status().releases()).isEmpty();
    assertThat(room.host.saved("climb"))
        .containsExactly(":seat 1 +up\n:seat 2 +up\nwait 300\n:seat 1 -up\n:seat 2 -up\n");
  }

  @Test
  void aGameForOneIsPlayedAtSeatOneAndRecordedWithNoSeat() {
    Room room = new Room(new Tetris(), Map.of()).act(1, "left").act(Match.ONLOOKER, "right");
    assertThat(room.onlooker.view().scene()).isEqualTo(room.one.view().scene());
    assertThatThrownBy(() -> room.match.joinAt(2, room.two)).hasMessageContaining("no seat 2");
    room.match.close(false);
    assertThat(room.host.saved("tetris")).containsExactly("left\n");
  }
}
