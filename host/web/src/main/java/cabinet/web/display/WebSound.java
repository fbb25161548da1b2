package cabinet.web.display;

import cabinet.api.media.Sound;
import cabinet.engine.sound.Mixer;
import cabinet.ui.seat.SoundOutput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;

/** Plays sounds through Web Audio. Each is mixed once by the engine's own mixer, and then kept. */
public final class WebSound implements SoundOutput {
  private static final int MOST_KEPT = 64;

  private final Map<Sound, AudioBuffer> buffers = new HashMap<>();
  private @Nullable AudioContext context;
  private @Nullable AudioBufferSourceNode looping;
  private boolean allowed;

  /** A browser lets a page make sound only once the person has done something in it. */
  public WebSound() {
    for (String type : List.of("keydown", "pointerdown", "pointerup")) {
      Window.current().addEventListener(type, event -> allow(), true);
    }
  }

  private void allow() {
    allowed = true;
    if (context != null && context.getState().equals("suspended")) {
      context.resume();
    }
  }

  @Override
  public void play(Sound sound) {
    start(sound, false);
  }

  @Override
  public void loop(Sound sound) {
    if (looping != null) {
      looping.stop();
    }
    looping = start(sound, true);
  }

  private @Nullable AudioBufferSourceNode start(Sound sound, boolean loops) {
    if (!allowed || sound.notes().isEmpty() || sound.millis() == 0) {
      return null;
    }
    AudioContext audio = context == null ? new AudioContext() : context;
    context = audio;
    if (buffers.size() == MOST_KEPT) {
      buffers.clear();
    }
    AudioBufferSourceNode source = audio.createBufferSource();
    source.setBuffer(buffers.computeIfAbsent(sound, it -> mixed(it, audio)));
    source.setLoop(loops);
    source.connect(audio.getDestination());
    source.start();
    return source;
  }

  private static AudioBuffer mixed(Sound sound, AudioContext audio) {
    short[] samples = new short[Mixer.samples(sound.millis())];
    Mixer mixer = new Mixer();
    mixer.play(sound);
    mixer.mix(samples);
    AudioBuffer buffer = audio.createBuffer(1, samples.length, Sound.SAMPLE_RATE);
    Float32Array channel = buffer.getChannelData(0);
    for (int i = 0; i < samples.length; i++) {
      channel.set(i, samples[i] / 32768f);
    }
    return buffer;
  }
}
