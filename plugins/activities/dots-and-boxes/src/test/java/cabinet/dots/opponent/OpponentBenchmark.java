package cabinet.dots.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.dots.rules.Board;
import cabinet.dots.rules.Player;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Plays the skills against each other and times their replies. Its name keeps it out of the usual
 * build: run it with {@code -Dtest=OpponentBenchmark}.
 */
class OpponentBenchmark {
  @ParameterizedTest
  @CsvSource({"5,200,MEDIUM,EASY", "5,200,HARD,MEDIUM", "10,10,HARD,MEDIUM", "30,2,HARD,MEDIUM"})
  void theStrongerSkillWins(int side, int games, Skill stronger, Skill weaker) {
    int wins = 0;
    long slowest = 0;
    for (int seed = 0; seed < games; seed++) {
      Table table = new Table(seed);
      Player champion = seed % 2 == 0 ? Player.ONE : Player.TWO;
      Board board = new Board(side, side);
      // A reply is all the moves of one turn.
      long reply = 0;
      while (!board.isFull()) {
        boolean championMoves = board.turn() == champion;
        long start = processorNanos();
        board.draw(table.choice(championMoves ? stronger : weaker, board));
        reply = championMoves ? reply + processorNanos() - start : 0;
        slowest = Math.max(slowest, reply);
      }
      wins += board.leader().equals(Optional.of(champion)) ? 1 : 0;
    }
    System.out.printf(
        Locale.ROOT,
        "%d x %d: %s beats %s in %d of %d games; slowest reply %d ms%n",
        side,
        side,
        stronger,
        weaker,
        wins,
        games,
        slowest / 1_000_000);
    assertThat(wins).isGreaterThanOrEqualTo(games * 85 / 100);
  }

  private static long processorNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
