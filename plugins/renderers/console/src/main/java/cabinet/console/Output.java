package cabinet.console;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import cabinet.api.scene.Effect;
import cabinet.console.cells.Differ;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Traits;
import cabinet.console.screen.FramePainter;
import cabinet.console.screen.Screen;
import cabinet.console.stage.Effects;
import cabinet.console.tty.Takeover;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The thread that draws the newest frame, and writes what changed in one piece. */
final class Output implements Runnable, Takeover.Watcher {
  private static final Rect USUAL_SIZE = new Rect(0, 0, 80, 24);

  /** Some terminals claim to be 65,535 cells each way. */
  private static final Rect LARGEST_SIZE = new Rect(0, 0, 2000, 600);

  private final Surroundings around;

  // What other threads ask for, guarded by this.
  private final List<Effect> starting = new ArrayList<>();
  private @Nullable Frame newest;
  private @Nullable Takeover terminal;
  private Rect size = USUAL_SIZE;
  private boolean sizeUnknown;
  private boolean stale;
  private boolean wiped;
  private boolean stopped;

  private volatile @Nullable Screen screen;
  private volatile @Nullable RuntimeException failure;

  // The rest belongs to the thread.
  private Grid grid = new Grid(0, 0);
  private boolean unplayable;

  Output(Surroundings around) {
    this.around = around;
  }

  synchronized void show(Frame frame) {
    if (failure != null) {
      throw new IllegalStateException("the terminal could not draw a frame", failure);
    }
    newest = frame;
    starting.addAll(frame.effects());
    stale = true;
    notifyAll();
  }

  @Override
  public void away() {
    around.send(Input.Notice.AWAY);
  }

  @Override
  public synchronized void wiped(Takeover terminal, Rect size) {
    // A serial line or a bare pseudo-terminal never knew its size, but one may shrink to nothing.
    boolean unknown = size.isEmpty() && (this.terminal == null || sizeUnknown);
    this.size = unknown ? USUAL_SIZE : size.within(LARGEST_SIZE);
    this.terminal = terminal;
    sizeUnknown = unknown;
    wiped = true;
    stale = true;
    notifyAll();
  }

  synchronized void stop() {
    stopped = true;
    notifyAll();
  }

  /** Returns what the player sees, once there is something. */
  @Nullable Screen screen() {
    return screen;
  }

  @Override
  public void run() {
    try {
      drawUntilStopped();
    } catch (IOException | InterruptedException e) {
      around.send(Input.Notice.CLOSED);
    } catch (RuntimeException e) {
      // The host hears of it from its next frame, which the notice brings on.
      failure = e;
      around.send(Input.Notice.AWAY);
    }
  }

  private void drawUntilStopped() throws IOException, InterruptedException {
    Traits traits = Traits.of(around.environment());
    Effects effects = new Effects();
    FramePainter painter = new FramePainter(traits, effects);
    Differ differ = new Differ(traits);
    while (true) {
      Frame frame;
      Takeover target;
      Rect known;
      long now;
      synchronized (this) {
        frame = next(effects.arePlaying());
        if (frame == null) {
          return;
        }
        target = terminal;
        known = size;
        now = System.nanoTime() / 1_000_000;
        effects.advance(starting, now);
        starting.clear();
        if (wiped) {
          differ.forget();
        }
        stale = false;
        wiped = false;
      }
      // Until the terminal is open this is a rehearsal, which gets the classes loaded meanwhile.
      Screen painted = painter.paint(frame, gridOf(known), now);
      if (target != null) {
        screen = painted;
        target.write(differ.update(grid, painted.cursor()));
        pauseIf(painted.isTooSmall() && frame.menu().isEmpty());
      }
    }
  }

  /** Waits for a reason to draw, and returns the frame, or nothing once it is stopped. */
  private synchronized @Nullable Frame next(boolean animating) throws InterruptedException {
    long due = System.nanoTime() + Effects.STEP_MILLIS * 1_000_000L;
    while (!stopped && (newest == null || !stale)) {
      long left = (due - System.nanoTime()) / 1_000_000;
      if (animating && left <= 0) {
        break;
      }
      wait(animating ? left : 0);
    }
    return stopped ? null : newest;
  }

  private Grid gridOf(Rect size) {
    if (grid.cols() != size.width() || grid.rows() != size.height()) {
      grid = new Grid(size.width(), size.height());
    }
    return grid;
  }

  /** Says so once as a game goes out of sight, and again if it is resumed unseen. */
  private void pauseIf(boolean unseen) {
    if (unseen && !unplayable) {
      around.send(Input.Notice.AWAY);
    }
    unplayable = unseen;
  }
}
