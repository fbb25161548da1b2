package cabinet.rpssl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The best of at most three games.
 *
 * @param first player 1's three plays
 * @param second player 2's three plays
 */
record Round(List<Play> first, List<Play> second) {
  static final int GAMES = 3;

  Round {
    first = List.copyOf(first);
    second = List.copyOf(second);
  }

  /** Returns the results of the games that are played: there is no third after 2-0. */
  List<Result> games() {
    List<Result> games = new ArrayList<>();
    for (int game = 0; game < GAMES; game++) {
      games.add(Result.of(first.get(game), second.get(game)));
    }
    boolean settled = games.get(0) != Result.TIE && games.get(0) == games.get(1);
    return settled ? games.subList(0, 2) : games;
  }

  /** Returns how many games ended in a way. */
  int count(Result result) {
    return Collections.frequency(games(), result);
  }

  /** Judges the round: more wins take it, so one win and two ties is a win. */
  Result result() {
    int lead = count(Result.PLAYER_1) - count(Result.PLAYER_2);
    if (lead == 0) {
      return Result.TIE;
    }
    return lead > 0 ? Result.PLAYER_1 : Result.PLAYER_2;
  }

  /** Returns why a game, counted from 0, ends as it does. */
  String reason(int game) {
    return first.get(game).reasonAgainst(second.get(game));
  }
}
