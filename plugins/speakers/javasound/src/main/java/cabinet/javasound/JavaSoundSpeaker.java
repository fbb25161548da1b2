package cabinet.javasound;

import cabinet.api.media.Speaker;
import java.io.IOException;

/** Plays through the system's default device. */
public final class JavaSoundSpeaker implements Speaker {
  /** For the service loader. */
  public JavaSoundSpeaker() {}

  @Override
  public String id() {
    return "javasound";
  }

  @Override
  public Output open() throws IOException {
    return LineOutput.open();
  }
}
