package cabinet.sokoban.routes;

import cabinet.sokoban.rules.Step;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Shortest walks, which push nothing. */
public final class Walk {
  private Walk() {}

  /** The LURD letters of a shortest walk between two cells, or null if there is none. */
  public static @Nullable String between(Floor floor, boolean[] blocked, int from, int to) {
    if (blocked[to]) {
      return null;
    }
    // Searching from the far end leaves each cell pointing the way to go.
    byte[] onward = new byte[floor.size() + 1];
    Arrays.fill(onward, (byte) -1);
    int[] queue = new int[floor.size()];
    int queued = 0;
    queue[queued++] = to;
    onward[to] = 0;
    for (int head = 0; head < queued && onward[from] < 0; head++) {
      for (int side = 0; side < 4; side++) {
        int next = floor.beside(queue[head], side);
        if (onward[next] < 0 && !blocked[next]) {
          onward[next] = (byte) Floor.opposite(side);
          queue[queued++] = next;
        }
      }
    }
    if (onward[from] < 0) {
      return null;
    }
    StringBuilder letters = new StringBuilder();
    for (int cell = from; cell != to; cell = floor.beside(cell, onward[cell])) {
      letters.append(Step.ALL.get(onward[cell]).letter());
    }
    return letters.toString();
  }
}
