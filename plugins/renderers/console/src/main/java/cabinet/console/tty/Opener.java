package cabinet.console.tty;

import cabinet.api.render.Surroundings;
import java.io.IOException;
import java.util.concurrent.Callable;

/** Finds the process's terminal, by the quickest way that works here. It changes nothing. */
public final class Opener implements Callable<Tty> {
  private final Surroundings around;

  /** Creates one. JLine is not loaded until it is called. */
  public Opener(Surroundings around) {
    this.around = around;
  }

  @Override
  public Tty call() throws IOException {
    if (PosixTty.knowsThisSystem()) {
      try {
        NativeLibrary.offerFrom(around.cache());
        return new PosixTty(around);
      } catch (IOException | LinkageError e) {
        System.err.println("JLine's native library cannot be used, so stty will be: " + e);
      }
    }
    return PortableTty.open();
  }
}
