package cabinet.sokoban;

import cabinet.api.BadInput;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Direction;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Session;
import cabinet.api.Setup;
import cabinet.api.abilities.Level;
import cabinet.api.abilities.Levelled;
import cabinet.sokoban.generator.Generator;
import cabinet.sokoban.generator.Recipe;
import java.util.List;

/** Push every box on to a goal. */
public final class Sokoban implements Levelled {
  private static final String LEVELS = "levels";
  private static final String GENERATE = "generate";
  private static final String OFF = "off";

  /** Creates the service. */
  public Sokoban() {}

  @Override
  public Info info() {
    // Records go by the board itself, so neither the file nor the number keeps them apart.
    Info info =
        Info.titled("Sokoban")
            .summary("Push every box on to a goal. You can never pull.")
            .option(Option.file(LEVELS, "A collection: .xsb, .sok, .txt or .slc").cosmetic())
            .option(Option.number(OPTION, 1, 1, Integer.MAX_VALUE, "Which level").cosmetic())
            .option(
                Option.choice(
                    GENERATE, List.of(OFF, "easy", "medium", "hard"), "A new level from the seed"))
            .lowest("moves")
            .lowest("pushes");
    for (Direction way : List.of(Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)) {
      info = info.control(Control.of(way.toString(), "Move", way.toString()).repeating());
    }
    return info.control(Control.of("click", "Walk, choose a box, or push it").taking("ROW,COL"))
        .control(Control.of("walk", "Walk there").taking("ROW,COL"))
        .control(Control.of("push", "Push a box there").taking("ROW,COL ROW,COL"))
        .control(Control.of("moves", "Take these steps").taking("LURD"));
  }

  @Override
  public List<Level> levels(Setup setup) {
    return setup.text(GENERATE).equals(OFF) ? shelf(setup).listing() : List.of();
  }

  @Override
  public Session start(Context context) {
    String difficulty = context.text(GENERATE);
    Puzzle puzzle =
        difficulty.equals(OFF)
            ? shelf(context).puzzle(context.number(OPTION))
            : generated(context, difficulty);
    return new SokobanSession(context, puzzle);
  }

  private static Shelf shelf(Setup setup) {
    String file = setup.text(LEVELS);
    return file.isEmpty() ? Shelf.bundled() : Shelf.of(file, setup.readText(file));
  }

  private static Puzzle generated(Context context, String difficulty) {
    if (!context.text(LEVELS).isEmpty()) {
      throw new BadInput("--generate makes its own level: leave out either it or --levels");
    }
    Recipe recipe =
        switch (difficulty) {
          case "easy" -> Recipe.EASY;
          case "medium" -> Recipe.MEDIUM;
          default -> Recipe.HARD;
        };
    Generator.Made made = Generator.make(recipe, context.random()::nextInt);
    return new Puzzle(made.level(), 1, 1, "Generated, " + difficulty);
  }
}
