package cabinet.engine.session;

import cabinet.api.abilities.Copyable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies of a run at some of its steps: many near the present, and ever fewer further back. */
final class Snapshots {
  private static final int MOST = 32;

  /** The state before the step at an index. */
  record Snapshot(int index, Copyable session, GameClock clock, long dice, boolean dragIsMarked) {}

  private final List<Snapshot> kept = new ArrayList<>();

  void add(Snapshot snapshot) {
    kept.add(snapshot);
    if (kept.size() <= MOST) {
      return;
    }
    int leastMissed = 1;
    double leastLoss = Double.MAX_VALUE;
    for (int i = 1; i < MOST; i++) {
      double gap = kept.get(i + 1).index() - kept.get(i - 1).index();
      double loss = gap / (snapshot.index() - kept.get(i).index());
      if (loss < leastLoss) {
        leastLoss = loss;
        leastMissed = i;
      }
    }
    kept.remove(leastMissed);
  }

  /** Forgets those after an index, and returns the last that is left. */
  @Nullable Snapshot backTo(int index) {
    while (!kept.isEmpty() && kept.get(kept.size() - 1).index() > index) {
      kept.remove(kept.size() - 1);
    }
    return kept.isEmpty() ? null : kept.get(kept.size() - 1);
  }
}
