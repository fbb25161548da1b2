package cabinet.console;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import cabinet.api.scene.Effect;
import cabinet.console.cells.Capabilities;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Differ;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.screen.FramePainter;
import cabinet.console.screen.PaintedFrame;
import cabinet.console.stage.EffectPainter;
import cabinet.console.tty.TerminalModes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The loop that draws the newest frame, and sends the changed cells to the terminal in a single
 * write.
 */
final class DrawLoop implements Runnable, TerminalModes.Watcher {
  private static final Rect DEFAULT_SIZE = new Rect(0, 0, 80, 24);

  /** Sizes are clamped to this, because some terminals report 65,535 cells in each direction. */
  private static final Rect LARGEST_SIZE = new Rect(0, 0, 2000, 600);

  /** Effects wait here while a write is blocked, which may be for ever. */
  private static final int MOST_WAITING_EFFECTS = 1000;

  private static final int LONGEST_TITLE = 80;

  private final Surroundings around;

  // Requests from other threads, guarded by this object's lock.
  private final List<Effect> starting = new ArrayList<>();
  private @Nullable Frame newest;
  private @Nullable TerminalModes terminal;
  private Rect size = DEFAULT_SIZE;
  private boolean sizeUnknown;
  private boolean stale;
  private boolean screenReset;
  private volatile boolean stopped;

  private volatile @Nullable PaintedFrame screen;
  private volatile @Nullable RuntimeException failure;

  // These fields are used only by the drawing thread.
  private Grid grid = new Grid(0, 0);
  private boolean unplayable;
  private int columns = 1;
  private @Nullable String title;

  DrawLoop(Surroundings around) {
    this.around = around;
  }

  synchronized void show(Frame frame) {
    if (failure != null) {
      throw new IllegalStateException("the terminal could not draw a frame", failure);
    }
    newest = frame;
    if (starting.size() < MOST_WAITING_EFFECTS) {
      starting.addAll(frame.effects());
    }
    stale = true;
    notifyAll();
  }

  @Override
  public void suspended() {
    around.send(Input.Notice.AWAY);
  }

  @Override
  public synchronized void screenReset(TerminalModes terminal, Rect size) {
    // A serial line or a bare pseudo-terminal reports a size of zero from the start, and gets the
    // default. A terminal that had a size and shrinks to zero really is that small.
    boolean unknown = size.isEmpty() && (this.terminal == null || sizeUnknown);
    this.size = unknown ? DEFAULT_SIZE : size.within(LARGEST_SIZE);
    this.terminal = terminal;
    sizeUnknown = unknown;
    screenReset = true;
    stale = true;
    notifyAll();
  }

  synchronized void stop() {
    stopped = true;
    notifyAll();
  }

  /** Returns the frame that is on the screen, or null before the first one is written. */
  @Nullable PaintedFrame screen() {
    return screen;
  }

  @Override
  public void run() {
    try {
      drawUntilStopped();
    } catch (IOException | InterruptedException e) {
      if (!stopped) {
        around.send(Input.Notice.CLOSED);
      }
    } catch (RuntimeException e) {
      // The notice makes the host show another frame, and show() then throws this failure.
      failure = e;
      around.send(Input.Notice.AWAY);
    }
  }

  private void drawUntilStopped() throws IOException, InterruptedException {
    Capabilities capabilities =
        Capabilities.of(around.environment(), around.remoteTerminal().isPresent());
    EffectPainter effects = new EffectPainter();
    FramePainter painter = new FramePainter(capabilities, effects);
    Differ differ = new Differ(capabilities);
    while (true) {
      Frame frame;
      TerminalModes target;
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
        if (screenReset) {
          differ.forget();
          title = null;
        }
        stale = false;
        screenReset = false;
      }
      // Paint even before the terminal is open. The result is discarded, but the drawing classes
      // get loaded while the other thread opens it.
      PaintedFrame painted = painter.paint(frame, gridOf(known), now);
      if (target != null) {
        screen = painted;
        // Sent first, so that it is ahead of any key that is pressed on seeing the grid.
        if (painted.columns() > 0 && painted.columns() != columns) {
          columns = painted.columns();
          around.send(new Input.Columns(columns));
        }
        String update = differ.update(grid, painted.cursor());
        target.write(frame.title().equals(title) ? update : retitle(frame, capabilities) + update);
        pauseIf(painted.isTooSmall() && frame.menu().isEmpty());
      }
    }
  }

  /**
   * Blocks until a redraw is due, and returns the frame to draw, or null once the loop is stopped.
   */
  private synchronized @Nullable Frame next(boolean animating) throws InterruptedException {
    long due = System.nanoTime() + EffectPainter.STEP_MILLIS * 1_000_000L;
    while (!stopped && (newest == null || !stale)) {
      long left = (due - System.nanoTime()) / 1_000_000;
      if (animating && left <= 0) {
        break;
      }
      wait(animating ? left : 0);
    }
    return stopped ? null : newest;
  }

  /** Returns the sequence that gives the terminal's window or tab the title of a frame. */
  private String retitle(Frame frame, Capabilities capabilities) {
    title = frame.title();
    String safe = CellText.printable(CellText.cut(title, LONGEST_TITLE), capabilities.unicode());
    return "\033]2;" + safe + "\033\\";
  }

  private Grid gridOf(Rect size) {
    if (grid.cols() != size.width() || grid.rows() != size.height()) {
      grid = new Grid(size.width(), size.height());
    }
    return grid;
  }

  /**
   * Sends AWAY, which pauses the game, when the terminal becomes too small to show it, and again if
   * the game is resumed while it is still too small.
   */
  private void pauseIf(boolean unseen) {
    if (unseen && !unplayable) {
      around.send(Input.Notice.AWAY);
    }
    unplayable = unseen;
  }
}
