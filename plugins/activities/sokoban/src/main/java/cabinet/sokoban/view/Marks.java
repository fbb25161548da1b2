package cabinet.sokoban.view;

import cabinet.sokoban.rules.Game;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * What is shown on a game beyond its rules: which crate is which, the dead ones, and the one chosen
 * with the mouse. Immutable: it keeps the sets that it is given, and never hands them out.
 */
public final class Marks {
  private static final int NOTHING = -1;

  /** The square of each crate. A crate keeps its index as it moves, so that it can glide. */
  private final int[] crates;

  private final BitSet dead;
  private final int chosen;
  private final BitSet destinations;
  private final BitSet doomed;

  private Marks(int[] crates, BitSet dead, int chosen, BitSet destinations, BitSet doomed) {
    this.crates = crates;
    this.dead = dead;
    this.chosen = chosen;
    this.destinations = destinations;
    this.doomed = doomed;
  }

  private Marks(int[] crates, BitSet dead) {
    this(crates, dead, NOTHING, new BitSet(0), new BitSet(0));
  }

  public static Marks start(Game game, BitSet dead) {
    return new Marks(game.boxes(), dead);
  }

  /** The marks once boxes have moved. */
  public Marks following(Game game, BitSet deadNow) {
    BitSet arrived = new BitSet();
    Arrays.stream(game.boxes()).forEach(arrived::set);
    Arrays.stream(crates).forEach(arrived::clear);
    int[] moved = crates.clone();
    for (int i = 0; i < moved.length; i++) {
      if (!game.hasBox(moved[i])) {
        moved[i] = arrived.nextSetBit(0);
        arrived.clear(moved[i]);
      }
    }
    return new Marks(moved, deadNow);
  }

  /** With a box chosen, the squares it can be pushed to, and those where it would be dead. */
  public Marks choosing(int box, BitSet reachable, BitSet deadThere) {
    return new Marks(crates, dead, box, reachable, deadThere);
  }

  public Marks withNoChoice() {
    return chosen == NOTHING ? this : new Marks(crates, dead);
  }

  public int chosen() {
    return chosen;
  }

  public boolean isChosen(int square) {
    return square == chosen;
  }

  public boolean isDestination(int square) {
    return destinations.get(square);
  }

  IntStream destinations() {
    return destinations.stream();
  }

  boolean isDoomed(int destination) {
    return doomed.get(destination);
  }

  public boolean isStuck() {
    return !dead.isEmpty();
  }

  public IntStream dead() {
    return dead.stream();
  }

  boolean isDead(int square) {
    return dead.get(square);
  }

  int crateCount() {
    return crates.length;
  }

  int crate(int index) {
    return crates[index];
  }
}
