package cabinet.host.live;

import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.input.Keyboard;
import cabinet.engine.run.Launch;
import cabinet.host.process.Host;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A stack of screens and the loop that drives it: show the top screen, sleep until there is input
 * or it wants waking, and go round again. All of it runs on the game thread.
 */
public final class Arcade {
  private static final int NOTICE_MILLIS = 8000;

  private final Sitting sitting;
  private final Watchdog watchdog;
  private final Deque<Screen> screens = new ConcurrentLinkedDeque<>();
  private final Set<String> keysDown = new HashSet<>();
  private volatile @Nullable Launch launch;
  private volatile boolean abandoned;
  private String notice = "";
  private long noticeUntil = Keyboard.NEVER;

  Arcade(Sitting sitting, Watchdog watchdog) {
    this.sitting = sitting;
    this.watchdog = watchdog;
  }

  /** Returns wall time in milliseconds, from an arbitrary origin. */
  public static long now() {
    return System.nanoTime() / 1_000_000;
  }

  public Host host() {
    return sitting.host();
  }

  public Sitting sitting() {
    return sitting;
  }

  /** Returns whether time follows the wall clock. It opens the display if need be. */
  public boolean isLive() {
    return sitting.display(watchdog).isLive();
  }

  /** Names the run that a crash would be recorded from, or none. */
  public void running(@Nullable Launch launch) {
    this.launch = launch;
  }

  @Nullable Launch launch() {
    return launch;
  }

  /** Allows what is being done now more time than usual before it counts as stuck. */
  public void bePatient() {
    watchdog.busy(60);
  }

  /** Has the game thread do something. Any thread may call this. */
  public void post(Runnable work) {
    sitting.inbox().add(new Task(this, work));
  }

  private record Task(Arcade owner, Runnable work) implements Input {}

  /** Shows a sentence for a while, whichever screen is on top. */
  public void notice(String sentence) {
    notice = sentence;
    noticeUntil = now() + NOTICE_MILLIS;
  }

  /** Returns the topmost screen of a kind. Any thread may call this. */
  public <T extends Screen> Optional<T> find(Class<T> kind) {
    return screens.stream().filter(kind::isInstance).map(kind::cast).findFirst();
  }

  public void push(Screen screen) {
    if (!screens.isEmpty()) {
      screens.element().covered();
    }
    screens.push(screen);
  }

  /** Closes a screen, and all above it. */
  public void remove(Screen screen) {
    if (closeDownTo(screen) && !screens.isEmpty()) {
      screens.element().uncovered();
    }
  }

  public void replace(Screen old, Screen next) {
    closeDownTo(old);
    screens.push(next);
  }

  private boolean closeDownTo(Screen screen) {
    boolean there = screens.contains(screen);
    while (screens.contains(screen)) {
      screens.pop().close();
    }
    return there;
  }

  public void quit() {
    while (!screens.isEmpty()) {
      screens.pop().close();
    }
  }

  /** Gives up on the game thread, and lets each screen save what it can. */
  void abandon() {
    abandoned = true;
    for (Screen screen : screens) {
      screen.abandon();
    }
  }

  void loop() throws InterruptedException {
    Display display = sitting.display(watchdog);
    boolean answered = true;
    while (!screens.isEmpty() && !abandoned) {
      if (answered) {
        Frame frame = frame(display);
        watchdog.idle();
        display.show(frame);
      }
      Input input = next(display);
      watchdog.busy(Watchdog.USUAL_SECONDS);
      answered = display.isLive() || !(input instanceof Task);
      if (display.isLive() && screens.element().nextWake() <= now()) {
        screens.element().wake();
      }
      if (input != null && !screens.isEmpty()) {
        take(input);
      }
    }
  }

  private Frame frame(Display display) {
    Frame.Builder frame = screens.element().frame().theme(sitting.theme());
    if (now() >= noticeUntil) {
      notice = "";
      noticeUntil = Keyboard.NEVER;
    }
    if (!notice.isEmpty() && display.isLive()) {
      frame.message(notice);
    } else if (!notice.isEmpty()) {
      List<String> news = new ArrayList<>(frame.build().announcements());
      news.add(notice);
      frame.announcements(news);
      notice = "";
    }
    return frame.build();
  }

  private @Nullable Input next(Display display) throws InterruptedException {
    watchdog.idle();
    long wake = Math.min(screens.element().nextWake(), noticeUntil);
    return wake == Keyboard.NEVER || !display.isLive()
        ? sitting.inbox().take()
        : sitting.inbox().poll(wake - now(), TimeUnit.MILLISECONDS);
  }

  private void take(Input input) {
    Screen top = screens.element();
    if (input instanceof Task task) {
      if (task.owner() == this) {
        task.work().run();
      }
    } else if (input instanceof Input.KeyDown key) {
      if (key.key().equals("ctrl-c")) {
        quit();
      } else {
        top.key(key, key.releaseFollows() && !keysDown.add(key.key()));
      }
    } else if (input instanceof Input.Line line) {
      top.line(line.text());
    } else {
      if (input instanceof Input.KeyUp up) {
        keysDown.remove(up.key());
      } else if (input == Input.Notice.AWAY) {
        keysDown.clear();
      }
      top.on(input);
      if (input == Input.Notice.CLOSED) {
        quit();
      }
    }
  }
}
