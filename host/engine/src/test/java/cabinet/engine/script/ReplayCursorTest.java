package cabinet.engine.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Dice;
import cabinet.engine.Notebook;
import cabinet.engine.session.DirectWorker;
import cabinet.engine.text.Lines;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplayCursorTest {
  private static final String HEADER =
      "@cabinet-recording 1\n@activity notebook\n@rules 1\n@seed 1\n";

  private static ReplayCursor open(String body) {
    return new ReplayCursor(
        () -> ScriptReader.ofRecording(Lines.of("r", HEADER + body)),
        DirectWorker.playable(new Notebook(false)));
  }

  private static Object text(ReplayCursor cursor) {
    return cursor.run().facts().at("text");
  }

  @Test
  void seekingAnywhereInAnyOrderGivesWhatPlayingUpToThereGave() {
    List<String> lines =
        List.of(
            "roll", "&roll", "undo", "redo", "repeat 2 write a", "wait 30", "wait 5000", "pen x");
    for (int seed = 0; seed < 30; seed++) {
      Dice dice = new Dice(seed);
      ReplayCursor cursor =
          open(
              Stream.generate(() -> dice.pick(lines) + "\n")
                  .limit(25)
                  .collect(Collectors.joining()));
      Map<Long, Object> seen = new LinkedHashMap<>();
      for (; !cursor.isAtEnd(); cursor.stepForward()) {
        seen.put(cursor.position(), cursor.run().facts().values());
      }
      assertThat(cursor.position()).isEqualTo(cursor.length());
      for (long place : dice.shuffled(List.copyOf(seen.keySet()))) {
        cursor.seek(place);
        assertThat(cursor.run().facts().values())
            .as("seed %d at %d", seed, place)
            .isEqualTo(seen.get(place));
      }
    }
  }

  @Test
  void steppingBackTakesAwayOneMoveWhateverWaitsFollowIt() {
    ReplayCursor cursor = open("write a\nwait 9000\nwrite b\nwrite c\nwait 20\n");
    cursor.seek(Long.MAX_VALUE);
    for (String expected : List.of("ab", "a", "", "")) {
      cursor.stepBack();
      assertThat(text(cursor)).isEqualTo(expected);
    }
  }

  @Test
  void aTornLastLineIsDroppedAndAWaitPastTheLimitRefusedAsInAnyOtherReader() {
    ReplayCursor torn = open("write a\nwri");
    torn.seek(Long.MAX_VALUE);
    assertThat(text(torn)).isEqualTo("a");

    ReplayCursor endless = open("tick 1\nwait 10000001\n");
    endless.stepForward();
    assertThatThrownBy(endless::stepForward).hasMessageContainingAll("line 6", "10 million ticks");
  }
}
