package cabinet.engine.session;

import cabinet.api.media.Sound;
import cabinet.engine.run.Cue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sounds that a session has asked for since the worker last answered. */
final class Cues {
  /** One long wait can ask for any number of sounds. Those past this weight are dropped. */
  private static final int MAX_WEIGHT = 250_000;

  /** A note weighs one, and so do this many samples of a recording, the first time it is used. */
  private static final int SAMPLES_PER_WEIGHT = 64;

  private final List<Cue> pending = new ArrayList<>();
  private final Set<Sound.Samples> recordings = new HashSet<>();
  private int weight;

  /** The loop that the host knows of, or null for none. */
  private @Nullable Sound reportedLoop;

  void add(Cue cue) {
    if (weight < MAX_WEIGHT) {
      pending.add(cue);
      weight += 1 + cue.sound().notes().size();
      for (Sound.Note note : cue.sound().notes()) {
        if (note.samples().isPresent() && recordings.add(note.samples().get())) {
          weight += note.samples().get().length() / SAMPLES_PER_WEIGHT;
        }
      }
    }
  }

  int size() {
    return pending.size();
  }

  /** Drops the cues of a step that was refused. */
  void truncate(int size) {
    pending.subList(size, pending.size()).clear();
  }

  /** Adds a cue if those so far end on another loop than the clock's, as they do after an undo. */
  void catchUp(GameClock clock) {
    for (Cue cue : pending) {
      if (cue.loops()) {
        reportedLoop = cue.sound().notes().isEmpty() ? null : cue.sound();
      }
    }
    if (!Objects.equals(reportedLoop, clock.loop)) {
      reportedLoop = clock.loop;
      pending.add(new Cue(clock.now, clock.loop == null ? Sound.SILENCE : clock.loop, true));
    }
  }

  List<Cue> drain() {
    List<Cue> all = pending.isEmpty() ? List.of() : List.copyOf(pending);
    pending.clear();
    recordings.clear();
    weight = 0;
    return all;
  }
}
