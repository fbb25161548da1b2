package cabinet.host.live;

import cabinet.api.BadInput;
import cabinet.api.render.Display;
import cabinet.api.render.Input;
import cabinet.api.render.Theme;
import cabinet.host.lookup.Renderers;
import cabinet.host.process.Crashes;
import cabinet.host.process.Ending;
import cabinet.host.process.Failure;
import cabinet.host.process.Host;
import cabinet.host.process.Stuck;
import cabinet.host.storage.Warnings;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One display, from opening to closing. Activities run on a daemon thread that can be abandoned, so
 * whatever they do, the display is restored and the person is back in the menu or the shell.
 */
public final class Sitting implements Ending.Rescue {
  private static final long CLOSING_MILLIS = 1000;

  /** Puts the first screens on an arcade. */
  public interface Start {
    void on(Arcade arcade);
  }

  private final Host host;
  private final String renderer;
  private final BlockingQueue<Input> inbox = new LinkedBlockingQueue<>();
  private Theme theme;
  private volatile @Nullable Display display;
  private volatile @Nullable Life life;
  private volatile boolean signalled;
  private @Nullable RuntimeException verdict;

  public Sitting(Host host, String renderer, Theme theme) {
    this.host = host;
    this.renderer = renderer;
    this.theme = theme;
  }

  Host host() {
    return host;
  }

  BlockingQueue<Input> inbox() {
    return inbox;
  }

  public Theme theme() {
    return theme;
  }

  public void theme(Theme theme) {
    this.theme = theme;
  }

  /** Has the command end with a complaint, once the display is closed. */
  public void endWith(RuntimeException complaint) {
    verdict = complaint;
  }

  /** The display opens as late as it can, so that wrong usage never flashes a window. */
  Display display(Watchdog watchdog) {
    Display open = display;
    if (open == null) {
      watchdog.idle();
      Renderers renderers = new Renderers(host);
      open = renderers.open(renderer, renderers.surroundings(inbox));
      display = open;
      if (open.isLive()) {
        host.showWarningsOn(new OnScreen());
      }
      watchdog.busy(Watchdog.USUAL_SECONDS);
    }
    return open;
  }

  private final class OnScreen implements Warnings {
    @Override
    public void warn(String message) {
      Arcade arcade = Objects.requireNonNull(life).arcade;
      arcade.post(() -> arcade.notice(message));
    }
  }

  /**
   * Plays until the last screen closes.
   *
   * @param afterCrash gives the screens to go on with, from the crash's message; null to end
   */
  public void play(Start start, @Nullable Function<String, Start> afterCrash) {
    Ending.ifCutShort(this);
    try {
      for (Start next = start; ; ) {
        Life present = new Life(next);
        life = present;
        Throwable failure = present.await();
        if (failure == null) {
          break;
        }
        present.arcade.abandon();
        if (failure instanceof Failure || (failure instanceof BadInput && !present.began)) {
          throw (RuntimeException) failure;
        }
        String message = Crashes.report(host, present.arcade.launch(), failure);
        if (afterCrash == null || !present.began || !present.wasRunningActivity()) {
          throw new Failure(message);
        }
        next = afterCrash.apply(message);
      }
    } finally {
      closeDisplay();
      while (signalled) {
        LockSupport.park(); // The signal's exit status must stand.
      }
    }
    if (verdict != null) {
      throw verdict;
    }
  }

  @Override
  public void rescue(@Nullable Stuck exit) {
    signalled = true;
    Life present = life;
    if (present != null) {
      inbox.add(Input.Notice.CLOSED);
      if (exit != null || !present.endsSoon()) {
        present.arcade.abandon();
      }
    }
    closeDisplay();
    if (exit != null && present != null) {
      host.streams().complain(Crashes.report(host, present.arcade.launch(), exit));
    }
  }

  private synchronized void closeDisplay() {
    Display open = display;
    if (open != null) {
      open.close();
      host.log().release();
      host.showWarningsOn(null);
    }
  }

  /** One game thread, until it ends or is abandoned. */
  private final class Life implements Runnable {
    private final Watchdog watchdog = new Watchdog();
    private final Arcade arcade = new Arcade(Sitting.this, watchdog);
    private final Thread thread = new Thread(this, "cabinet-game");
    private final Start start;
    private volatile boolean began;
    private volatile @Nullable Throwable failure;

    Life(Start start) {
      this.start = start;
    }

    @Override
    public void run() {
      try {
        watchdog.busy(3 * Watchdog.USUAL_SECONDS);
        start.on(arcade);
        began = true;
        arcade.loop();
      } catch (Throwable e) {
        failure = e;
      } finally {
        watchdog.finish();
      }
    }

    @Nullable Throwable await() {
      thread.setDaemon(true);

      thread.start();
      return watchdog.await() ? failure : new Stuck("stopped answering", thread);
    }

    /** A failure with no activity running is the display's own, and would only come again. */
    boolean wasRunningActivity() {
      return arcade.launch() != null;
    }

    boolean endsSoon() {
      try {
        thread.join(CLOSING_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      return !thread.isAlive();
    }
  }
}
