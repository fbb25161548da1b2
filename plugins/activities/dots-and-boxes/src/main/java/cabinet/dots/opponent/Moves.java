package cabinet.dots.opponent;

import java.util.Arrays;

/**
 * Lists the moves worth trying where no coin can be taken. All the strings of a chain lead to the
 * same position, so one stands for them; and of the chains or loops that stand alone, the shortest
 * of its kind is never a worse one to open.
 */
final class Moves {
  private static final int STRING_BITS = 12;
  private static final int NONE = Integer.MAX_VALUE;

  private final Coins coins;
  private final int[] found;
  private final int[] stringSeen;
  private final int[] groundedSeen;
  private int visit;

  Moves(Coins coins, int boxes) {
    this.coins = coins;
    found = new int[coins.strings()];
    stringSeen = new int[coins.strings()];
    groundedSeen = new int[boxes + 1];
  }

  /** Returns the string that a move cuts. */
  static int string(int move) {
    return move & ((1 << STRING_BITS) - 1);
  }

  /** Returns whether a move gives nothing away. */
  static boolean isSafe(int move) {
    return move == string(move);
  }

  /** Returns the moves, with those that give least away first. */
  int[] list() {
    visit++;
    int count = 0;
    int shortChain = NONE;
    int longChain = NONE;
    int loop = NONE;
    for (int string = 0; string < found.length; string++) {
      if (coins.isCut(string) || stringSeen[string] == visit) {
        continue;
      }
      int length = 0;
      int middle = string;
      int grounded = 0;
      boolean closed = false;
      for (int side = 0; side < 2 && !closed; side++) {
        int end = 2 * string + side;
        for (int steps = 1; coins.degreeAt(end) == 2 && !closed; steps++) {
          // Two coins are opened between them, so that they cannot be declined.
          middle = steps == 2 ? end / 2 : middle;
          end = coins.beyond(end);
          stringSeen[end / 2] = visit;
          closed = end / 2 == string;
          length++;
        }
        grounded += coins.coinAt(end) == Coins.GROUND ? 1 : 0;
      }
      if (closed) {
        // Keeping control of a loop costs more, so it ranks with a shorter chain.
        loop = Math.min(loop, move(length - 1, string));
      } else if (grounded == 2 && length <= 2) {
        shortChain = Math.min(shortChain, move(length, middle));
      } else if (grounded == 2) {
        longChain = Math.min(longChain, move(length, middle));
      } else if (length > 0 || grounded == 0 || isFirstToGround(string)) {
        found[count++] = move(length, middle);
      }
    }
    count = add(loop, add(longChain, add(shortChain, count)));
    Arrays.sort(found, 0, count);
    return Arrays.copyOf(found, count);
  }

  /** The two outer edges of a corner box are the same move. */
  private boolean isFirstToGround(int string) {
    int coin = Math.max(coins.coinAt(2 * string), coins.coinAt(2 * string + 1));
    boolean first = groundedSeen[coin] != visit;
    groundedSeen[coin] = visit;
    return first;
  }

  private int add(int move, int count) {
    if (move == NONE) {
      return count;
    }
    found[count] = move;
    return count + 1;
  }

  private static int move(int cost, int string) {
    return cost << STRING_BITS | string;
  }
}
