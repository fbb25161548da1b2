package cabinet.sokoban.tools;

import cabinet.sokoban.generator.Generator;
import cabinet.sokoban.generator.Recipe;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.solver.Solver;
import java.util.Arrays;
import java.util.Random;

/** Prints candidates for the bundled set as a level file, each scored by the solver. */
public final class MakeLevels {
  private MakeLevels() {}

  public static void main(String[] args) {
    if (args.length != 7 || !Arrays.stream(args).allMatch(arg -> arg.matches("\\d{1,9}"))) {
      System.err.println("usage: sokoban make ROWS COLS BOXES HAULS POSITIONS FIRST-SEED COUNT");
      System.exit(2);
    }
    int[] numbers = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
    Recipe recipe = new Recipe(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]);
    for (int seed = numbers[5]; seed < numbers[5] + numbers[6]; seed++) {
      Generator.Made made = Generator.make(recipe, new Random(seed)::nextInt);
      Game start = Game.start(made.level());
      Solver solver = new Solver(start);
      Game won = start.after(solver.solve(() -> false).steps());
      System.out.printf(
          "; seed %d: %d hauls, %d pushes, %d moves, %d positions%n%s%n%n",
          seed,
          made.hauls(),
          won.pushes(),
          won.moves(),
          solver.positions(),
          String.join("\n", made.level().rows()));
    }
  }
}
