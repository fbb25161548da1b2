package cabinet.sokoban.solver;

import cabinet.sokoban.routes.BoxRoutes;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Walk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns a solution's moves into steps, and takes out the detours. Where a box is set down and
 * picked up again, or makes way for another that could have gone instead, it tries one move in
 * place of the two. It also lets nearby moves change places.
 */
final class Shortener {
  /** Trying a shortcut replays the moves in between, so only those this near are paired. */
  private static final int MOST_BETWEEN = 24;

  /** Moves this near are also tried in each other's turn, and with each other's destination. */
  private static final int MOST_TRADED = 3;

  /**
   * In cells searched: about a second, which is all that a waiting player should pay for polish.
   */
  private static final long MOST_WORK = 1_000_000;

  /** A push is worth this many steps. */
  private static final int PUSH_COST = 4;

  /** The position after a move, and the steps that the move took. */
  private record Played(Move move, BitSet boxes, int keeper, String steps) {
    int cost() {
      return steps.chars().map(letter -> Character.isUpperCase(letter) ? PUSH_COST : 1).sum();
    }
  }

  private final Floor floor;

  /** The start, and then each move. */
  private final List<Played> line = new ArrayList<>();

  private long work;

  Shortener(Floor floor, int[] boxes, int keeper) {
    this.floor = floor;
    BitSet start = new BitSet();
    Arrays.stream(boxes).forEach(start::set);
    line.add(new Played(new Move(keeper, keeper, 0), start, keeper, ""));
  }

  /** The LURD letters of a solution no worse than these moves. Stopping only ends the tidying. */
  String steps(List<Move> moves, BooleanSupplier stop) {
    for (Move move : moves) {
      line.add(Objects.requireNonNull(play(line.get(line.size() - 1), move)));
    }
    boolean shortened = true;
    while (shortened) {
      shortened = false;
      for (int first = 1; first < line.size(); first++) {
        for (int last = first + 1; last < Math.min(line.size(), first + MOST_BETWEEN); last++) {
          shortened |= work < MOST_WORK && !stop.getAsBoolean() && improve(first, last);
        }
      }
    }
    StringBuilder steps = new StringBuilder();
    Played at = line.get(0);
    for (Played played : line.subList(1, line.size())) {
      at = Objects.requireNonNull(play(at, played.move()));
      steps.append(at.steps());
    }
    return steps.toString();
  }

  private boolean improve(int first, int last) {
    Move one = line.get(first).move();
    Move two = line.get(last).move();
    if (one.to() == two.from()) {
      return join(first, last, new Move(one.from(), two.to(), two.side()));
    }
    if (one.from() == two.to()) {
      return join(first, last, new Move(two.from(), one.to(), one.side()));
    }
    if (last > first + MOST_TRADED) {
      return false;
    }
    List<Move> swapped = between(first, last);
    swapped.add(0, two);
    swapped.add(one);
    List<Move> traded = between(first, last);
    traded.add(0, new Move(one.from(), two.to(), two.side()));
    traded.add(new Move(two.from(), one.to(), one.side()));
    return replace(first, last, swapped) || replace(first, last, traded);
  }

  private List<Move> between(int first, int last) {
    return new ArrayList<>(line.subList(first + 1, last).stream().map(Played::move).toList());
  }

  /** Tries one move in place of two, at the time of either. */
  private boolean join(int first, int last, Move joined) {
    if (joined.from() == joined.to()) {
      // A level that starts solved still needs its push.
      return line.size() > 3 && replace(first, last, between(first, last));
    }
    List<Move> early = between(first, last);
    early.add(0, joined);
    List<Move> late = between(first, last);
    late.add(joined);
    return replace(first, last, early) || replace(first, last, late);
  }

  /** Replaces a stretch of the line, if the moves can be played and cost less. */
  private boolean replace(int first, int last, List<Move> moves) {
    List<Played> stretch = new ArrayList<>();
    Played at = line.get(first - 1);
    for (Move move : moves) {
      at = play(at, move);
      if (at == null) {
        return false;
      }
      stretch.add(at);
    }
    int end = last + 1;
    if (end < line.size()) {
      // The next move is played again from where the keeper now is, and must end as it did.
      Played next = line.get(end++);
      at = play(at, next.move());
      String back =
          at == null ? null : Walk.between(floor, blocked(at), at.keeper(), next.keeper());
      if (at == null || back == null) {
        return false;
      }
      stretch.add(new Played(next.move(), at.boxes(), next.keeper(), at.steps() + back));
    }
    List<Played> old = line.subList(first, end);
    if (cost(stretch) >= cost(old)) {
      return false;
    }
    old.clear();
    old.addAll(stretch);
    return true;
  }

  private boolean[] blocked(Played at) {
    return floor.blockedBy(at.boxes().stream().toArray());
  }

  private static int cost(List<Played> stretch) {
    return stretch.stream().mapToInt(Played::cost).sum();
  }

  /** Plays a move, ending on another side of the box if it has to; null if it cannot be played. */
  private @Nullable Played play(Played before, Move move) {
    boolean[] blocked = blocked(before);
    if (!blocked[move.from()]) {
      return null;
    }
    work += floor.size();
    BoxRoutes routes = new BoxRoutes(floor, blocked, move.from(), before.keeper());
    if (!routes.reaches(move.to())) {
      return null;
    }
    String steps =
        routes.reaches(move.to(), move.side())
            ? routes.to(move.to(), move.side())
            : routes.to(move.to());
    int side = Floor.opposite("LURD".indexOf(steps.charAt(steps.length() - 1)));
    BitSet boxes = (BitSet) before.boxes().clone();
    boxes.clear(move.from());
    boxes.set(move.to());
    return new Played(
        new Move(move.from(), move.to(), side), boxes, floor.beside(move.to(), side), steps);
  }
}
