package cabinet.host.replay;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.facts.Unmet;
import cabinet.engine.run.Options;
import cabinet.engine.run.Run;
import cabinet.engine.run.Source;
import cabinet.engine.script.Playback;
import cabinet.engine.script.Script;
import cabinet.engine.script.SetUp;
import cabinet.host.storage.Lines;
import java.nio.file.Path;
import java.util.function.Function;

/** A recording as a film: steps that are small enough to watch, each with the time before it. */
public final class Reel implements AutoCloseable {
  /** The time before a move that a script made with no wait. */
  private static final int MOVE_MILLIS = 160;

  private static final int LONGEST_PAUSE = 700;

  private final Lines lines;
  private final Playback playback;
  private String line = "";
  private long times;
  private long waitLeft;
  private boolean justWaited;

  /**
   * Opens a recording at its start.
   *
   * @throws BadInput if it is not one that can be played
   */
  public Reel(Path file, Function<String, Activity> activities) {
    lines = Lines.of(file);
    playback = new Playback(activities);
    fetch();
    lines.blame(playback::run);
  }

  public Run run() {
    return playback.run();
  }

  public boolean isFinished() {
    return times == 0 && waitLeft == 0;
  }

  /** Returns the milliseconds to show the present state for, at normal speed. */
  public long delay() {
    if (waitLeft > 0) {
      return run().isOnTheClock() ? nextWait() : Math.min(nextWait(), LONGEST_PAUSE);
    }
    return justWaited ? 0 : Source.of(line) == Source.DRAG ? MOVE_MILLIS / 8 : MOVE_MILLIS;
  }

  private long nextWait() {
    return run().isOnTheClock() ? Math.min(waitLeft, run().millisToNext()) : waitLeft;
  }

  /** Plays one action, or waits as far as the next tick. */
  public void step() {
    justWaited = waitLeft > 0;
    if (justWaited) {
      long millis = nextWait();
      waitLeft -= millis;
      lines.blame(() -> playback.line("wait " + millis));
    } else {
      times--;
      lines.blame(() -> playback.line(line));
    }
    if (isFinished()) {
      fetch();
    }
  }

  /**
   * Checks the end against the recording's checksum.
   *
   * @throws Unmet if it came out differently
   */
  public void verify() {
    playback.finish();
  }

  private void fetch() {
    for (String text; isFinished() && (text = lines.next()) != null; ) {
      String whole = text;
      lines.blame(() -> take(whole));
    }
  }

  private void take(String text) {
    if (Script.isEmpty(text) || SetUp.covers(text)) {
      playback.line(text);
      return;
    }
    Script.Repeat repeat = Script.Repeat.of(text);
    if (repeat.line().is("wait")) {
      long longest = Long.MAX_VALUE / Run.MOST_STEPS;
      waitLeft = repeat.times() * Options.number("wait", repeat.line().text(), 0, longest);
    } else {
      line = repeat.line().toString();
      times = repeat.times();
    }
  }

  @Override
  public void close() {
    lines.close();
  }
}
