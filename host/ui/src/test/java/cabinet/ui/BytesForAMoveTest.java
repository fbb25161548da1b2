package cabinet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Activity;
import cabinet.api.Dice;
import cabinet.api.render.Input;
import cabinet.api.scene.Node;
import cabinet.api.scene.Target;
import cabinet.dots.DotsAndBoxes;
import cabinet.engine.remote.ServerMessages;
import cabinet.rpssl.Rpssl;
import cabinet.snake.Snake;
import cabinet.sokoban.Sokoban;
import cabinet.tetris.Tetris;
import cabinet.ui.play.PlayScreen;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a served browser is sent for one move: its frame and its sounds, before any compression. */
class BytesForAMoveTest {
  private final TestSeat seat = new TestSeat();
  private final ServerMessages messages = new ServerMessages();
  private final Dice dice = new Dice(1);
  private final List<Integer> sizes = new ArrayList<>();

  private int send() {
    var keys = seat.seat.find(PlayScreen.class).map(PlayScreen::keysInUse).orElse(null);
    int size = messages.frame(seat.frame(), keys).length;
    size += seat.speaker.played.stream().mapToInt(sound -> messages.sound(sound).length).sum();
    seat.speaker.played.clear();
    return size;
  }

  private void play(Activity activity, Map<String, String> options) {
    seat.play(activity, options);
    send();
  }

  /** The result screen that follows the last move is no move. */
  private void moved() {
    int size = send();
    if (isPlaying()) {
      sizes.add(size);
    }
  }

  private boolean isPlaying() {
    return seat.frame().bannerButtons().isEmpty();
  }

  private void press(String key) {
    seat.send(new Input.KeyDown(key, "", true)).send(null);
    moved();
    seat.send(new Input.KeyUp(key));
  }

  private Object fact(String name) {
    return seat.seat.find(PlayScreen.class).orElseThrow().match().facts().values().get(name);
  }

  @AfterEach
  void everyMoveTakesUnder500Bytes() {
    assertThat(sizes).filteredOn(size -> size > 0).hasSizeGreaterThan(5).allMatch(it -> it < 500);
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "modern"})
  void tetrisAtRandom(String rules) {
    play(new Tetris(), Map.of("rules", rules));
    while (isPlaying()) {
      press(dice.pick(List.of("left", "right", "left", "right", "up", "down", "c", "space")));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "modern"})
  void tetrisClearingLinesUnderAHighStack(String rules) {
    play(new Tetris(), Map.of("rules", rules, "pieces", "O"));
    for (int piece = 0; piece < 25; piece++) {
      int column = piece < 20 ? piece % 4 * 2 : 8;
      for (int step = 0; step < 6 + column; step++) {
        press(step < 6 ? "left" : "right");
      }
      press("space");
    }
    assertThat(fact("lines")).hasToString("10");
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "modern"})
  void aSnakeThatGrowsLong(String rules) {
    play(new Snake(), Map.of("rules", rules, "rows", "8", "cols", "16", "wrap", "true"));
    // On a board with no walls, this path comes to every cell in turn.
    for (int step = 0; step < 2000; step++) {
      press(step % 16 == 15 ? "down" : "right");
      if (rules.equals("modern")) {
        Object head = fact("snake");
        while (isPlaying() && head.equals(fact("snake"))) {
          seat.pass(10);
        }
        moved();
      }
    }
    assertThat(Integer.parseInt("" + fact("score"))).isGreaterThan(25);
  }

  @Test
  void dotsAndBoxes() {
    play(new DotsAndBoxes(), Map.of());
    while (isPlaying()) {
      List<Node> free = new ArrayList<>(seat.frame().scene().stage().nodes());
      free.removeIf(node -> !(node instanceof Target target) || target.isDisabled());
      seat.send(new Input.Pointer(Input.Gesture.PRESS, dice.pick(free).box(), null));
      moved();
    }
  }

  @Test
  void sokoban() {
    play(new Sokoban(), Map.of("level", "9"));
    for (int i = 0; i < 300; i++) {
      press(dice.pick(List.of("left", "right", "up", "down")));
    }
  }

  @Test
  void theHomeScreensGrid() {
    seat.installed.addAll(List.of(new Snake(), new DotsAndBoxes(), new Rpssl()));
    seat.menu().send(new Input.Columns(3));
    while (!seat.background.isEmpty()) {
      seat.background.remove(0).run();
      seat.draw();
    }
    assertThat(seat.frame().posters()).hasSize(5).allMatch(poster -> poster.picture() != null);
    send();
    for (int i = 0; i < 40; i++) {
      press(dice.pick(List.of("left", "right", "up", "down")));
    }
  }
}
