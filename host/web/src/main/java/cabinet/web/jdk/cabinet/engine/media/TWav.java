package cabinet.web.jdk.cabinet.engine.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cabinet.api.media.Sound;

/** Reads the one form of WAV file into which {@code export} has converted all of a page's. */
public final class TWav {
  private static final int HEADER = 44;

  private TWav() {}

  public static Sound decode(String name, byte[] content) {
    if (content.length <= HEADER || !new String(content, 8, 4, ISO_8859_1).equals("WAVE")) {
      throw new IllegalArgumentException(name + " is damaged, or is not a WAV file");
    }
    short[] samples = new short[(content.length - HEADER) / 2];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (short) ((content[HEADER + 2 * i] & 0xFF) | content[HEADER + 2 * i + 1] << 8);
    }
    return Sound.samples(samples);
  }
}
