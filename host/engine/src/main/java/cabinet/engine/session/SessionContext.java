package cabinet.engine.session;

import cabinet.api.Context;
import cabinet.api.Dice;
import cabinet.api.Outcome;
import cabinet.api.media.Image;
import cabinet.api.media.Sound;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Scene;
import cabinet.engine.media.Resources;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Cue;
import cabinet.engine.run.Disk;
import cabinet.engine.run.FileEvent;
import cabinet.engine.run.Memory;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.News;
import cabinet.engine.run.RecordingDisk;
import cabinet.engine.run.Slide;
import cabinet.engine.run.Status;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The context that a session is given. It collects what the session asks for during one step. */
final class SessionContext implements Context {
  private final Map<String, String> options;
  private final Resources resources;
  private final List<FileEvent> fileEvents = new ArrayList<>();
  private Disk disk = MemoryDisk.empty();

  /** Whether the step is happening for the first time, and not being run again from the log. */
  private boolean firstTime;

  private boolean frozen;
  private @Nullable Object saved;

  /** What was remembered when the run began. */
  final Memory firstMemory;

  final Dice dice = new Dice(0);
  final Deque<String> announcements = new ArrayDeque<>();
  final Deque<Effect> effects = new ArrayDeque<>();
  final Deque<Slide> slides = new ArrayDeque<>();
  final Cues cues = new Cues();
  GameClock clock = new GameClock();
  boolean markedUndo;

  SessionContext(Map<String, String> options, Memory firstMemory, Resources resources) {
    this.firstMemory = firstMemory;
    this.resources = resources;
    this.options = options;
  }

  void beginStep(Disk disk, boolean firstTime) {
    this.disk = disk;
    this.firstTime = firstTime;
    frozen = false;
    markedUndo = false;
    fileEvents.clear();
  }

  /** Returns the reads and writes of the present step. */
  List<FileEvent> fileEvents() {
    return fileEvents.isEmpty() ? List.of() : List.copyOf(fileEvents);
  }

  /** Refuses every change until {@link #unfreeze}, to which the result is to be handed. */
  long freeze() {
    frozen = true;
    return dice.seed();
  }

  /** A session may have kept the dice in a field, so rolling them shows only in their state. */
  void unfreeze(long diceBefore) {
    frozen = false;
    if (diceBefore != dice.seed()) {
      throw new IllegalStateException(
          "draw and report must change nothing, so they cannot roll the dice; move that to on or"
              + " tick");
    }
  }

  static String option(Map<String, String> options, String name) {
    String value = options.get(name);
    if (value == null) {
      throw new IllegalArgumentException("info() declares no option '" + name + "'");
    }
    return value;
  }

  @Override
  public String text(String option) {
    return option(options, option);
  }

  @Override
  public Image image(String resource) {
    return resources.image(resource);
  }

  @Override
  public Sound sound(String resource) {
    return resources.sound(resource);
  }

  @Override
  public String resource(String resource) {
    return resources.text(resource);
  }

  @Override
  public byte[] read(String file) {
    change("read");
    return new RecordingDisk(disk, fileEvents).read(file).clone();
  }

  @Override
  public void write(Map<String, byte[]> files) {
    change("write");
    new RecordingDisk(disk, fileEvents).write(files);
  }

  @Override
  public void markSaved(Object document) {
    change("markSaved");
    if (firstTime) {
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
    return clock.now;
  }

  @Override
  public void tickEvery(int millis) {
    change("tickEvery");
    if (millis < 0) {
      throw new IllegalArgumentException("tickEvery needs 0 or more milliseconds, not " + millis);
    }
    clock.tickMillis = millis;
    clock.nextTick = millis == 0 ? Clock.NEVER : clock.now + millis;
  }

  @Override
  public void startTimer(String name, long millis) {
    stopTimer(name);
    clock.timers.put(name, clock.now + Math.max(1, Math.min(millis, Status.LATEST)));
  }

  @Override
  public void stopTimer(String name) {
    change("a timer");
    clock.timers.remove(name);
  }

  @Override
  public long timeLeft(String name) {
    long moment = clock.outcome == Outcome.PLAYING ? clock.now : clock.finishedAt;
    return Math.max(0, clock.timers.getOrDefault(name, 0L) - moment);
  }

  @Override
  public boolean isHeld(String action) {
    return clock.isHeld(action);
  }

  @Override
  public boolean isHeld(String action, int seat) {
    return clock.isHeld(action, seat);
  }

  @Override
  public void markUndo() {
    change("markUndo");
    markedUndo = true;
  }

  @Override
  public void announce(String sentence) {
    change("announce");
    if (firstTime) {
      News.keep(announcements, sentence);
    }
  }

  @Override
  public void show(Effect effect) {
    change("show");
    if (firstTime) {
      News.keep(effects, effect);
    }
  }

  @Override
  public void play(Sound sound) {
    change("play");
    if (!sound.notes().isEmpty() && firstTime) {
      cues.add(new Cue(clock.now, sound, false));
    }
  }

  @Override
  public void loop(Sound sound) {
    change("loop");
    Sound next = sound.notes().isEmpty() || clock.outcome != Outcome.PLAYING ? null : sound;
    if (firstTime && !Objects.equals(next, clock.loop)) {
      cues.add(new Cue(clock.now, next == null ? Sound.SILENCE : next, true));
    }
    clock.loop = next;
  }

  @Override
  public String recall(String name, String fallback) {
    String value = clock.memory.get(name);
    return value.isEmpty() ? fallback : value;
  }

  @Override
  public void remember(String name, String value) {
    change("remember");
    clock.memory = clock.memory.with(Map.of(name, value));
  }

  @Override
  public void finish(Outcome outcome) {
    change("finish");
    if (clock.loop != null && outcome != Outcome.PLAYING) {
      loop(Sound.SILENCE);
    }
    clock.outcome = outcome;
    clock.finishedAt = clock.now;
  }

  @Override
  public void reveal(Scene scene, int millis, Sound sound) {
    change("reveal");
    if (millis < 1 || millis > Slide.MOST_MILLIS || slides.size() == Slide.MOST_SLIDES) {
      throw new IllegalArgumentException(
          "reveal takes up to "
              + Slide.MOST_SLIDES
              + " scenes, each for 1 to "
              + Slide.MOST_MILLIS
              + " ms");
    } else if (firstTime) {
      slides.add(new Slide(scene, millis, sound));
    }
  }

  @Override
  public Outcome outcome() {
    return clock.outcome;
  }

  private void change(String what) {
    if (frozen) {
      throw new IllegalStateException(
          "draw and report must change nothing, so they cannot use "
              + what
              + "; move that to on or tick");
    }
  }
}
