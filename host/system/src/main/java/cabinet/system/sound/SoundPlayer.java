package cabinet.system.sound;

import cabinet.api.media.Sound;
import cabinet.api.media.Speaker;
import cabinet.engine.sound.Mixer;
import java.io.IOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Mixes sounds and writes them to a speaker, on a thread of its own, so that no game ever waits for
 * a device. The thread sleeps while nothing sounds. Without a device, sounds are dropped.
 */
public final class SoundPlayer implements Runnable, AutoCloseable {
  /** About 6 ms of samples, which is the longest that a new sound waits for its turn. */
  private static final int BLOCK = 256;

  /**
   * Some devices repeat what they hold when they run dry, so a quarter second of silence follows.
   */
  private static final int SILENT_BLOCKS = Mixer.samples(250) / BLOCK;

  /**
   * A device sets the pace by blocking. One that never blocks is held to real time, plus a margin
   * that is wider than the error of any real device's clock.
   */
  private static final long BLOCK_NANOS = 995_000_000L * BLOCK / Sound.SAMPLE_RATE;

  private static final long MAX_LEAD_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final long RELEASE_NANOS = TimeUnit.MINUTES.toNanos(1);
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(10);
  private static final int CLOSING_MILLIS = 200;
  private static final int MAX_WAITING = 32;

  /** Opens a device. */
  public interface Opener {
    Speaker.Output open() throws IOException;
  }

  private final Opener opener;
  private final Consumer<Throwable> failures;
  private final Thread thread = new Thread(this, "cabinet-sound");
  private final BlockingQueue<Sound> waiting = new ArrayBlockingQueue<>(MAX_WAITING);
  private volatile Sound loop = Sound.SILENCE;
  private volatile boolean closed;

  private SoundPlayer(Opener opener, Consumer<Throwable> failures) {
    this.opener = opener;
    this.failures = failures;
  }

  /** Starts a player, which opens the device at its first sound, and reports why it could not. */
  public static SoundPlayer start(Opener opener, Consumer<Throwable> failures) {
    SoundPlayer player = new SoundPlayer(opener, failures);
    player.thread.setDaemon(true);
    player.thread.start();
    return player;
  }

  /** Plays a sound, unless the device has fallen far behind. */
  public void play(Sound sound) {
    if (waiting.offer(sound)) {
      LockSupport.unpark(thread);
    }
  }

  /** Replaces the loop. {@link Sound#SILENCE} stops it. */
  public void loop(Sound sound) {
    loop = sound;
    LockSupport.unpark(thread);
  }

  @Override
  public void run() {
    while (awaitSound(Long.MAX_VALUE)) {
      try (Speaker.Output output = opener.open()) {
        do {
          playUntilSilent(output);
        } while (awaitSound(RELEASE_NANOS));
      } catch (IOException | RuntimeException | LinkageError e) {
        failures.accept(e);
        sleepUntil(System.nanoTime() + RETRY_NANOS);
        waiting.clear();
      }
    }
  }

  /** Returns whether there is something to play, having waited for that so long at most. */
  private boolean awaitSound(long nanos) {
    long start = System.nanoTime();
    while (!closed && waiting.isEmpty() && loop.millis() == 0) {
      long left = nanos - (System.nanoTime() - start);
      if (left <= 0) {
        return false;
      }
      LockSupport.parkNanos(left);
    }
    return !closed;
  }

  private void playUntilSilent(Speaker.Output output) throws IOException {
    Mixer mixer = new Mixer();
    short[] block = new short[BLOCK];
    Sound looping = Sound.SILENCE;
    long playedUntil = System.nanoTime();
    for (int silent = 0; silent < SILENT_BLOCKS && !closed; ) {
      for (Sound sound = waiting.poll(); sound != null; sound = waiting.poll()) {
        mixer.play(sound);
      }
      if (!looping.equals(loop)) {
        looping = loop;
        mixer.loop(looping);
      }
      silent = mixer.isSilent() ? silent + 1 : 0;
      mixer.mix(block);
      output.write(block);
      playedUntil += BLOCK_NANOS;
      sleepUntil(playedUntil - MAX_LEAD_NANOS);
    }
  }

  private void sleepUntil(long moment) {
    while (!closed && moment - System.nanoTime() > 0) {
      LockSupport.parkNanos(moment - System.nanoTime());
    }
  }

  /** Stops, and waits a moment for the device to be given back. */
  @Override
  public void close() {
    closed = true;
    LockSupport.unpark(thread);
    try {
      thread.join(CLOSING_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
