package cabinet.sokoban;

import cabinet.api.abilities.Advice;
import cabinet.api.abilities.Budget;
import cabinet.api.abilities.Plan;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.solver.Solver;
import java.util.List;

/** Asks the solver for the rest of a game, one action a step. */
final class Hints implements Advice {
  /** Progress is told each time that the count has grown by this share. */
  private static final double PROGRESS_STEP = 1.05;

  private final Game game;

  Hints(Game game) {
    this.game = game;
  }

  @Override
  public Plan think(Budget budget) {
    if (game.isWon()) {
      return Plan.none("The level is solved.");
    }
    Solver solver = new Solver(game);
    long[] shown = {0};
    Solver.Answer answer =
        solver.solve(
            () -> {
              if (solver.positions() > shown[0] * PROGRESS_STEP) {
                shown[0] = solver.positions();
                budget.progress(shown[0] + " positions");
              }
              return budget.isSpent();
            });
    return switch (answer.verdict()) {
      case SOLVED -> Plan.of(actions(game.after(answer.steps()).steps().substring(game.moves())));
      case IMPOSSIBLE ->
          Plan.none("No solution from here." + (game.pushes() > 0 ? " Undo or restart." : ""));
      case STOPPED -> Plan.none("The solver ran out of time. The level may still be solvable.");
      case OUT_OF_MEMORY ->
          Plan.none("The solver ran out of memory. The level may still be solvable.");
    };
  }

  private static List<String> actions(String steps) {
    return steps.chars().mapToObj(letter -> action((char) letter)).toList();
  }

  private static String action(char letter) {
    return switch (Character.toLowerCase(letter)) {
      case 'l' -> "left";
      case 'u' -> "up";
      case 'r' -> "right";
      default -> "down";
    };
  }
}
