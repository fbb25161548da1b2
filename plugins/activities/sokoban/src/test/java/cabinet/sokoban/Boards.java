package cabinet.sokoban;

import cabinet.sokoban.rules.BadLevelException;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.rules.Level;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;

/** Boards for tests, and a search so plain that it can judge the clever ones. */
public final class Boards {
  private Boards() {}

  /** A game on these rows of floor, with a wall put round them. */
  public static Game walled(String... rows) {
    List<String> board = new ArrayList<>();
    board.add("#".repeat(rows[0].length() + 2));
    Arrays.stream(rows).map(row -> "#" + row + "#").forEach(board::add);
    board.add(board.get(0));
    return Game.start(Level.of(board));
  }

  /** A small room, solvable or not, whose boxes stand clear of its outer wall. */
  public static Game random(Random random) {
    while (true) {
      int height = 4 + random.nextInt(2);
      int width = 4 + random.nextInt(2);
      char[][] grid = new char[height][width];
      for (char[] row : grid) {
        for (int col = 0; col < width; col++) {
          row[col] = random.nextInt(8) == 0 ? '#' : ' ';
        }
      }
      int boxes = 1 + random.nextInt(3);
      for (int i = 0; i < boxes; i++) {
        grid[random.nextInt(height)][random.nextInt(width)] = '.';
      }
      for (int i = 0; i <= boxes; i++) {
        char[] row = grid[1 + random.nextInt(height - 2)];
        int col = 1 + random.nextInt(width - 2);
        row[col] = (i < boxes ? "$*" : "@+").charAt(row[col] == '.' ? 1 : 0);
      }
      try {
        return walled(Arrays.stream(grid).map(String::new).toArray(String[]::new));
      } catch (BadLevelException piecesCollided) {
        // Pieces landed on each other or were walled off, so draw again.
      }
    }
  }

  /** The game after so many tries at a random step. */
  public static Game wander(Game start, Random random, int steps) {
    Game game = start;
    for (int i = 0; i < steps; i++) {
      game = game.after(Character.toString("lurd".charAt(random.nextInt(4))));
    }
    return game;
  }

  /** Every game that single steps lead to, nearest first, among those that pass a test. */
  public static List<Game> reachable(Game start, Predicate<Game> allowed) {
    List<Game> found = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Deque<Game> queue = new ArrayDeque<>(Collections.singleton(start));
    while (!queue.isEmpty()) {
      Game game = queue.remove();
      if (seen.add(game.keeper() + Arrays.toString(game.boxes()) + game.isWon())) {
        found.add(game);
        "lurd"
            .chars()
            .mapToObj(Character::toString)
            .map(game::after)
            .filter(allowed)
            .forEach(queue::add);
      }
    }
    return found;
  }

  public static boolean isSolvable(Game game) {
    return reachable(game, next -> !hasCorneredBox(next)).stream().anyMatch(Game::isWon);
  }

  private static boolean hasCorneredBox(Game game) {
    Level level = game.level();
    for (int box : game.boxes()) {
      boolean across = level.isWall(box - 1) || level.isWall(box + 1);
      boolean down = level.isWall(box - level.width()) || level.isWall(box + level.width());
      if (across && down && !level.isGoal(box)) {
        return true;
      }
    }
    return false;
  }

  public static String show(Game game) {
    return "\n" + String.join("\n", game.board());
  }
}
