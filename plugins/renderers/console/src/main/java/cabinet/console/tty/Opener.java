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
    boolean direct = NativeLibrary.load(around.cache()) && PosixTty.knowsThisSystem();
    return direct ? new PosixTty(around) : PortableTty.open();
  }
}
