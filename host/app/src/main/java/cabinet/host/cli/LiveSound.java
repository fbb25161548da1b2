package cabinet.host.cli;

import cabinet.api.media.Sound;
import cabinet.api.media.Speaker;
import cabinet.system.os.Log;
import cabinet.system.plugins.InstalledPlugins;
import cabinet.system.plugins.SpeakerEntry;
import cabinet.system.sound.SoundPlayer;
import cabinet.ui.seat.SoundOutput;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A seat's sound, on this machine's speaker. Nothing is loaded or started before it is needed. */
final class LiveSound implements SoundOutput, SoundPlayer.Opener, Consumer<Throwable> {
  private final InstalledPlugins plugins;
  private final Log log;
  private @Nullable SoundPlayer player;
  private boolean failureLogged;

  LiveSound(InstalledPlugins plugins, Log log) {
    this.plugins = plugins;
    this.log = log;
  }

  private synchronized SoundPlayer player() {
    if (player == null) {
      player = SoundPlayer.start(this, this);
    }
    return player;
  }

  @Override
  public void play(Sound sound) {
    player().play(sound);
  }

  @Override
  public void loop(Sound sound) {
    player().loop(sound);
  }

  @Override
  public Speaker.Output open() throws IOException {
    return SpeakerEntry.openFirst(plugins.catalogue().speakers());
  }

  /** Many machines have no sound device, so that is no error, and {@code doctor} tells of it. */
  @Override
  public void accept(Throwable failure) {
    if (!(failure instanceof IOException) && !failureLogged) {
      failureLogged = true;
      log.trace(failure);
    }
  }

  synchronized void close() {
    if (player != null) {
      player.close();
    }
  }
}
