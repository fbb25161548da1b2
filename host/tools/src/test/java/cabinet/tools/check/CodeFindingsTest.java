package cabinet.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Direction;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class CodeFindingsTest {
  private static List<String> problems(Class<?> type, Rule rule) {
    return Check.read(Classes.of(type)).stream()
        .filter(finding -> finding.rule() == rule)
        .map(finding -> finding.problem().replaceFirst("it (uses|changes the static field) ", ""))
        .toList();
  }

  static final class Careless {
    Careless() throws InterruptedException, IOException {
      chance(List.of());
      wait(new Helper());
      quit();
    }

    long neverCalled() {
      return System.nanoTime();
    }

    double chance(List<String> cards) {
      Collections.shuffle(cards);
      Supplier<Double> later = StrictMath::random;
      return Math.random() + new Random().nextInt(6) + later.get();
    }

    long wait(Helper helper) throws InterruptedException, IOException {
      Thread.sleep(5);
      new Thread().start();
      return System.in.read() + helper.clock();
    }

    void quit() {
      System.exit(0);
    }
  }

  static final class Helper {
    long clock() {
      return System.currentTimeMillis() + Instant.now().toEpochMilli();
    }
  }

  @Test
  void findsWhateverReachesRoundTheContext() {
    assertThat(problems(Careless.class, Rule.CHANCE))
        .containsExactly("Collections.shuffle", "StrictMath.random", "Math.random", "new Random");
    assertThat(problems(Careless.class, Rule.SLEEP)).containsExactly("Thread.sleep");
    assertThat(problems(Careless.class, Rule.THREAD)).containsExactly("new Thread");
    assertThat(problems(Careless.class, Rule.INPUT)).containsExactly("System.in");
    assertThat(problems(Careless.class, Rule.EXIT)).containsExactly("System.exit");
  }

  @Test
  void followsCallsIntoTheActivitysOtherClasses() {
    assertThat(problems(Careless.class, Rule.CLOCK))
        .containsExactly("System.currentTimeMillis", "Instant.now");
  }

  static final class Placed {
    final StackTraceElement made = here();

    static StackTraceElement here() {
      return Math.random() < 1 ? new Throwable().getStackTrace()[0] : null;
    }
  }

  @Test
  void namesTheFileAndTheLine() {
    assertThat(Check.read(Classes.of(Placed.class)))
        .extracting(Finding::where)
        .containsExactly("CodeFindingsTest.java:" + Placed.here().getLineNumber());
  }

  static final class Forgetful {
    static final int[][] GRID = new int[3][3];
    static final double[] SPEEDS = new double[2];
    static final List<Cell> SEEN = new ArrayList<>();
    static final Map<String, Long> BEST = new HashMap<>();
    static final Forgetful ONLY = new Forgetful();
    static int score;
    int lives;

    Forgetful() {
      play(new Cell(0, 0));
    }

    void play(Cell cell) {
      score++;
      GRID[cell.row() + 1][cell.col()]++;
      SPEEDS[0] = lives * 0.5;
      SEEN.add(new Cell(1, cell.col()));
      BEST.put("level " + lives, 5L);
      ONLY.lives--;
    }
  }

  @Test
  void findsStaticFieldsThatChange() {
    assertThat(problems(Forgetful.class, Rule.STATIC))
        .containsExactly("score", "GRID", "SPEEDS", "SEEN", "BEST", "ONLY");
  }

  static final class Careful {
    static final int[] SQUARES = new int[4];
    static final List<String> NAMES = new ArrayList<>();
    static final BigDecimal PRICE = BigDecimal.TEN;
    static int width = 3;

    static {
      fill();
    }

    Careful() {
      play(List.of(), new int[0][], Direction.UP);
    }

    private static void fill() {
      SQUARES[2] = 4;
      NAMES.add("one");
    }

    BigDecimal play(List<String> own, int[][] board, Direction way) {
      own.add(NAMES.get(0));
      own.addAll(NAMES);
      board[SQUARES[0]][width] = SQUARES[1];
      board[0] = SQUARES;
      board[1] = new int[width];
      return switch (way) {
        case UP -> PRICE.add(PRICE);
        default -> PRICE;
      };
    }

    public static void main(String[] args) {
      System.exit(args.length);
    }
  }

  @Test
  void leavesConstantsAndMainAlone() {
    assertThat(Check.read(Classes.of(Careful.class))).isEmpty();
  }
}
