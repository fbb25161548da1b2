package cabinet.sokoban.deadlocks;

import cabinet.sokoban.routes.Distances;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Motion;
import cabinet.sokoban.rules.Game;
import java.util.BitSet;

/** The warning that a player sees. It may miss a lost position, but never marks a live one. */
public final class DeadBoxes {
  private final Floor floor;
  private final Distances toGoals;
  private final Freeze freeze;

  public DeadBoxes(Floor floor) {
    this.floor = floor;
    toGoals = Distances.to(floor, Motion.PUSH, floor.goals());
    freeze = new Freeze(floor, toGoals);
  }

  /** Whether a box on the cell could never reach a goal, even with the others gone. */
  public boolean isDeadCell(int cell) {
    return toGoals.isDead(cell);
  }

  /** The squares of the boxes that can never reach a goal, or are frozen off one. */
  public BitSet in(Game game) {
    BitSet dead = new BitSet();
    int[] boxes = floor.boxes(game);
    for (int box : boxes) {
      if (isDeadCell(box)) {
        dead.set(floor.square(box));
      }
    }
    for (int box : freeze.among(boxes)) {
      if (!floor.isGoal(box)) {
        dead.set(floor.square(box));
      }
    }
    return dead;
  }
}
