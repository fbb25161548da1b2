package cabinet.dots.opponent;

import cabinet.dots.opponent.Coins.Harvest;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/**
 * An alpha-beta search for the mover's margin over the remaining coins. It visits only positions
 * with nothing to take: a move, the captures that follow and the choice to decline the last of them
 * are one step.
 */
final class Search {
  /** Which moves a search tries. */
  enum Breadth {
    /** All that can matter, so that the result is perfect. */
    EXACT,
    /** The safe moves or else the cheapest sacrifice, which reaches much further. */
    LIKELY
  }

  private static final int TABLE_BITS = 19;

  private final Coins coins;
  private final Moves moves;
  private final Breadth breadth;
  private final BooleanSupplier stop;
  private final Bounds bounds;
  private final int[] cutoffs;
  private long effort;

  /** Prepares a search that gives up after looking at {@code effort} strings, or when told to. */
  Search(Coins coins, Moves moves, Breadth breadth, long effort, BooleanSupplier stop) {
    this.coins = coins;
    this.moves = moves;
    this.breadth = breadth;
    this.effort = effort;
    this.stop = stop;
    bounds = new Bounds(Math.min(TABLE_BITS, coins.strings() / 2 + 7));
    cutoffs = new int[coins.strings()];
  }

  /** Returns the best string to cut, unless the search gave up. */
  OptionalInt bestCut() {
    int best = -coins.left() - 1;
    int choice = 0;
    for (int move : candidates()) {
      int string = Moves.string(move);
      // Asking only whether a move does better is far cheaper than asking by how much.
      int margin = marginOf(string, best, best + 1);
      while (margin > best && effort > 0) {
        best = margin;
        choice = string;
        margin = marginOf(string, best, best + 1);
      }
    }
    return effort > 0 ? OptionalInt.of(choice) : OptionalInt.empty();
  }

  /** Returns whether it is worth so many coins not to move first here, unless it gave up. */
  Optional<Boolean> isControlWorth(int price) {
    boolean worth = margin(-price - 1, -price) < -price;
    return effort > 0 ? Optional.of(worth) : Optional.empty();
  }

  /** Returns the margin if it is inside the window, and otherwise a bound on it. */
  private int margin(int alpha, int beta) {
    long key = coins.key();
    int atLeast = Math.max(-coins.left(), bounds.atLeast(key));
    int atMost = Math.min(coins.left(), bounds.atMost(key));
    if (atLeast >= beta || atLeast == atMost) {
      return atLeast;
    }
    if (atMost <= alpha) {
      return atMost;
    }
    effort = stop.getAsBoolean() ? 0 : effort - coins.strings();
    int[] candidates = candidates();
    int best = bestKnown(candidates);
    for (int i = 0; i < candidates.length && best < beta && effort > 0; i++) {
      int string = next(candidates, i);
      best = Math.max(best, marginOf(string, Math.max(alpha, best), beta));
      cutoffs[string] += best >= beta ? coins.left() : 0;
    }
    bounds.put(key, best > alpha ? best : atLeast, best < beta ? best : atMost);
    return best;
  }

  private int marginOf(int string, int alpha, int beta) {
    int mark = coins.mark();
    Harvest gift = coins.open(string);
    int sure = gift.coins() - gift.price();
    int theirs;
    if (gift.coins() == 0) {
      theirs = margin(-beta, -alpha);
    } else if (gift.price() == 0) {
      theirs = sure + margin(-beta - sure, -alpha - sure);
    } else {
      theirs = sure + choiceOfControl(gift.price(), -alpha - sure);
    }
    coins.restore(mark);
    return -theirs;
  }

  /**
   * Returns what it is worth to choose between taking the last coins and moving first, and leaving
   * both to the other side: the one is the negative of the other.
   */
  private int choiceOfControl(int price, int beta) {
    return beta <= 0 ? 0 : Math.abs(price + margin(-beta - price, beta - price));
  }

  private int[] candidates() {
    int[] all = moves.list();
    if (breadth == Breadth.EXACT) {
      return all;
    }
    int count = 1;
    while (count < all.length && Moves.isSafe(all[count])) {
      count++;
    }
    return Arrays.copyOf(all, count);
  }

  /** Returns the most that a safe move is already known to reach. */
  private int bestKnown(int[] candidates) {
    int best = -coins.left();
    for (int i = 0; i < candidates.length && Moves.isSafe(candidates[i]); i++) {
      best = Math.max(best, -bounds.atMost(coins.keyWithout(candidates[i])));
    }
    return best;
  }

  /** Returns the string to try next: of the safe ones, that which has refuted most so far. */
  private int next(int[] candidates, int from) {
    for (int i = from + 1; i < candidates.length && Moves.isSafe(candidates[i]); i++) {
      if (cutoffs[candidates[i]] > cutoffs[candidates[from]]) {
        int better = candidates[i];
        candidates[i] = candidates[from];
        candidates[from] = better;
      }
    }
    return Moves.string(candidates[from]);
  }
}
