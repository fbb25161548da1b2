package cabinet.engine.sound;

import cabinet.api.media.Sound;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up the sounds that are playing and the loop. One thread at a time may use it. */
public final class Mixer {
  private static final int MAX_SOUNDS = 16;
  private static final double CEILING = 0.95;

  /** After a peak has lowered the gain, it comes back over about a tenth of a second. */
  private static final double RECOVERY = 1.0 / samples(100);

  /** The sounds that play once, oldest first, and loops that are fading out. */
  private final List<Channel> channels = new ArrayList<>();

  private @Nullable Channel loop;
  private double gain = 1;

  /** Returns how many samples there are in some milliseconds. */
  public static int samples(int millis) {
    return (int) ((long) millis * Sound.SAMPLE_RATE / 1000);
  }

  /**
   * Begins a sound with the next sample. The same sound twice at one moment is played once, since
   * it would only be louder. With too many sounds, the oldest stops.
   */
  public void play(Sound sound) {
    Channel oldest = null;
    int playing = 0;
    for (Channel channel : channels) {
      if (!channel.isStopping()) {
        if (!channel.hasBegun() && channel.sound().equals(sound)) {
          return;
        }
        oldest = oldest == null ? channel : oldest;
        playing++;
      }
    }
    if (oldest != null && playing == MAX_SOUNDS) {
      oldest.stop();
    }
    channels.add(new Channel(sound, false));
    dropFinished();
  }

  /** Replaces the loop, unless it is that sound already. {@link Sound#SILENCE} stops it. */
  public void loop(Sound sound) {
    Channel old = loop;
    if (old != null && old.sound().equals(sound)) {
      return;
    } else if (old != null) {
      old.stop();
      channels.add(old);
      dropFinished();
    }
    Channel next = new Channel(sound, true);
    loop = sound.notes().isEmpty() || next.isOver() ? null : next;
  }

  public boolean isSilent() {
    return loop == null && channels.isEmpty();
  }

  /** Fills an array with the next samples. Where the sum would clip, it is turned down. */
  public void mix(short[] out) {
    double[] sum = new double[out.length];
    for (Channel channel : channels) {
      channel.addTo(sum);
    }
    if (loop != null) {
      loop.addTo(sum);
    }
    dropFinished();
    for (int i = 0; i < out.length; i++) {
      gain += (1 - gain) * RECOVERY;
      if (Math.abs(sum[i]) * gain > CEILING) {
        gain = CEILING / Math.abs(sum[i]);
      }
      out[i] = (short) (sum[i] * gain * Short.MAX_VALUE);
    }
  }

  private void dropFinished() {
    for (int i = channels.size() - 1; i >= 0; i--) {
      if (channels.get(i).isOver()) {
        channels.remove(i);
      }
    }
  }
}
