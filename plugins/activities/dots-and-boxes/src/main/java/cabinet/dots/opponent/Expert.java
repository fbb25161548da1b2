package cabinet.dots.opponent;

import cabinet.dots.opponent.Coins.Harvest;
import cabinet.dots.opponent.Search.Breadth;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/** Chooses a perfect move where a search can finish, and a likely one where it cannot. */
final class Expert {
  /** With so few strings, as on a 3 × 3 board, the exact search always runs to its end. */
  private static final int ALWAYS_SOLVED = 24;

  /** With more safe moves than this a search would hardly finish, so none is begun. */
  private static final int HOPELESS = 20;

  private static final long LIKELY_EFFORT = 2_000_000;

  private final Coins coins;
  private final Moves moves;
  private final long effort;
  private final BooleanSupplier stop;

  Expert(Coins coins, int boxes, long effort, BooleanSupplier stop) {
    this.coins = coins;
    this.moves = new Moves(coins, boxes);
    this.effort = coins.strings() <= ALWAYS_SOLVED ? Long.MAX_VALUE : effort;
    this.stop = stop;
  }

  /** Returns the string to cut. */
  int choose() {
    Harvest harvest = harvest();
    if (harvest.coins() == 0) {
      return opening();
    }
    int capture = 0;
    for (int string = 0; string < coins.strings(); string++) {
      if (coins.captures(string)) {
        capture = string;
        if (harvestAfter(string).price() == harvest.price()) {
          return string;
        }
      }
    }
    // Only the last two coins of a chain, or four of a loop, are left to take.
    return keepsControl(harvest.price()) ? declining(harvest) : capture;
  }

  private int opening() {
    int[] all = moves.list();
    if (isHopeless(all)) {
      return Moves.string(all[0]);
    }
    OptionalInt exact = search(Breadth.EXACT).bestCut();
    return exact.isPresent()
        ? exact.getAsInt()
        : search(Breadth.LIKELY).bestCut().orElse(Moves.string(all[0]));
  }

  private boolean keepsControl(int price) {
    int mark = coins.mark();
    coins.harvest();
    boolean worth =
        !isHopeless(moves.list())
            && search(Breadth.EXACT)
                .isControlWorth(price)
                .or(() -> search(Breadth.LIKELY).isControlWorth(price))
                .orElse(false);
    coins.restore(mark);
    return worth;
  }

  /** Returns the cut that captures nothing and leaves the same coins with no way to decline. */
  private int declining(Harvest harvest) {
    for (int string = 0; string < coins.strings(); string++) {
      if (!coins.captures(string) && harvestAfter(string).equals(new Harvest(harvest.coins(), 0))) {
        return string;
      }
    }
    throw new IllegalStateException("no cut declines " + harvest);
  }

  private boolean isHopeless(int[] all) {
    return coins.strings() > ALWAYS_SOLVED && all.length > HOPELESS && Moves.isSafe(all[HOPELESS]);
  }

  private Search search(Breadth breadth) {
    return new Search(
        coins, moves, breadth, breadth == Breadth.EXACT ? effort : LIKELY_EFFORT, stop);
  }

  private Harvest harvestAfter(int string) {
    int mark = coins.mark();
    coins.cut(string);
    Harvest harvest = harvest();
    coins.restore(mark);
    return harvest;
  }

  private Harvest harvest() {
    int mark = coins.mark();
    Harvest harvest = coins.harvest();
    coins.restore(mark);
    return harvest;
  }
}
