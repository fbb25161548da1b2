package cabinet.system.sound;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.media.Sound;
import cabinet.api.media.Speaker;
import cabinet.engine.sound.Mixer;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SoundPlayerTest {
  private final BlockingQueue<Throwable> failures = new LinkedBlockingQueue<>();

  private static final class Device implements Speaker.Output {
    final BlockingQueue<short[]> blocks = new LinkedBlockingQueue<>();
    final CountDownLatch closed = new CountDownLatch(1);

    @Override
    public void write(short[] samples) {
      blocks.add(samples.clone());
    }

    @Override
    public void close() {
      closed.countDown();
    }
  }

  @Test
  void theDeviceIsOpenedOnAnotherThreadAndGetsTheMixersSamples() throws InterruptedException {
    Device device = new Device();
    List<Thread> openedOn = new CopyOnWriteArrayList<>();
    SoundPlayer.Opener opener =
        () -> {
          openedOn.add(Thread.currentThread());
          return device;
        };
    try (SoundPlayer player = SoundPlayer.start(opener, failures::add)) {
      player.play(Sound.COIN);
      short[] first = device.blocks.take();
      short[] expected = new short[first.length];
      Mixer mixer = new Mixer();
      mixer.play(Sound.COIN);
      mixer.mix(expected);
      assertThat(first).isEqualTo(expected);
    }
    device.closed.await();
    assertThat(openedOn).hasSize(1).doesNotContain(Thread.currentThread());
    assertThat(failures).isEmpty();
  }

  @Test
  void withNoDeviceAnyNumberOfSoundsIsDropped() throws InterruptedException {
    SoundPlayer.Opener none =
        () -> {
          throw new IOException("no device");
        };
    try (SoundPlayer player = SoundPlayer.start(none, failures::add)) {
      for (int i = 0; i < 1000; i++) {
        player.play(Sound.COIN);
      }
      assertThat(failures.take()).hasMessage("no device");
    }
  }
}
