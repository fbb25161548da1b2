package cabinet.web.served;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Input;
import cabinet.api.render.Input.Gesture;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Target;
import cabinet.engine.remote.ClientMessages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutboxTest {
  private final List<Input> sent = new ArrayList<>();
  private final Outbox outbox = new Outbox(this::receive);

  private void receive(byte[] message) {
    try {
      sent.add(ClientMessages.read(message).input());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Input.Pointer at(Gesture gesture, double x) {
    return new Input.Pointer(gesture, new Box(x, 0.5, 0.001, 0.001), null);
  }

  private static Scene twoCells() {
    Canvas canvas = new Canvas();
    canvas.add(Target.grid(new Box(0, 0, 2, 1), 1, 2, "Cell", "go {}"));
    return canvas.scene();
  }

  /** Moves the pointer from 0 to 3 in a second, with an event in each millisecond. */
  private void sweep() {
    for (int now = 0; now < 1000; now++) {
      outbox.add(at(Gesture.MOVE, now * 0.003));
      outbox.flush(now);
    }
  }

  @Test
  void aMoveIsSentOnlyWhenItReachesAnotherTarget() {
    outbox.shown(twoCells(), false);
    sweep();
    assertThat(sent)
        .extracting(input -> (int) ((Input.Pointer) input).footprint().centre().x())
        .containsExactly(0, 1, 2);
    assertThat(outbox.flush(5000)).isFalse();
  }

  @Test
  void aGameThatFollowsThePointerGetsAboutSixtyMovesASecondAndTheLast() {
    outbox.shown(twoCells(), true);
    sweep();
    outbox.flush(1020);
    assertThat(sent).hasSize(60).last().isEqualTo(at(Gesture.MOVE, 999 * 0.003));
  }

  @Test
  void aTargetThatAppearsUnderAStillPointerIsToldOf() {
    outbox.add(at(Gesture.MOVE, 1.5));
    outbox.flush(0);
    assertThat(sent).isEmpty();
    outbox.shown(twoCells(), false);
    outbox.flush(1);
    assertThat(sent).containsExactly(at(Gesture.MOVE, 1.5));
  }

  @Test
  void theEndOfADragGoesBeforeItsRelease() {
    List<Input> stroke = List.of(at(Gesture.PRESS, 0), at(Gesture.DRAG, 2), at(Gesture.RELEASE, 2));
    outbox.add(stroke.get(0));
    outbox.add(at(Gesture.DRAG, 1));
    stroke.subList(1, 3).forEach(outbox::add);
    outbox.flush(0);
    assertThat(sent).isEqualTo(stroke);
  }

  @Test
  void aFloodOfKeysIsPacedAndLosesOnlyWhatTheServerWouldRefuse() {
    outbox.add(new Input.KeyUp("no such key"));
    for (int i = 0; i < 500; i++) {
      outbox.add(new Input.KeyUp("a"));
    }
    for (int now = 0; outbox.flush(now); now += 5) {
      assertThat(sent.size()).isLessThanOrEqualTo(101 + now * 60 / 1000);
    }
    assertThat(sent).hasSize(500).containsOnly(new Input.KeyUp("a"));
  }
}
