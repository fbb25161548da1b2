package cabinet.api.media;

import java.io.IOException;

/**
 * The service that makes sound audible. The host mixes everything, and a speaker only passes the
 * samples on. It needs a public constructor without parameters, which must not open a device.
 *
 * <p>The host opens it at the first sound, writes to it only while something sounds, closes it
 * after a minute of silence, and opens it again when needed. All of that happens on one thread,
 * which is not the game's.
 *
 * @since 1.1
 */
public interface Speaker {
  /** Returns its name, such as {@code javasound}. */
  String id();

  /**
   * Opens the device.
   *
   * @throws IOException if there is none or it is busy; the game then goes on in silence
   */
  Output open() throws IOException;

  /** An open device. */
  interface Output extends AutoCloseable {
    /**
     * Plays samples of one channel at {@link Sound#SAMPLE_RATE}, after those that it has already.
     * It may block until there is room. The host uses the array again once it returns.
     */
    void write(short[] samples) throws IOException;

    /** Gives the device back. */
    @Override
    void close();
  }
}
