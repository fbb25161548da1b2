import org.jspecify.annotations.NullMarked;

/** The speaker {@code javasound}, which plays through the system's default device. */
@NullMarked
module cabinet.javasound {
  requires cabinet.api;
  requires java.desktop;
  requires static org.jspecify;

  provides cabinet.api.media.Speaker with
      cabinet.javasound.JavaSoundSpeaker;
}
