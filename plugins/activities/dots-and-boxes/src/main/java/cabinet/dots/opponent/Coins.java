package cabinet.dots.opponent;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.dots.rules.Edge;
import java.util.List;

/**
 * What is left of a board, as the game of strings and coins: each open box is a coin, and each free
 * edge a string that ties two coins, or a coin and the ground. Cutting a coin's last string takes
 * it. Strings are numbered in the order given, and cuts can be taken back.
 */
final class Coins {
  /** The coin beyond the rim, which has too many strings ever to be taken. */
  static final int GROUND = 0;

  /**
   * The result of taking every coin that can be taken.
   *
   * @param coins how many there were
   * @param price how many of them the taker could have left so that the other side moves next: two
   *     at the end of a chain, four in a loop, or zero if that was not possible
   */
  record Harvest(int coins, int price) {
    static final Harvest NOTHING = new Harvest(0, 0);
  }

  // String s has the ends 2s and 2s + 1, so that end ^ 1 is its other end.
  private final int[] coinAt;
  private final int[] degree;
  // The XOR of a coin's uncut ends: its only end, or one of two given the other.
  private final int[] ends;
  private final long[] keys;
  private final boolean[] isCut;
  private final int[] cuts;
  private final int[] loose;
  private int cutCount;
  private int left;
  private long key;

  Coins(int rows, int cols, List<Edge> free) {
    coinAt = new int[2 * free.size()];
    degree = new int[rows * cols + 1];
    ends = new int[degree.length];
    loose = new int[degree.length];
    keys = new long[free.size()];
    isCut = new boolean[free.size()];
    cuts = new int[free.size()];
    degree[GROUND] = 5;
    Dice dice = new Dice(0);
    for (int end = 0; end < coinAt.length; end++) {
      Cell box = free.get(end / 2).sides().get(end % 2);
      coinAt[end] = box.isWithin(rows, cols) ? 1 + box.row() * cols + box.col() : GROUND;
      keys[end / 2] = dice.nextLong();
      tie(end);
    }
  }

  /** Returns how many strings there were at first. */
  int strings() {
    return isCut.length;
  }

  /** Returns how many coins have not been taken. */
  int left() {
    return left;
  }

  /** Returns a hash of which strings are cut. */
  long key() {
    return key;
  }

  /** Returns the hash as it would be with one more string cut. */
  long keyWithout(int string) {
    return key ^ keys[string];
  }

  boolean isCut(int string) {
    return isCut[string];
  }

  int coinAt(int end) {
    return coinAt[end];
  }

  /** Returns how many strings the coin at an end has. */
  int degreeAt(int end) {
    return degree[coinAt[end]];
  }

  /** Passes through a coin with two strings, and returns the far end of its other string. */
  int beyond(int end) {
    return ends[coinAt[end]] ^ end ^ 1;
  }

  /** Returns whether cutting a string takes a coin. */
  boolean captures(int string) {
    return degreeAt(2 * string) == 1 || degreeAt(2 * string + 1) == 1;
  }

  /** Returns a point for {@link #restore}. */
  int mark() {
    return cutCount;
  }

  /** Ties again every string cut since a mark. */
  void restore(int mark) {
    while (cutCount > mark) {
      int string = cuts[--cutCount];
      isCut[string] = false;
      key ^= keys[string];
      tie(2 * string);
      tie(2 * string + 1);
    }
  }

  void cut(int string) {
    cuts[cutCount++] = string;
    isCut[string] = true;
    key ^= keys[string];
    untie(2 * string);
    untie(2 * string + 1);
  }

  /** Takes every coin that can be taken, wherever it is. */
  Harvest harvest() {
    int count = 0;
    for (int coin = 1; coin < degree.length; coin++) {
      count = noteIfLoose(coin, count);
    }
    return take(count);
  }

  /** Cuts a string where nothing can be taken yet, and takes what that gives away. */
  Harvest open(int string) {
    cut(string);
    return take(noteIfLoose(coinAt[2 * string + 1], noteIfLoose(coinAt[2 * string], 0)));
  }

  private Harvest take(int looseAtFirst) {
    if (looseAtFirst == 0) {
      return Harvest.NOTHING;
    }
    int before = left;
    int count = looseAtFirst;
    int firstWave = cutCount;
    for (int next = 0; next < count; next++) {
      int coin = loose[next];
      if (degree[coin] == 1) {
        int end = ends[coin];
        cut(end / 2);
        count = noteIfLoose(coinAt[end ^ 1], count);
      }
      if (next < looseAtFirst) {
        firstWave = cutCount;
      }
    }
    // A string cut after the first wave could have been cut without capturing. That leaves two
    // coins if it hangs from something that stays, and otherwise four.
    int price = 0;
    for (int i = firstWave; i < cutCount && price != 2; i++) {
      price = degreeAt(2 * cuts[i]) + degreeAt(2 * cuts[i] + 1) > 0 ? 2 : 4;
    }
    return new Harvest(before - left, price);
  }

  private int noteIfLoose(int coin, int count) {
    if (degree[coin] != 1) {
      return count;
    }
    loose[count] = coin;
    return count + 1;
  }

  private void tie(int end) {
    ends[coinAt[end]] ^= end;
    left += degree[coinAt[end]]++ == 0 ? 1 : 0;
  }

  private void untie(int end) {
    ends[coinAt[end]] ^= end;
    left -= --degree[coinAt[end]] == 0 ? 1 : 0;
  }
}
