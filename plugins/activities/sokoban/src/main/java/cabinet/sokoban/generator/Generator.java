package cabinet.sokoban.generator;

import cabinet.sokoban.rules.Level;
import java.util.function.IntUnaryOperator;

/**
 * Makes a level by small random changes to a room, keeping those that make it harder or tidier.
 * Every start comes from pulling the boxes off their goals, so every level can be solved.
 */
public final class Generator {
  /** A new level, and the fewest times that a solution takes up a box. */
  public record Made(Level level, int hauls) {}

  private static final int MOST_POSITIONS_A_ROOM = 60_000;

  /** Charged for each room tried, so that rooms with few positions use up the budget too. */
  private static final int ROOM_COST = 20;

  /** Once it is hard enough, a room has this many more tries to get tidier. */
  private static final int TIDYING_TRIES = 40;

  /** After this many tries with no gain, it starts again from a new room. */
  private static final int PATIENCE = 250;

  private enum Symmetry {
    NONE,
    MIRROR,
    HALF_TURN
  }

  private record Trial(Room room, Scrambler.Start start, int merit) {}

  private final Recipe recipe;
  private final IntUnaryOperator below;
  private final Scrambler scrambler = new Scrambler(MOST_POSITIONS_A_ROOM);
  private Symmetry symmetry = Symmetry.NONE;
  private long searched;

  private Generator(Recipe recipe, IntUnaryOperator below) {
    this.recipe = recipe;
    this.below = below;
  }

  /**
   * Makes a level. The same random numbers give the same level on every machine.
   *
   * @param below gives a random number from 0 up to, and not including, its argument
   */
  public static Made make(Recipe recipe, IntUnaryOperator below) {
    return new Generator(recipe, below).make();
  }

  private Made make() {
    Trial best = climb();
    while (!isHardEnough(best) && (searched < recipe.positions() || !isPuzzle(best))) {
      Trial next = climb();
      best = next.merit() > best.merit() || !isPuzzle(best) ? next : best;
    }
    Scrambler.Start start = best.start();
    long offGoals = start.reach() & ~best.room().goals();
    long keeper = anyOf(offGoals == 0 ? start.reach() : offGoals);
    return new Made(Level.of(best.room().rows(start.boxes(), keeper)), start.hauls());
  }

  private boolean isHardEnough(Trial trial) {
    return trial.start().hauls() >= recipe.hauls() && isPuzzle(trial);
  }

  private static boolean isPuzzle(Trial trial) {
    return trial.start().boxes() != trial.room().goals();
  }

  private Trial climb() {
    symmetry = Symmetry.values()[below.applyAsInt(Symmetry.values().length)];
    Trial best = attempt(newRoom());
    int idle = 0;
    while (searched < recipe.positions()
        && idle++ < (isHardEnough(best) ? TIDYING_TRIES : PATIENCE)) {
      Trial next = attempt(changed(best.room()));
      idle = next.merit() > best.merit() ? 0 : idle;
      best = next.merit() >= best.merit() ? next : best;
    }
    return best;
  }

  private Trial attempt(Room room) {
    Scrambler.Start start = scrambler.furthest(room);
    searched += scrambler.positions() + ROOM_COST;
    int missed = Math.abs(start.hauls() - recipe.hauls());
    int packed = Long.bitCount(start.boxes() & room.goals());
    return new Trial(room, start, -10 * missed - 6 * packed - room.perimeter() / 2);
  }

  private Room newRoom() {
    while (true) {
      long floor = 0;
      while (Long.bitCount(floor) < recipe.rows() * recipe.cols() * 6 / 10) {
        int row = below.applyAsInt(recipe.rows() - 1);
        int col = below.applyAsInt(recipe.cols() - 1);
        for (int i = 0; i < 4; i++) {
          floor |= withTwin(row + i / 2, col + i % 2);
        }
      }
      long goals = 0;
      while (Long.bitCount(goals) < recipe.boxes()) {
        goals |= anyOf(floor & ~goals);
      }
      Room room = new Room(floor, goals);
      if (room.isSound()) {
        return room;
      }
    }
  }

  /** The room with a goal moved, or a square or two changed between wall and floor. */
  private Room changed(Room room) {
    while (true) {
      long floor = room.floor();
      long goals = room.goals();
      if (below.applyAsInt(3) == 0) {
        goals ^= anyOf(goals) | anyOf(floor & ~goals);
      } else {
        for (int squares = 1 + below.applyAsInt(2); squares > 0; squares--) {
          floor ^= withTwin(below.applyAsInt(recipe.rows()), below.applyAsInt(recipe.cols()));
        }
      }
      Room changed = new Room(floor, goals);
      if (changed.isSound() && !changed.equals(room)) {
        return changed;
      }
    }
  }

  private long withTwin(int row, int col) {
    int twinRow = symmetry == Symmetry.HALF_TURN ? recipe.rows() - 1 - row : row;
    int twinCol = symmetry == Symmetry.NONE ? col : recipe.cols() - 1 - col;
    return Room.bit(row, col) | Room.bit(twinRow, twinCol);
  }

  private long anyOf(long squares) {
    long rest = squares;
    for (int skip = below.applyAsInt(Long.bitCount(squares)); skip > 0; skip--) {
      rest &= rest - 1;
    }
    return Long.lowestOneBit(rest);
  }
}
