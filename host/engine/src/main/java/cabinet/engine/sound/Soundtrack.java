package cabinet.engine.sound;

import cabinet.api.media.Sound;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Cue;
import cabinet.engine.run.Run;
import java.util.ArrayList;
import java.util.List;

/**
 * What a run would sound like, with each sound at its moment of game time. An undo takes game time
 * back, but the soundtrack goes straight on.
 */
public final class Soundtrack {
  public static final int MAX_MINUTES = 10;

  private static final int MOST_MILLIS = MAX_MINUTES * 60_000;
  private static final int TAIL_STEP_MILLIS = 10;

  private final Mixer mixer = new Mixer();
  private final List<short[]> blocks = new ArrayList<>();
  private long gameTime;
  private int millis;
  private boolean cutShort;

  /** Begins to listen to a run. One that has been resumed is heard from where it stands. */
  public Soundtrack(Run run) {
    gameTime = run.status().now();
    List<Cue> opening = run.listen(this::hear);
    if (run.launch().journal().size() == 0) {
      opening.forEach(this::begin);
    }
    run.news().loop().ifPresent(mixer::loop);
  }

  private void hear(Applied applied) {
    for (Cue cue : applied.cues()) {
      moveTo(cue.at());
      begin(cue);
    }
    moveTo(applied.status().now());
  }

  private void begin(Cue cue) {
    if (cue.loops()) {
      mixer.loop(cue.sound());
    } else {
      mixer.play(cue.sound());
    }
  }

  private void moveTo(long moment) {
    add(moment - gameTime);
    gameTime = moment;
  }

  private void add(long wanted) {
    cutShort |= wanted > MOST_MILLIS - millis;
    int end = millis + (int) Math.max(0, Math.min(wanted, MOST_MILLIS - millis));
    while (millis < end) {
      int next = Math.min(end, millis + 1000);
      short[] block = new short[Mixer.samples(next) - Mixer.samples(millis)];
      mixer.mix(block);
      blocks.add(block);
      millis = next;
    }
  }

  /** Stops the loop, lets the other sounds end, and returns all the samples, in blocks. */
  public List<short[]> finish() {
    mixer.loop(Sound.SILENCE);
    while (!mixer.isSilent() && !cutShort) {
      add(TAIL_STEP_MILLIS);
    }
    return blocks;
  }

  /** Returns whether the run went on past {@link #MAX_MINUTES}, where the samples end. */
  public boolean isCutShort() {
    return cutShort;
  }
}
