package cabinet.awt.window;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import cabinet.api.scene.Effect;
import cabinet.awt.look.Composer;
import cabinet.awt.look.DisplayList;
import cabinet.awt.look.PointerTracker;
import cabinet.awt.paint.Rectangle;
import cabinet.awt.raster.FrameBuffer;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The thread that paints the newest frame. It sleeps unless something has changed or is moving. */
final class PaintLoop extends ComponentAdapter implements Runnable {
  private static final long FRAME_NANOS = 1_000_000_000 / 60;

  private final WindowCanvas screen;
  private final Surroundings around;
  private final Thread thread = new Thread(this, "cabinet-window");
  private final Composer composer = new Composer();
  private final PointerTracker tracker = new PointerTracker();
  private final Queue<Effect> effects = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean due = new AtomicBoolean();
  private final AtomicBoolean exposed = new AtomicBoolean();
  private volatile @Nullable Frame frame;
  private volatile DisplayList displayList = new DisplayList();
  private volatile boolean stopped;

  /** The number of columns that the host was last told. Only the painting thread uses this. */
  private int columns = 1;

  PaintLoop(WindowCanvas screen, Surroundings around) {
    this.around = around;
    this.screen = screen;
  }

  void start() {
    screen.addComponentListener(this);
    thread.setDaemon(true);
    thread.start();
  }

  void stop() {
    stopped = true;
    wake();
  }

  void show(Frame next) {
    frame = next;
    effects.addAll(next.effects());
    wake();
  }

  /** Asks for the whole image to be copied to the screen again, as after an expose event. */
  void expose() {
    exposed.set(true);
    wake();
  }

  @Override
  public void componentResized(ComponentEvent event) {
    expose();
  }

  /** Hit-tests a gesture at a logical pixel against the frame that was painted last. */
  Input.Pointer pointer(Input.Gesture gesture, int x, int y) {
    double density = screen.density();
    return tracker.pointer(
        displayList,
        gesture,
        (int) Math.floor((x + 0.5) * density),
        (int) Math.floor((y + 0.5) * density));
  }

  private void wake() {
    due.set(true);
    LockSupport.unpark(thread);
  }

  @Override
  public void run() {
    FrameBuffer picture = new FrameBuffer();
    long next = 0;
    while (!stopped) {
      long now = System.nanoTime();
      if (due.getAndSet(false) || (composer.isMoving() && now - next >= 0)) {
        next = now + FRAME_NANOS;
        try {
          paint(picture, now / 1e6);
        } catch (RuntimeException e) {
          // One frame that cannot be drawn must not freeze the window. The host logs this.
          thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
        }
      } else if (composer.isMoving()) {
        LockSupport.parkNanos(next - now);
      } else {
        LockSupport.park();
      }
    }
  }

  private void paint(FrameBuffer picture, double now) {
    List<Effect> started = new ArrayList<>();
    for (Effect effect = effects.poll(); effect != null; effect = effects.poll()) {
      started.add(effect);
    }
    Frame newest = frame;
    if (newest == null) {
      return;
    }
    boolean whole = exposed.getAndSet(false);
    double density = screen.density();
    int width = Math.max(1, (int) Math.ceil(screen.getWidth() * density));
    int height = Math.max(1, (int) Math.ceil(screen.getHeight() * density));
    composer.play(started, now);
    DisplayList composed = composer.compose(newest, width, height, density, now);
    List<Rectangle> regions = picture.show(composed.marks(), width, height);
    displayList = composed;
    if (composed.columns() > 0 && composed.columns() != columns) {
      columns = composed.columns();
      around.send(new Input.Columns(columns));
    }
    screen.copy(picture.image(), whole ? List.of(new Rectangle(width, height)) : regions);
  }
}
