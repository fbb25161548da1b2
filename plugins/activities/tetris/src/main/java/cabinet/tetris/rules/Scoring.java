package cabinet.tetris.rules;

import java.util.List;

/** The modern score, and the two streaks that raise it. */
final class Scoring {
  private static final List<Integer> PLAIN = List.of(0, 100, 300, 500, 800);
  private static final List<Integer> SPUN = List.of(400, 800, 1200, 1600);
  private static final int COMBO = 50;

  private long total;
  private int clearsInARow;
  private boolean lastWasDifficult;

  long total() {
    return total;
  }

  void add(int points) {
    total += points;
  }

  /** Scores a placed piece, at the level that it was placed on. */
  Clear placed(List<Integer> rows, boolean spin, int level) {
    int points = (spin ? SPUN : PLAIN).get(rows.size());
    boolean backToBack = false;
    int combo = 0;
    if (rows.isEmpty()) {
      clearsInARow = 0;
    } else {
      boolean difficult = spin || rows.size() == 4;
      backToBack = difficult && lastWasDifficult;
      lastWasDifficult = difficult;
      combo = clearsInARow++;
    }
    points = (points + (backToBack ? points / 2 : 0) + COMBO * combo) * level;
    add(points);
    return new Clear(rows, points, spin, backToBack, combo);
  }
}
