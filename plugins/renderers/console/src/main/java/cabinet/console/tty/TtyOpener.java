package cabinet.console.tty;

import cabinet.api.remote.RemoteTerminal;
import cabinet.api.render.Surroundings;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * Opens a display's terminal with the fastest implementation that works here, without changing its
 * modes. This is a class, and not a lambda, because linking the first lambda would slow start-up.
 */
public final class TtyOpener implements Callable<Tty> {
  private final Surroundings around;

  /** Creates an opener. JLine's native library is not loaded until it is called. */
  public TtyOpener(Surroundings around) {
    this.around = around;
  }

  @Override
  public Tty call() throws IOException {
    Optional<RemoteTerminal> remote = around.remoteTerminal();
    if (remote.isPresent()) {
      return RemoteTty.open(around, remote.get());
    }
    boolean hasNativeLibrary = NativeLibrary.load(around.cache());
    return hasNativeLibrary && LinuxTty.knowsThisSystem()
        ? new LinuxTty(around)
        : JLineTty.openSystem(hasNativeLibrary);
  }
}
