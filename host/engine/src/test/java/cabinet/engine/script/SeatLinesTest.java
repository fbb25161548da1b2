package cabinet.engine.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Dice;
import cabinet.api.Facts;
import cabinet.api.Info;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import cabinet.api.seats.Seated;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.run.Step;
import cabinet.engine.session.DirectWorker;
import cabinet.engine.text.Lines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeatLinesTest {
  /** Seats take turns to say something, and each tick notes who holds the key. */
  private record Table(int seats) implements Activity {
    @Override
    public Info info() {
      return Info.titled("Table")
          .control(Control.of("say", "Say", "x").repeating())
          .control(Control.of("lift", "Lift", "l").held());
    }

    @Override
    public Session start(Context context) {
      context.tickEvery(100);
      return new Talk(context, seats);
    }
  }

  private static final class Talk implements Seated {
    private final Context context;
    private final int seats;
    private final List<String> said = new ArrayList<>();
    private final int[] lifted = new int[4];

    Talk(Context context, int seats) {
      this.context = context;
      this.seats = seats;
    }

    @Override
    public int seats() {
      return seats;
    }

    @Override
    public boolean mayMove(int seat) {
      return seat == 3 || seat == said.size() % 2 + 1;
    }

    @Override
    public void on(Action action) {
      context.markUndo();
      context.announce("Heard " + action.text());
      if (action.text().equals("nonsense")) {
        throw new BadInput("no");
      }
      said.add(action.seat() + action.text());
    }

    @Override
    public void tick() {
      for (int seat = 0; seat < lifted.length; seat++) {
        lifted[seat] += context.isHeld("lift", seat) ? 1 : 0;
      }
    }

    @Override
    public void draw(Canvas canvas) {
      canvas.title("all");
      canvas.prompt("Say: ");
    }

    @Override
    public void draw(Canvas canvas, int seat) {
      canvas.title("for " + seat);
    }

    @Override
    public void report(Facts facts) {
      facts.put("said", said);
      facts.put("lifted", lifted);
      facts.put("anyLifts", context.isHeld("lift"));
    }
  }

  private static Run play(int seats, String lines) {
    Run run =
        new Launch(DirectWorker.playable(new Table(seats)), Map.of(), 1).start(MemoryDisk.empty());
    List.of(lines.split(";", -1)).forEach(Script.on(run, 1000)::line);
    return run;
  }

  private static String written(Run run) throws IOException {
    StringBuilder text = new StringBuilder();
    Recorder.write(run, text);
    return text.toString();
  }

  private static ScriptReader reader(String recording) {
    return ScriptReader.ofRecording(Lines.of("r", recording));
  }

  @Test
  void anActionSaysWhichSeatSentItThroughUndoAndRedo() {
    Run run = play(3, ":seat 1 say a;:seat 2 say b;say c;repeat 2 :seat 3 say d;undo;undo;redo");
    assertThat(run.facts().at("said")).isEqualTo(List.of("1a", "2b", "0c", "3d"));
  }

  @Test
  void eachSeatHoldsItsOwnKeysAndMayLetGoOutOfTurn() {
    Run run = play(3, ":seat 1 +lift;:seat 3 +lift;wait 200;:seat 1 say;:seat 1 -lift;wait 100");
    assertThat(run.facts().at("lifted")).isEqualTo(List.of(0L, 2L, 0L, 3L));
    assertThat(run.facts().at("anyLifts")).isEqualTo(true);
    assertThat(run.status().releases()).map(Step::toString).containsExactly(":seat 3 -lift");
  }

  @Test
  void aSeatsKeyRepeatsAsThatSeat() {
    assertThat(play(3, ":seat 3 :key +x;wait 170").facts().at("said")).isEqualTo(List.of("3", "3"));
  }

  @Test
  void theHolderOfTheOnlySeatHoldsEverySeat() {
    Run run = play(1, ":seat 1 say a;:seat 1 say b;:seat 1 expect :title all");
    assertThat(run.facts().at("said")).isEqualTo(List.of("0a", "0b"));
    assertThat(run.scene(Seated.ONLOOKER).title()).isEqualTo("for -1");
  }

  @Test
  void aPictureFactIsOfThatSeatsPicture() {
    play(2, ":seat 2 expect :title for 2;:seat onlooker expect :title for -1;expect :title all");
    assertThatThrownBy(() -> play(2, ":seat 1 expect :title for 2"))
        .isInstanceOf(ExpectationFailed.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ":seat 2 say|seat 2 may not move now",
        ":seat 2 +lift|seat 2 may not move now",
        ":seat 3 say|there is no seat 3: this game has 2",
        ":seat 3 expect time 0|there is no seat 3: this game has 2",
        ":seat 3 :key x|there is no seat 3: this game has 2",
        ":seat onlooker say|an onlooker cannot act",
        ":seat 1 enter a|Nothing is being asked",
        ":seat 0 say|from 1 to 8",
        ":seat -1 say|from 1 to 8",
        ":seat say|from 1 to 8",
        ":seat|from 1 to 8",
        ":seat 1|like: :seat 2 left",
        ":seat 1 undo|like: :seat 2 left",
        ":seat 1 wait 5|like: :seat 2 left",
        ":seat 1 hint|like: :seat 2 left",
        ":seat 1 !say|like: :seat 2 left",
        ":seat 1 :memory a b|like: :seat 2 left",
        ":seat 1 :seat 2 say|only one seat"
      })
  void aWrongLineIsRefusedWithItsCause(String line, String cause) {
    assertThatThrownBy(() -> play(2, line))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  @Test
  void whatARefusedActionAnnouncedIsNotHeard() {
    Run run = play(2, "");
    assertThatThrownBy(() -> run.take(Step.action(ActionOrigin.PERSON, "say nonsense").by(1)))
        .hasMessage("no");
    assertThat(run.news().takeAnnouncements()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 9})
  void aNumberOfSeatsPastTheLimitsIsTheAuthorsFault(int seats) {
    assertThatThrownBy(() -> play(seats, ""))
        .hasMessage("seats() must return 1 to 8, not " + seats);
  }

  @Test
  void noTextOfAPlayersForgesASeatAndEveryRecordingReplays() throws IOException {
    List<String> pieces =
        List.of(
            "say ", "say ", "enter ", ":seat 2 ", ":seat 3 ", "\n", "\r", "\u2028", "+", "lift");
    Dice dice = new Dice(3);
    Playable table = DirectWorker.playable(new Table(3));
    int taken = 0;
    for (int game = 0; game < 40; game++) {
      Run run = play(3, "");
      List<String> senders = new ArrayList<>();
      for (int i = 0; i < 30; i++) {
        int seat = dice.nextInt(4);
        String text = dice.pick(pieces) + dice.pick(pieces) + dice.pick(pieces) + dice.pick(pieces);
        try {
          run.take(Step.action(ActionOrigin.PERSON, text).by(seat));
          senders.add(Integer.toString(seat));
        } catch (BadInput refused) {
          // It is then in no log.
        }
      }
      String recording = written(run);
      Run again = Playback.playAll(reader(recording), table);
      assertThat((List<?>) again.facts().at("said"))
          .map(line -> line.toString().substring(0, 1))
          .isEqualTo(senders);
      try (ReplayCursor cursor = new ReplayCursor(() -> reader(recording), table)) {
        cursor.seek(cursor.length());
        assertThat(cursor.run().facts().at("said")).isEqualTo(run.facts().at("said"));
      }
      taken += senders.size();
    }
    assertThat(taken).isGreaterThan(200);
  }
}
