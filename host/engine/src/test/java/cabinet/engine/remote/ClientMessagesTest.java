package cabinet.engine.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import cabinet.api.Dice;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClientMessagesTest {
  private static Input input(Dice dice) {
    String key = dice.pick(List.of("a", "é", "😀", "shift-tab", "ctrl-z", "f12", "space"));
    Box box = new Box(dice.nextDouble() * 99 - 9, dice.nextInt(9), 0.031, dice.nextDouble());
    return dice.pick(
        List.of(
            new Input.KeyDown(key, dice.pick(List.of("", "A", "😀")), dice.nextBoolean()),
            new Input.KeyUp(key),
            new Input.Paste("two\nlines " + key),
            new Input.Pointer(
                dice.pick(List.of(Input.Gesture.values())),
                dice.nextBoolean() ? box : null,
                dice.nextBoolean() ? "row 2" : null),
            new Input.Columns(1 + dice.nextInt(9)),
            Input.Notice.AWAY));
  }

  private static Input sent(Input input) throws IOException {
    return ClientMessages.read(ClientMessages.input(input)).input();
  }

  @Test
  void eachInputArrivesEqual() throws IOException {
    Dice dice = new Dice(1);
    for (int i = 0; i < 1000; i++) {
      Input input = input(dice);
      assertThat(ClientMessages.read(ClientMessages.input(input)))
          .isEqualTo(new ClientMessages.Message(input, false));
    }
    assertThat(ClientMessages.read(ClientMessages.touch()))
        .isEqualTo(new ClientMessages.Message(null, true));
  }

  @Test
  void aLongPasteIsCutBetweenCharacters() throws IOException {
    assertThat(sent(new Input.Paste("a".repeat(9000))))
        .isEqualTo(new Input.Paste("a".repeat(4093)));
    assertThat(sent(new Input.Paste("😀".repeat(9000))))
        .isEqualTo(new Input.Paste("😀".repeat(682)));
  }

  @Test
  void whatNoPageSendsIsRefused() {
    for (Input input :
        List.of(
            new Input.KeyUp("ab"),
            new Input.KeyUp(""),
            new Input.KeyUp("A"),
            new Input.KeyUp("\033"),
            new Input.KeyUp("\uD800"),
            new Input.KeyDown("a", "ab", true),
            new Input.KeyDown("a", "\n", true),
            new Input.Columns(0),
            new Input.Columns(101),
            new Input.Pointer(Input.Gesture.PRESS, null, "left\n@seed 1"),
            new Input.Pointer(Input.Gesture.PRESS, null, "a".repeat(5000)),
            new Input.Pointer(Input.Gesture.DRAG, new Box(Double.NaN, 0, 1, 1), null),
            new Input.Pointer(Input.Gesture.DRAG, new Box(0, -1e10, 1, 1), null),
            new Input.Pointer(Input.Gesture.DRAG, new Box(0, 0, -1, 1), null))) {
      assertThatIOException().as("%s", input).isThrownBy(() -> sent(input));
    }
    assertThatIllegalArgumentException().isThrownBy(() -> sent(new Input.Line("quit")));
    assertThatIllegalArgumentException().isThrownBy(() -> sent(Input.Notice.CLOSED));
  }

  @Test
  void garbageIsRefusedOrIsSomethingThatAPageCouldSend() throws IOException {
    Dice dice = new Dice(2);
    int refused = 0;
    for (int i = 0; i < 10_000; i++) {
      byte[] bytes = ClientMessages.input(input(dice));
      bytes[dice.nextInt(bytes.length)] = (byte) dice.nextInt(256);
      bytes = Arrays.copyOf(bytes, dice.nextInt(4) == 0 ? dice.nextInt(30) : bytes.length);
      Input input;
      try {
        input = ClientMessages.read(bytes).input();
      } catch (IOException e) {
        refused++;
        continue;
      }
      if (input != null) {
        assertThat(sent(input)).isEqualTo(input);
      }
    }
    assertThat(refused).isBetween(1000, 9900);
  }
}
