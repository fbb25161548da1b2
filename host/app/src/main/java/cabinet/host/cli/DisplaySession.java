package cabinet.host.cli;

import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Warnings;
import cabinet.system.files.DiskFiles;
import cabinet.system.os.ShutdownHook;
import cabinet.system.os.Supervisor;
import cabinet.system.os.SystemClock;
import cabinet.system.plugins.Renderers;
import cabinet.ui.seat.DisplayInfo;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import cabinet.ui.seat.SeatLoop;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One display and the seat in front of it, from opening to closing. It waits for input or for the
 * seat's next deadline, lets the seat deal with that, and shows the next frame.
 */
final class DisplaySession implements DisplayInfo, Warnings, SeatLoop.FailureReporter {
  private static final long CLOSING_MILLIS = 1000;

  /** Something for the loop's thread to do: input from the display, or work from another thread. */
  private record Event(@Nullable Input input, @Nullable Runnable work) {}

  private final Wiring wiring;
  private final Arguments arguments;
  private final String renderer;
  private final LiveSound sound;
  private final Seat seat;
  private final SeatLoop loop;
  private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();

  /**
   * Held while the seat is in use, since a signal closes it from another thread. It is no lock,
   * because after a hang one thread takes over from another.
   */
  private final Semaphore inUse = new Semaphore(1);

  private volatile @Nullable Display display;
  private @Nullable Runnable afterEachEvent;

  DisplaySession(Wiring wiring, Arguments arguments) {
    this.wiring = wiring;
    this.arguments = arguments;
    sound = new LiveSound(wiring.plugins(), wiring.log());
    Profile profile = wiring.profile(DiskFiles.Overwrite.ASK);
    renderer = wiring.renderers().chosen(arguments.value(Flag.RENDERER), profile.settings());
    wiring.renderers().preload(renderer);
    seat =
        new Seat(
            profile, new SystemClock(), this, sound, arguments.theme(profile.settings().theme()));
    loop = new SeatLoop(seat, this);
  }

  Seat seat() {
    return seat;
  }

  /** Has the loop's thread do something. Any thread may call this. */
  void post(Runnable work) {
    events.add(new Event(null, work));
  }

  void afterEachEvent(Runnable work) {
    afterEachEvent = work;
  }

  /** The display opens as late as it can, so that wrong usage never flashes a window. */
  private Display display() {
    Display open = display;
    if (open == null) {
      ShutdownHook.onStop(new Stop());
      open = wiring.renderers().open(renderer, new Inbox());
      display = open;
      if (open.isLive()) {
        wiring.warnings().showOn(this);
      }
    }
    return open;
  }

  @Override
  public boolean isLive() {
    return display().isLive();
  }

  @Override
  public boolean isInteractive() {
    return wiring.streams().inputIsTerminal() || isLive();
  }

  /** Returns whether play is sure to come from a pipe, which is known without opening a display. */
  boolean isPiped() {
    return Renderers.readsStandardInput(renderer) && !wiring.streams().inputIsTerminal();
  }

  @Override
  public <T> void inBackground(Supplier<T> work, Consumer<T> then) {
    Thread thread =
        new Thread(
            () -> {
              T result = work.get();
              post(() -> then.accept(result));
            },
            "cabinet-background");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public List<String> rendererChoices() {
    return wiring.renderers().choices();
  }

  @Override
  public void warn(String message) {
    post(() -> seat.notice(message));
  }

  @Override
  public String report(ActivityFailure failure) {
    return wiring.crashes().report(failure);
  }

  /** Opens the first screen, and plays until the last one closes. */
  void play(Supplier<Screen> first) {
    // Only now is it known that --mute is not an option of the activity.
    if (arguments.has(Flag.MUTE)) {
      wiring.settings().mute();
    }
    inUse.acquireUninterruptibly();
    try {
      seat.push(first.get());
      Turns turns = new Turns(display());
      while (!seat.isEmpty()) {
        try {
          Supervisor.watch("cabinet-loop", turns);
        } catch (ActivityFailure hang) {
          loop.recover(hang);
        }
      }
    } finally {
      try {
        seat.abandonGame();
      } finally {
        inUse.release();
        closeDisplay();
      }
    }
    if (seat.verdict().isPresent()) {
      throw seat.verdict().get();
    }
  }

  /** The loop, for a watched thread. A lambda would slow the start. */
  private final class Turns implements Supplier<Boolean> {
    private final Display open;

    Turns(Display open) {
      this.open = open;
    }

    @Override
    public Boolean get() {
      try {
        run(open);
      } catch (InterruptedException e) {
        seat.quit();
      }
      return true;
    }
  }

  private void run(Display open) throws InterruptedException {
    boolean live = open.isLive();
    boolean wantsFrame = true;
    while (!seat.isEmpty()) {
      Optional<Frame> frame = wantsFrame ? loop.nextFrame() : Optional.empty();
      if (seat.isEmpty()) {
        return;
      }
      long wake = live ? seat.nextWake() : Clock.NEVER;
      Event event;
      inUse.release();
      try {
        if (frame.isPresent()) {
          open.show(frame.get());
        }
        event =
            wake == Clock.NEVER
                ? events.take()
                : events.poll(wake - seat.clock().now(), TimeUnit.MILLISECONDS);
      } finally {
        inUse.acquireUninterruptibly();
      }
      handle(event);
      // A display that works in turns reads one line for each frame, and that line is still to
      // come.
      wantsFrame = live || event == null || event.input() != null;
    }
  }

  private void handle(@Nullable Event event) {
    loop.step(event == null ? null : event.input());
    if (event != null && event.work() != null) {
      loop.run(event.work());
    }
    if (afterEachEvent != null) {
      loop.run(afterEachEvent);
    }
  }

  private synchronized void closeDisplay() {
    Display open = display;
    if (open != null) {
      open.close();
      wiring.log().release();
      wiring.warnings().displayClosed();
      sound.close();
    }
  }

  /** Saves the game and restores the display when a signal or a plugin ends the process. */
  private final class Stop implements Runnable {
    @Override
    public void run() {
      try {
        if (!closeSeat()) {
          ShutdownHook.cancelCalls();
          closeSeat();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      } finally {
        closeDisplay();
        events.add(new Event(Input.Notice.CLOSED, null));
      }
    }

    private boolean closeSeat() throws InterruptedException {
      if (!inUse.tryAcquire(CLOSING_MILLIS, TimeUnit.MILLISECONDS)) {
        return false;
      }
      try {
        loop.run(seat::quit);
        return true;
      } finally {
        inUse.release();
      }
    }
  }

  private final class Inbox extends ProcessSurroundings {
    Inbox() {
      super(wiring);
    }

    @Override
    public void send(Input input) {
      events.add(new Event(input, null));
    }
  }
}
