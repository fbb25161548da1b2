package cabinet.ui.seat;

import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Theme;
import cabinet.api.scene.Effect;
import cabinet.engine.input.KeyboardTiming;
import cabinet.engine.run.Clock;
import cabinet.engine.run.News;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Settings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One person: a profile and a stack of screens. Whoever runs it hands it input, wakes it at {@link
 * #nextWake}, and shows its frames, all from one thread at a time.
 */
public final class Seat {
  private static final int NOTICE_MILLIS = 8000;
  private static final int MOST_COLUMNS = 20;

  private final Profile profile;
  private final Clock clock;
  private final DisplayInfo display;
  private final SoundOutput speaker;
  private final Deque<Screen> screens = new ArrayDeque<>();
  private final KeyboardTiming keyboard = new KeyboardTiming();
  private final Set<String> keysDown = new HashSet<>();
  private final Deque<String> announcements = new ArrayDeque<>();
  private final Deque<Effect> effects = new ArrayDeque<>();
  private Theme theme;
  private int columns = 1;
  private @Nullable Sound loop;
  private String notice = "";
  private long noticeUntil = Clock.NEVER;
  private @Nullable RuntimeException verdict;

  public Seat(Profile profile, Clock clock, DisplayInfo display, SoundOutput speaker, Theme theme) {
    this.profile = profile;
    this.clock = clock;
    this.display = display;
    this.speaker = speaker;
    this.theme = theme;
  }

  public Profile profile() {
    return profile;
  }

  public Clock clock() {
    return clock;
  }

  public DisplayInfo display() {
    return display;
  }

  public KeyboardTiming keyboard() {
    return keyboard;
  }

  /** Returns how many posters the display puts side by side, which is 1 if it shows a list. */
  public int columns() {
    return columns;
  }

  public Theme theme() {
    return theme;
  }

  public void theme(Theme theme) {
    this.theme = theme;
  }

  /** Shows a sentence for a while, whichever screen is on top. */
  public void notice(String sentence) {
    if (display.isLive()) {
      notice = sentence;
      noticeUntil = clock.now() + NOTICE_MILLIS;
    } else {
      News.keep(announcements, sentence);
    }
  }

  /** Adds announcements and effects to the next frame. */
  public void news(List<String> sentences, List<Effect> begun) {
    for (String sentence : sentences) {
      News.keep(announcements, sentence);
    }
    for (Effect effect : begun) {
      News.keep(effects, effect);
    }
  }

  /** Plays sounds, if the person has sound on and is playing live. */
  public void play(List<Sound> sounds) {
    if (!sounds.isEmpty() && isListening()) {
      for (Sound sound : sounds) {
        speaker.play(sound);
      }
    }
  }

  private boolean isListening() {
    return profile.settings().sound() && display.isLive();
  }

  /** Only the top screen's loop is heard, so whatever covers a game silences it. */
  private void updateLoop() {
    Optional<Sound> wanted = screens.element().loop();
    Sound next = wanted.isPresent() && isListening() ? wanted.get() : null;
    if (!Objects.equals(next, loop)) {
      loop = next;
      speaker.loop(next == null ? Sound.SILENCE : next);
    }
  }

  /** Has the command that runs this seat end with a complaint, once the person has left. */
  public void endWith(RuntimeException complaint) {
    verdict = complaint;
  }

  public Optional<RuntimeException> verdict() {
    return Optional.ofNullable(verdict);
  }

  /** Returns whether the last screen has closed. */
  public boolean isEmpty() {
    return screens.isEmpty();
  }

  public boolean isOnTop(Screen screen) {
    return screen.equals(screens.peek());
  }

  /** Returns the topmost screen of a kind. */
  public <T extends Screen> Optional<T> find(Class<T> kind) {
    return screens.stream().filter(kind::isInstance).map(kind::cast).findFirst();
  }

  /** Closes every screen over one, if that is open. */
  public void returnTo(Screen screen) {
    while (screens.contains(screen) && !screens.element().equals(screen)) {
      remove(screens.element());
    }
  }

  public void push(Screen screen) {
    if (!screens.isEmpty()) {
      screens.element().covered();
    }
    screens.push(screen);
    screen.activated();
  }

  /** Closes a screen, and all above it. */
  public void remove(Screen screen) {
    if (closeDownTo(screen) && !screens.isEmpty()) {
      screens.element().activated();
    }
  }

  public void replace(Screen old, Screen next) {
    closeDownTo(old);
    screens.push(next);
    next.activated();
  }

  /** A screen leaves the stack only once it has closed, so that a failure in that abandons it. */
  private boolean closeDownTo(Screen screen) {
    boolean there = screens.contains(screen);
    while (screens.contains(screen)) {
      Screen top = screens.element();
      top.close();
      screens.remove(top);
    }
    return there;
  }

  public void quit() {
    while (!screens.isEmpty()) {
      closeDownTo(screens.getLast());
    }
  }

  /**
   * Abandons screens after an activity has failed, down to one that outlives that. Returns that
   * screen, if there is one.
   */
  public Optional<Screen> abandonGame() {
    while (!screens.isEmpty() && !screens.element().outlivesFailure()) {
      screens.pop().abandon();
    }
    return Optional.ofNullable(screens.peek());
  }

  /** Returns the next frame to show. Each announcement and effect is in one frame only. */
  public Frame nextFrame() {
    Frame.Builder frame = screens.element().frame().theme(theme);
    frame.fullScreen(profile.settings().fullScreen());
    if (display.isTouch()) {
      frame.hints(
          frame.build().hints().stream().filter(it -> it.action().startsWith(":")).toList());
    }
    updateLoop();
    if (clock.now() >= noticeUntil) {
      notice = "";
      noticeUntil = Clock.NEVER;
    }
    if (!notice.isEmpty()) {
      frame.message(notice);
    }
    return frame.announcements(News.drain(announcements)).effects(News.drain(effects)).build();
  }

  /** Returns the moment at which there is something to do, or a new frame, without any input. */
  public long nextWake() {
    return Math.min(screens.element().nextWake(), noticeUntil);
  }

  public void wake() {
    if (screens.element().nextWake() <= clock.now()) {
      screens.element().wake();
    }
  }

  /** Notes how many posters the display fits in a row. It needs no screen to be open. */
  public void columns(Input.Columns grid) {
    columns = Math.max(1, Math.min(MOST_COLUMNS, grid.count()));
  }

  /** Gives input to the top screen. */
  public void take(Input input) {
    Screen top = screens.element();
    if (input instanceof Input.KeyDown key) {
      boolean repeat = key.releaseFollows() && !keysDown.add(key.key());
      if (key.key().equals("ctrl-c")) {
        quit();
      } else if (!key.key().equals("f11") || top.takes(key.key())) {
        top.key(key, repeat);
      } else if (!repeat) {
        profile.settings().turn(Settings.FULLSCREEN, !profile.settings().fullScreen());
      }
    } else if (input instanceof Input.Columns grid) {
      columns(grid);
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
