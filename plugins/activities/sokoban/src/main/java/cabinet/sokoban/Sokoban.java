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
import cabinet.sokoban.reader.Reading;
import java.util.List;

/** Push every box on to a goal. */
public final class Sokoban implements Levelled {
  private static final String LEVELS = "levels";
  private static final String GENERATE = "generate";
  private static final String COLLECTION = "collection";
  private static final String CURRENT_READING = "current-reading";
  private static final String OFF = "off";

  private static final String HELP =
      """
      Push every box on to a goal. You push one box at a time and can never pull, so a box in \
      a corner stays there. One that can no longer reach a goal gets a cross: undo to free it.
      Every step is a move, and a step that shifts a box is also a push. Your fewest of each \
      are kept for every level.
      Par is the moves and pushes of a good solution. Take fewer moves to finish under par.\
      """;

  /** Creates the service. */
  public Sokoban() {}

  @Override
  public Info info() {
    // Records go by the board itself, so neither the file nor the number keeps them apart.
    Info info =
        Info.titled("Sokoban")
            .summary("Push every box on to a goal. You can never pull.")
            .help(HELP)
            .option(Option.file(LEVELS, "A collection: .xsb, .sok, .txt or .slc").cosmetic())
            .option(Option.number(OPTION, 1, 1, Integer.MAX_VALUE, "Which level").cosmetic())
            .option(
                Option.choice(
                    GENERATE, List.of(OFF, "easy", "medium", "hard"), "A new level from the seed"))
            .option(
                Option.choice(
                    COLLECTION,
                    List.of(Bundled.STOCKROOMS, Bundled.WAREHOUSES),
                    "Which bundled levels"))
            .option(Option.correction(CURRENT_READING, "Off, level files are read as in 1.0"))
            .mode(
                bundled(
                    "Stockrooms", "62 small rooms, from first steps to hard.", Bundled.STOCKROOMS))
            .mode(
                bundled(
                    "Warehouses",
                    "20 larger floors, each built round one idea.",
                    Bundled.WAREHOUSES))
            .mode(
                Info.Mode.of("Generated", "A new level every time.")
                    .with(GENERATE, "medium")
                    .daily())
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

  private static Info.Mode bundled(String name, String summary, String collection) {
    return Info.Mode.of(name, summary).with(COLLECTION, collection).with(GENERATE, OFF);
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
    if (file.isEmpty()) {
      return Shelf.of(new Bundled(setup.text(COLLECTION)));
    }
    Reading reading = setup.flag(CURRENT_READING) ? Reading.CURRENT : Reading.RELEASE_1_0;
    return Shelf.of(file, setup.readText(file), reading);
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
    return new Puzzle(made.level(), 1, 1, "Generated, " + difficulty, null);
  }
}
