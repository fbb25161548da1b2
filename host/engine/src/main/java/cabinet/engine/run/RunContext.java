package cabinet.engine.run;

import cabinet.api.BadInput;
import cabinet.api.Context;
import cabinet.api.Dice;
import cabinet.api.Outcome;
import cabinet.api.scene.Effect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The context that a session is given. It collects what the session asks for during one step. */
final class RunContext implements Context {
  private static final int MOST_NEWS = 200;

  private final Map<String, String> options;
  private final Dice dice = new Dice(0);
  private final Deque<String> announcements = new ArrayDeque<>();
  private final Deque<Effect> effects = new ArrayDeque<>();
  private final List<FileEvent> touched = new ArrayList<>();
  private Disk disk = new LoggedDisk(List.of());

  /** Set while a step happens for the first time, and not while the log is being run again. */
  private @Nullable Journal journal;

  private @Nullable Object saved;

  World world = new World();
  boolean frozen;
  boolean marked;
  @Nullable String message;

  RunContext(Map<String, String> options) {
    this.options = options;
  }

  void beginStep(Disk disk, @Nullable Journal journal) {
    this.disk = disk;
    this.journal = journal;
    marked = false;
    touched.clear();
  }

  List<FileEvent> touched() {
    return touched.isEmpty() ? List.of() : List.copyOf(touched);
  }

  void tell(String sentence) {
    message = sentence;
    keep(announcements, sentence);
  }

  List<String> takeAnnouncements() {
    return drain(announcements);
  }

  List<Effect> takeEffects() {
    return drain(effects);
  }

  Dice dice() {
    return dice;
  }

  @Override
  public String text(String option) {
    String value = options.get(option);
    if (value == null) {
      throw new IllegalArgumentException("info() declares no option '" + option + "'");
    }
    return value;
  }

  @Override
  public byte[] read(String file) {
    change("read");
    try {
      byte[] content = disk.read(file);
      log(new FileEvent(file, content, null));
      return content.clone();
    } catch (BadInput e) {
      log(new FileEvent(file, null, e.getMessage()));
      throw e;
    }
  }

  @Override
  public void write(Map<String, byte[]> files) {
    change("write");
    try {
      disk.write(files);
      log(new FileEvent(FileEvent.nameOf(files), null, null));
    } catch (BadInput e) {
      log(new FileEvent(FileEvent.nameOf(files), null, e.getMessage()));
      throw e;
    }
  }

  @Override
  public void markSaved(Object document) {
    change("markSaved");
    if (journal != null) {
      saved = document;
    }
  }

  @Override
  public boolean isSaved(Object document) {
    return document.equals(saved);
  }

  @Override
  public Dice random() {
    change("random");
    return dice;
  }

  @Override
  public long now() {
    return world.now;
  }

  @Override
  public void tickEvery(int millis) {
    change("tickEvery");
    if (millis < 0) {
      throw new IllegalArgumentException("tickEvery needs 0 or more milliseconds, not " + millis);
    }
    world.tickMillis = millis;
    world.nextTick = millis == 0 ? World.NEVER : world.now + millis;
  }

  @Override
  public void startTimer(String name, long millis) {
    stopTimer(name);
    world.timers.put(name, world.now + Math.max(1, Math.min(millis, Run.LATEST)));
  }

  @Override
  public void stopTimer(String name) {
    change("a timer");
    world.timers.remove(name);
  }

  @Override
  public long timeLeft(String name) {
    long clock = world.outcome == Outcome.PLAYING ? world.now : world.finishedAt;
    return Math.max(0, world.timers.getOrDefault(name, 0L) - clock);
  }

  @Override
  public boolean isHeld(String action) {
    return world.held.contains(action);
  }

  @Override
  public void markUndo() {
    change("markUndo");
    marked = true;
  }

  @Override
  public void announce(String sentence) {
    change("announce");
    if (journal != null) {
      tell(sentence);
    }
  }

  @Override
  public void show(Effect effect) {
    change("show");
    if (journal != null) {
      keep(effects, effect);
    }
  }

  @Override
  public void finish(Outcome outcome) {
    change("finish");
    world.outcome = outcome;
    world.finishedAt = world.now;
  }

  @Override
  public Outcome outcome() {
    return world.outcome;
  }

  private void log(FileEvent event) {
    touched.add(event);
    if (journal != null) {
      journal.addFile(event);
    }
  }

  private void change(String what) {
    if (frozen) {
      throw new IllegalStateException(
          "draw and report must change nothing, so they cannot use "
              + what
              + "; move that to on or tick");
    }
  }

  private static <T> void keep(Deque<T> news, T item) {
    if (news.size() == MOST_NEWS) {
      news.remove();
    }
    news.add(item);
  }

  private static <T> List<T> drain(Deque<T> news) {
    List<T> all = List.copyOf(news);
    news.clear();
    return all;
  }
}
